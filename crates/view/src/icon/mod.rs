//! The small pictures that buttons and rows may have.

mod drawings;
mod part;

pub use part::{GridPoint, IconPart, SvgPaths};

macro_rules! icons {
    ($($(#[$doc:meta])* $icon:ident $name:literal,)*) => {
        /// A small picture that stands for an idea. A frontend that has none leaves it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon { $($(#[$doc])* $icon),* }

        impl Icon {
            /// Every icon.
            pub const ALL: &[Self] = &[$(Self::$icon),*];

            /// Returns the icon's name, which is one word in lower case.
            pub fn name(self) -> &'static str {
                match self { $(Self::$icon => $name),* }
            }
        }
    };
}

icons! {
    /// A chevron to the left.
    Back "back",
    /// Three dots.
    More "more",
    /// A house.
    Home "home",
    /// A plus.
    New "new",
    /// An arrow in a circle.
    Retry "retry",
    /// An arrow that turns back.
    Undo "undo",
    /// A flag.
    Flag "flag",
    /// A light bulb.
    Hint "hint",
    /// A percent sign.
    Odds "odds",
    /// A triangle.
    Play "play",
    /// Two bars.
    Pause "pause",
    /// A triangle and a bar.
    Step "step",
    /// Two triangles.
    Speed "speed",
    /// A magnifying glass.
    Review "review",
    /// An exclamation mark.
    Mistake "mistake",
    /// Two sheets of paper.
    Copy "copy",
    /// An arrow into a tray.
    Save "save",
    /// A folder.
    Folder "folder",
    /// A ghost.
    Ghost "ghost",
    /// A cup.
    Records "records",
    /// Three lines.
    List "list",
    /// A stopwatch.
    Race "race",
    /// Waves from an aerial.
    Host "host",
    /// An arrow into a door.
    Join "join",
    /// A number sign.
    Code "code",
    /// A pencil.
    Edit "edit",
    /// A robot's head.
    Solver "solver",
    /// Sliders.
    Settings "settings",
    /// A question mark.
    Help "help",
    /// A cross.
    Quit "quit",
    /// A chevron to the right.
    Forward "forward",
    /// A triangle that points down, for the column that a table is sorted by.
    Sorted "sorted",
    /// A clock's face.
    Clock "clock",
}
