//! The plain enums of the `view` crate, as the page knows them: each variant is a string.

use serde::Serialize;

/// Declares a twin of each enum that can be serialised. The conversion is an exhaustive match, so a
/// new variant in `view` stops the build until it is listed here.
macro_rules! twins {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub(super) enum $name {
            $($variant),*
        }

        impl From<view::$name> for $name {
            fn from(original: view::$name) -> Self {
                match original {
                    $(view::$name::$variant => Self::$variant),*
                }
            }
        }
    )*};
}

twins! {
    Arrangement { List, Cards, Sheet, Table, Article, Exhibit, Dashboard, Editor }
    ButtonKind { Primary, Usual, Quiet, Back, Tab }
    CueKind { Open, Flood, Flag, Unflag, Loss, Win }
    Cursor { Keys, Pointer }
    Mood { Calm, Tense, Won, Lost }
    MotionKind { Ripple, Flag, Break, Burst }
    Stroke { Dots, Line, Dashes, Stars }
    Theme { Hearts, Classic, Contrast }
    Tone { Plain, Dim, Good, Bad }
    Typing { Digits, Symbols, Words }
}
