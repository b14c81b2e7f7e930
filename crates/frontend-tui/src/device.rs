//! This module works out from the environment what the terminal can show.

use std::env;

use midend::host::Locale;
use view::{Rgb, Shade};

use crate::colours::{BLACK, WHITE};

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Mono,
    Sixteen,
    Indexed,
    True,
}

/// Terminals that have every colour, though their names do not say so. Over ssh the name is all
/// that arrives.
const MODERN: [&str; 6] = ["kitty", "alacritty", "foot", "wezterm", "ghostty", "-direct"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Device {
    pub(crate) depth: Depth,
    /// Whether the terminal's own background is dark or light.
    pub(crate) shade: Shade,
    /// Whether this is Linux's own console, which has few symbols and answers no queries.
    pub(crate) is_bare_console: bool,
    /// Whether the locale's character set is UTF-8. In any other, only ASCII is safe.
    pub(crate) is_utf8: bool,
}

impl Device {
    pub(crate) fn detect() -> Self {
        let variable = |name: &str| env::var(name).unwrap_or_default();
        let is_utf8 = Locale::from_environment().is_utf8();
        let device = Self { is_utf8, ..Self::described_by(variable) };
        let evidence = ["TERM", "COLORTERM", "COLORFGBG", "NO_COLOR", "TERM_PROGRAM"];
        log::info!("{device:?}, from {:?}", evidence.map(|name| (name, variable(name))));
        device
    }

    /// Returns a terminal of which nothing is known but its `TERM`.
    pub(crate) fn named(term: &str) -> Self {
        Self::described_by(|name| if name == "TERM" { term.into() } else { String::new() })
    }

    fn described_by(variable: impl Fn(&str) -> String) -> Self {
        let name = variable("TERM");
        let depth = if !variable("NO_COLOR").is_empty() || name.starts_with("vt") {
            Depth::Mono
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || !variable("WT_SESSION").is_empty()
            || MODERN.iter().any(|modern| name.contains(modern))
        {
            Depth::True
        } else if name.contains("256") || cfg!(windows) {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        // `COLORFGBG` ends with the background's colour, of which 7 is silver and 15 is white.
        let shade = match variable("COLORFGBG").rsplit(';').next() {
            Some("7" | "15") => Shade::Light,
            _ => Shade::Dark,
        };
        Self { depth, shade, is_bare_console: name == "linux", is_utf8: true }
    }

    /// Returns true if it is both useful and safe to ask the terminal for its background colour.
    pub(crate) fn can_be_asked(self) -> bool {
        cfg!(unix) && self.depth > Depth::Mono && !self.is_bare_console
    }

    pub(crate) fn with_background(self, background: Rgb) -> Self {
        let is_light = background.contrast(BLACK) > background.contrast(WHITE);
        Self { shade: if is_light { Shade::Light } else { Shade::Dark }, ..self }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_environment_gives_the_depth() {
        for (environment, depth) in [
            ("TERM=xterm", Depth::Sixteen),
            ("TERM=screen", Depth::Sixteen),
            ("TERM=tmux-256color", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=xterm-kitty NO_COLOR=1", Depth::Mono),
            ("TERM=vt220", Depth::Mono),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                let (_, value) = pairs.find(|&(key, _)| key == name).unwrap_or_default();
                value.to_owned()
            };
            assert_eq!(Device::described_by(variable).depth, depth, "{environment}");
        }
    }
}
