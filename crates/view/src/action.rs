//! What a key or a button can ask for.

use engine::Stride;

use crate::{Icon, Key};

macro_rules! actions {
    ($($action:ident $name:literal $keys:literal,)*) => {
        /// Something that a key or a button asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Action {
            $(#[doc = concat!("The action that `settings.ron` calls `", $name, "`.")] $action),*
        }

        impl Action {
            /// Each action by its name in `settings.ron`, in the help screen's order.
            pub const NAMED: &[(&str, Self)] = &[$(($name, Self::$action)),*];

            /// The keys that give the action unless the player has chosen others.
            pub fn default_keys(self) -> Vec<Key> {
                let names = match self { $(Self::$action => $keys),* };
                names.split(' ').filter_map(Key::named).collect()
            }
        }
    };
}

actions! {
    Up "up" "Up k 8",
    Down "down" "Down j 2",
    Left "left" "Left h 4",
    Right "right" "Right l 6",
    Open "open" "Space Enter",
    Flag "flag" "f",
    FlagMode "flag_mode" "m",
    Pause "pause" "p",
    New "new" "n",
    Deal "deal" "F2",
    Retry "retry" "r",
    Hint "hint" "e",
    Odds "odds" "o",
    UpLeft "up_left" "7",
    UpRight "up_right" "9",
    DownLeft "down_left" "1",
    DownRight "down_right" "3",
    LeapUp "leap_up" "Shift+Up K",
    LeapDown "leap_down" "Shift+Down J",
    LeapLeft "leap_left" "Shift+Left H",
    LeapRight "leap_right" "Shift+Right L",
    TopEdge "top_edge" "PageUp",
    BottomEdge "bottom_edge" "PageDown",
    LeftEdge "left_edge" "Home",
    RightEdge "right_edge" "End",
    NextNumber "next_number" "Tab",
    PreviousNumber "previous_number" "BackTab",
    PlayOn "play_on" "u",
    ShowAll "show_all" "*",
    Review "review" "w",
    Replay "replay" "b",
    Copy "copy" "y",
    Save "save" "d",
    Figures "figures" "#",
    Ghost "ghost" "g",
    NextMistake "next_mistake" "x",
    Slower "slower" "[",
    Faster "faster" "]",
    ZoomIn "zoom_in" "+ =",
    ZoomOut "zoom_out" "-",
    ZoomToFit "zoom_to_fit" "0",
    More "more" ".",
    Custom "custom" "c",
    FairGuesses "fair_guesses" "!",
    Records "records" "t",
    OpenFile "open_file" "i",
    EditLevels "edit_levels" "F3",
    MoveGames "move_games" "F4",
    Race "race" "v",
    Solver "solver" "a",
    Learn "learn" "z",
    Settings "settings" "s",
    Help "help" "? F1",
    Back "back" "Esc",
    Quit "quit" "q",
}

impl Action {
    /// Every action, in the help screen's order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.iter().map(|&(_, action)| action)
    }

    /// The name of the action in `settings.ron`.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// Returns how the action moves the cursor, if it does.
    pub fn stride(self) -> Option<Stride> {
        const LEAP: usize = 5;
        let steps = |across, down, count| Some(Stride::Steps { across, down, count });
        match self {
            Self::Up => steps(0, -1, 1),
            Self::Down => steps(0, 1, 1),
            Self::Left => steps(-1, 0, 1),
            Self::Right => steps(1, 0, 1),
            Self::UpLeft => steps(-1, -1, 1),
            Self::UpRight => steps(1, -1, 1),
            Self::DownLeft => steps(-1, 1, 1),
            Self::DownRight => steps(1, 1, 1),
            Self::LeapUp => steps(0, -1, LEAP),
            Self::LeapDown => steps(0, 1, LEAP),
            Self::LeapLeft => steps(-1, 0, LEAP),
            Self::LeapRight => steps(1, 0, LEAP),
            Self::TopEdge => Some(Stride::ToEdge { across: 0, down: -1 }),
            Self::BottomEdge => Some(Stride::ToEdge { across: 0, down: 1 }),
            Self::LeftEdge => Some(Stride::ToEdge { across: -1, down: 0 }),
            Self::RightEdge => Some(Stride::ToEdge { across: 1, down: 0 }),
            Self::NextNumber => Some(Stride::NextNumber),
            Self::PreviousNumber => Some(Stride::PreviousNumber),
            _ => None,
        }
    }

    /// Returns what the action means on a page. There a leap is one step, and the keys of the other
    /// jumps keep their usual jobs.
    pub fn on_a_page(self) -> Option<Self> {
        match self {
            Self::LeapUp => Some(Self::Up),
            Self::LeapDown => Some(Self::Down),
            Self::LeapLeft => Some(Self::Left),
            Self::LeapRight => Some(Self::Right),
            Self::TopEdge | Self::BottomEdge | Self::LeftEdge | Self::RightEdge => None,
            Self::NextNumber | Self::PreviousNumber => None,
            other => Some(other),
        }
    }

    /// The icon for a button that gives the action.
    pub fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Flag | Self::FlagMode => Icon::Flag,
            Self::Pause => Icon::Pause,
            Self::New | Self::Deal => Icon::New,
            Self::Retry => Icon::Retry,
            Self::Hint | Self::Learn => Icon::Hint,
            Self::Odds => Icon::Odds,
            Self::PlayOn => Icon::Undo,
            Self::ShowAll => Icon::Eye,
            Self::Review => Icon::Review,
            Self::Replay | Self::FairGuesses => Icon::Play,
            Self::Copy => Icon::Copy,
            Self::Save => Icon::Save,
            Self::Ghost => Icon::Ghost,
            Self::NextMistake => Icon::Mistake,
            Self::Right => Icon::Step,
            Self::Faster | Self::Figures => Icon::Speed,
            Self::More => Icon::More,
            Self::Custom => Icon::Edit,
            Self::EditLevels => Icon::List,
            Self::MoveGames => Icon::Save,
            Self::Records => Icon::Records,
            Self::OpenFile => Icon::Folder,
            Self::Race => Icon::Race,
            Self::Solver => Icon::Solver,
            Self::Settings => Icon::Settings,
            Self::Help => Icon::Help,
            Self::Back => Icon::Back,
            Self::Quit => Icon::Quit,
            _ => return None,
        })
    }
}
