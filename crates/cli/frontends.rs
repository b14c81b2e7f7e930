//! The frontends that this build has.

use anyhow::{Result, anyhow, bail};
use midend::{Frontend, Missing};

use crate::context::Context;

/// In order of preference.
#[cfg_attr(not(feature = "text"), expect(unused_variables))]
fn registry(json: bool) -> Vec<Box<dyn Frontend>> {
    vec![
        #[cfg(feature = "tui")]
        Box::new(frontend_tui::Terminal),
        #[cfg(feature = "pixel")]
        Box::new(frontend_pixel::Window),
        #[cfg(feature = "text")]
        Box::new(if json { frontend_text::Lines::Json } else { frontend_text::Lines::Sentences }),
    ]
}

/// The one asked for, or else the player's favourite, or else the first that can run here.
pub(crate) fn choose(context: &Context) -> Result<Box<dyn Frontend>> {
    let mut all = registry(context.json);
    let explain = |missing: Missing| anyhow!(context.words().missing(missing));
    if let Some(name) = &context.frontend {
        let Some(index) = all.iter().position(|frontend| frontend.name() == name) else {
            let names: Vec<_> = all.iter().map(|frontend| frontend.name()).collect();
            bail!("this build has no {name} frontend, only: {}", names.join(", "));
        };
        all[index].check().map_err(explain)?;
        return Ok(all.swap_remove(index));
    }
    all.sort_by_key(|frontend| Some(frontend.name()) != context.profile.frontend());
    let mut why_not = anyhow!("this build has no frontend");
    for frontend in all {
        match frontend.check() {
            Ok(()) => return Ok(frontend),
            Err(missing) => why_not = explain(missing),
        }
    }
    Err(why_not)
}
