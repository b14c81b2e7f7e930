//! What a key or a button can ask for.

macro_rules! actions {
    ($($action:ident $name:literal $keys:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Action { $($action),* }

        impl Action {
            /// Each action by its name in `settings.ron`, in the help screen's order.
            pub(crate) const NAMED: &[(&str, Self)] = &[$(($name, Self::$action)),*];

            pub(crate) fn default_keys(self) -> Vec<super::Key> {
                let names = match self { $(Self::$action => $keys),* };
                names.split(' ').filter_map(super::Key::named).collect()
            }
        }
    };
}

actions! {
    Up "up" "Up k",
    Down "down" "Down j",
    Left "left" "Left h",
    Right "right" "Right l",
    Open "open" "Space Enter",
    Flag "flag" "f",
    FlagMode "flag_mode" "m",
    Pause "pause" "p",
    New "new" "n",
    Deal "deal" "F2",
    Retry "retry" "r",
    Hint "hint" "e",
    Odds "odds" "o",
    PlayOn "play_on" "u",
    Review "review" "w",
    Replay "replay" "b",
    Copy "copy" "y",
    Save "save" "d",
    Ghost "ghost" "g",
    NextMistake "next_mistake" "x",
    Slower "slower" "[",
    Faster "faster" "]",
    ZoomIn "zoom_in" "+ =",
    ZoomOut "zoom_out" "-",
    Custom "custom" "c",
    Records "records" "t",
    OpenFile "open_file" "i",
    Race "race" "v",
    Solver "solver" "a",
    Settings "settings" "s",
    Help "help" "? F1",
    Back "back" "Esc",
    Quit "quit" "q",
}

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.iter().map(|&(_, action)| action)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The step across and down of an action that moves.
    pub(crate) fn direction(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            _ => None,
        }
    }
}
