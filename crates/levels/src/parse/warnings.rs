//! The warnings about one entry.

use super::{Reader, rules::STARTS};
use crate::{Error, Level, Oddity, Warning, entry::Entry};

impl Reader<'_> {
    /// Returns the warnings about `entry`, which has been read as `level`, from the top down.
    pub(super) fn warnings(&self, entry: &Entry<'_>, level: &Level) -> Result<Vec<Warning>, Error> {
        let document = self.document;
        let rules = level.rules();
        let mut oddities = Vec::new();
        if let Some(raw) = entry.density
            && !document.has_percent_sign(raw)
        {
            let percent = document.percentage("density", raw)?;
            oddities.extend(Oddity::of_bare_density(percent, rules.mines()));
        }
        if let Some(raw) = entry.start {
            oddities.extend(Oddity::of_start(document.choice("start", raw, STARTS)?, rules));
        }
        oddities.extend(Oddity::of_rules(rules));

        let placed = |oddity: Oddity| Warning {
            level: level.name().to_owned(),
            line: document.line(*entry.fields.get(oddity.field()).unwrap_or(&entry.name)),
            oddity,
        };
        let mut warnings = Vec::from_iter(oddities.into_iter().map(placed));
        warnings.sort_by_key(|warning| warning.line);
        Ok(warnings)
    }
}
