//! The names of the frontends, by which one copy of the program tells where another has a game open.

/// The names that `--frontend` and the settings accept. A build may lack some of these frontends.
pub const FRONTEND_NAMES: &[&str] = &["tui", "pixel", "text", "web"];

/// The words that the READMEs use for the frontends, each with the name that it stands for.
pub const FRONTEND_ALIASES: &[(&str, &str)] = &[
    ("terminal", "tui"),
    ("window", "pixel"),
    ("browser", "web"),
    ("终端", "tui"),
    ("窗口", "pixel"),
    ("浏览器", "web"),
];
