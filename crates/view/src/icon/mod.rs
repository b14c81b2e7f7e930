//! The small pictures that buttons and rows may have.

mod drawings;
mod part;

use serde::Serialize;

pub use part::{GridPoint, IconPart, SvgPaths};

macro_rules! icons {
    ($($(#[$doc:meta])* $icon:ident,)*) => {
        /// A small picture that stands for an idea. A frontend that has none leaves it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub enum Icon { $($(#[$doc])* $icon),* }

        impl Icon {
            /// Every icon.
            pub const ALL: &[Self] = &[$(Self::$icon),*];
        }
    };
}

icons! {
    /// A chevron to the left.
    Back,
    /// Three dots.
    More,
    /// A house.
    Home,
    /// A plus.
    New,
    /// An arrow in a circle.
    Retry,
    /// An arrow that turns back.
    Undo,
    /// A flag.
    Flag,
    /// A light bulb.
    Hint,
    /// A percent sign.
    Odds,
    /// A triangle.
    Play,
    /// Two bars.
    Pause,
    /// A triangle and a bar.
    Step,
    /// Two triangles.
    Speed,
    /// A magnifying glass.
    Review,
    /// An exclamation mark.
    Mistake,
    /// Two sheets of paper.
    Copy,
    /// An arrow into a tray.
    Save,
    /// A folder.
    Folder,
    /// A ghost.
    Ghost,
    /// A cup.
    Records,
    /// Three lines.
    List,
    /// A stopwatch.
    Race,
    /// Waves from an aerial.
    Host,
    /// An arrow into a door.
    Join,
    /// A number sign.
    Code,
    /// A pencil.
    Edit,
    /// A robot's head.
    Solver,
    /// Sliders.
    Settings,
    /// A question mark.
    Help,
    /// A cross.
    Quit,
    /// A chevron to the right.
    Forward,
    /// A triangle that points down, for the column that a table is sorted by.
    Sorted,
    /// A clock's face.
    Clock,
    /// An open eye.
    Eye,
    /// A shield, which stands for a life because the hearts are the mines.
    Life,
    /// A page of a calendar.
    Calendar,
    /// A tick, for a puzzle that is solved.
    Tick,
}
