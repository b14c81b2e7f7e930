//! This module lists the frontends that this build has, and chooses the one to run.

use anyhow::{Result, anyhow, bail};
use midend::{Frontend, Missing};

use crate::shared::Context;

/// Lists the frontends, in order of preference.
#[cfg_attr(not(any(feature = "text", feature = "web")), expect(unused_variables))]
fn registry(context: &Context) -> Vec<Box<dyn Frontend>> {
    vec![
        #[cfg(feature = "tui")]
        Box::new(frontend_tui::Terminal),
        #[cfg(feature = "pixel")]
        Box::new(frontend_pixel::Window),
        #[cfg(feature = "text")]
        Box::new(if context.json {
            frontend_text::Lines::Json
        } else {
            frontend_text::Lines::Sentences
        }),
        #[cfg(feature = "web")]
        Box::new(if context.no_open {
            frontend_web::Browser::LeftToPlayer
        } else {
            frontend_web::Browser::Opened
        }),
    ]
}

/// Returns true if the program was started from its icon, in a console that will vanish with it.
pub(crate) fn was_double_clicked() -> bool {
    #[cfg(feature = "pixel")]
    return std::env::args_os().len() == 1 && frontend_pixel::Window::has_stray_console();
    #[cfg(not(feature = "pixel"))]
    false
}

/// Returns the frontend that `--frontend` names, or else the player's favourite, or else the first
/// that can run here.
pub(crate) fn choose(context: &Context) -> Result<Box<dyn Frontend>> {
    let mut all = registry(context);
    let explain = |missing: Missing| anyhow!(context.words().missing(missing));
    if let Some(name) = &context.frontend {
        let Some(index) = all.iter().position(|frontend| frontend.name() == name) else {
            let names: Vec<_> = all.iter().map(|frontend| frontend.name()).collect();
            bail!(context.say("other-frontends", &[("name", name), ("others", &names.join(", "))]));
        };
        all[index].check().map_err(explain)?;
        return Ok(all.swap_remove(index));
    }

    let mut favourite = context.profile.frontend();
    if favourite.is_none() && was_double_clicked() {
        favourite = Some("pixel");
    }
    // The sort is stable, so the favourite comes first and the others keep their order.
    all.sort_by_key(|frontend| Some(frontend.name()) != favourite);
    let mut last_error = anyhow!(context.say("no-frontend", &[]));
    for frontend in all {
        match frontend.check() {
            Ok(()) => return Ok(frontend),
            Err(missing) => {
                log::info!("frontend {} lacks a {missing:?}", frontend.name());
                last_error = explain(missing);
            }
        }
    }
    Err(last_error)
}
