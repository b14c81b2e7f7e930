//! Buttons, and the small pictures that buttons and rows may have.

use crate::Handle;

/// Something to click, with its key.
#[derive(Clone, Debug)]
pub struct Button {
    /// A word or two.
    pub label: String,
    /// The key that does the same, or nothing.
    pub key: String,
    /// The mode that it switches is on, or the tab is the one on show.
    pub on: bool,
    /// The pointer is over it.
    pub hovered: bool,
    /// For a click on it.
    pub handle: Handle,
    /// How much it matters, and so where it goes.
    pub kind: ButtonKind,
    /// To go with the label.
    pub icon: Option<Icon>,
}

impl Button {
    /// Returns the same button as one of another kind.
    pub fn of_kind(self, kind: ButtonKind) -> Self {
        Self { kind, ..self }
    }

    /// Returns the same button with an icon.
    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

/// How much a button matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonKind {
    /// The one obvious thing to do next.
    Primary,
    /// One of the screen's few controls.
    Usual,
    /// It can be reached in another way too, so it may be small, or left out for lack of room.
    Quiet,
    /// It leaves the screen, and goes with the title. There is at most one.
    Back,
    /// It chooses which part of the screen is on show, and goes above that.
    Tab,
}

macro_rules! icons {
    ($($(#[$doc:meta])* $icon:ident $name:literal,)*) => {
        /// A small picture that stands for an idea. A frontend that has none leaves it out.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon { $($(#[$doc])* $icon),* }

        impl Icon {
            /// Every one, so that a frontend's test can see that it draws them all.
            pub const ALL: &[Self] = &[$(Self::$icon),*];

            /// One word in lower case.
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
}
