//! The names, groups and descriptions of levels.

use levels::{Level, LevelList, Source, VariantName};

use super::{Words, say};

impl Words {
    /// Returns what `level` is called in the player's language.
    pub(crate) fn title_of<'a>(&self, level: &'a Level) -> &'a str {
        level.title(self.language().tag())
    }

    /// Describes a level's names, size, mines and rules on one line.
    pub fn level(&self, level: &Level) -> String {
        let title = self.title_of(level);
        let name = level.name();
        let title = if title == name { name.into() } else { format!("{title} ({name})") };
        say!(self, "named", name = title, value = self.rules_summary(level.rules()))
    }

    /// Returns what the level called `name` is called in the player's language.
    pub fn level_title(&self, levels: &LevelList, name: &str) -> String {
        self.title_among(&levels.levels, name)
    }

    /// Does what [`Words::level_title`] does. A variant is titled after its level and its twists.
    pub(super) fn title_among(&self, levels: &[Level], name: &str) -> String {
        let listed_title = |name: &str| {
            let level = levels.iter().find(|level| level.name() == name)?;
            Some(self.title_of(level).to_owned())
        };
        listed_title(name).or_else(|| self.daily_title(name)).unwrap_or_else(|| {
            let VariantName { base, twists } = VariantName::parse(name);
            let title = listed_title(base).unwrap_or_else(|| base.into());
            twists.into_iter().fold(title, |title, twist| {
                say!(self, "level-variant", level = title, twist = self.twist(twist))
            })
        })
    }

    /// Says which levels file is in use.
    pub fn source(&self, list: &LevelList) -> String {
        match &list.source {
            Source::BuiltIn => say!(self, "levels-built-in"),
            file => say!(self, "levels-from", file = file.to_string()),
        }
    }

    /// Returns a line for each level, with the groups' headings and the descriptions between them.
    /// Any `remark` on a level goes under that level.
    pub fn level_lines(
        &self,
        list: &LevelList,
        mut remark: impl FnMut(&Level) -> Option<String>,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, level) in list.levels.iter().enumerate() {
            if list.starts_a_group(index) {
                lines.push(say!(self, "levels-heading", group = self.group_title(list, index)));
            }
            lines.push(self.level(level));
            lines.extend(self.description(level).map(|description| format!("  {description}")));
            let remark = remark(level).unwrap_or_default();
            lines.extend(remark.lines().map(|line| format!("  {line}")));
        }
        lines
    }

    /// Returns the heading over the level at `index`. Any level of the group may supply the
    /// translation.
    pub(crate) fn group_title(&self, list: &LevelList, index: usize) -> String {
        let Some(group) = list.levels[index].group() else { return say!(self, "levels-other") };
        let groups = list.levels[index..].iter().map_while(Level::group);
        let mut same = groups.take_while(|other| other.plain() == group.plain());
        let translation = same.find_map(|group| group.translation(self.language().tag()));
        translation.unwrap_or(group.plain()).to_owned()
    }

    pub(crate) fn description<'a>(&self, level: &'a Level) -> Option<&'a str> {
        let description = level.description()?;
        Some(description.translation(self.language().tag()).unwrap_or(description.plain()))
    }

    /// Says that there is no level called `name`, and which there are.
    pub fn unknown_level(&self, name: &str, list: &LevelList) -> String {
        let known = self.list(list.levels.iter().map(|level| level.name().to_owned()));
        say!(self, "unknown-level", name = files::printable(name, 100), known = known)
    }
}
