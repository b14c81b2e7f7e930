//! The languages that the game speaks. Each is a folder in `messages/` and one line here.

use view::Theme;

/// The text of one language's folder.
struct Folder {
    tag: &'static str,
    own_name: &'static str,
    /// The files of all the topics, which `build.rs` has joined.
    catalogue: &'static str,
    heart_terms: &'static str,
    mine_terms: &'static str,
}

macro_rules! languages {
    ($($variant:ident($tag:literal, $own_name:literal),)+) => {
        /// A language that the game speaks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language {
            $(#[doc = $own_name] $variant,)+
        }

        impl Language {
            /// Every language, in the order in which the settings offer them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        /// The folders are in the order of the variants.
        static FOLDERS: &[Folder] = &[$(Folder {
            tag: $tag,
            own_name: $own_name,
            catalogue: include_str!(concat!(env!("OUT_DIR"), "/", $tag)),
            heart_terms: include_str!(concat!("../../messages/", $tag, "/terms/hearts.ftl")),
            mine_terms: include_str!(concat!("../../messages/", $tag, "/terms/mines.ftl")),
        }),+];
    };
}

languages! {
    English("en", "English"),
    Chinese("zh", "简体中文"),
}

impl Language {
    /// Returns the language of a tag such as `zh` or `en-GB`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The language's tag, such as `zh`, which is also the name of its folder.
    pub fn tag(self) -> &'static str {
        self.folder().tag
    }

    /// Returns what the language's speakers call it, which they can find whatever the game is
    /// speaking.
    pub(crate) fn own_name(self) -> &'static str {
        self.folder().own_name
    }

    pub(super) fn catalogue(self) -> &'static str {
        self.folder().catalogue
    }

    /// Returns the terms for what is hidden on the board: hearts or mines, as the theme draws them.
    pub(super) fn terms(self, theme: Theme) -> &'static str {
        if theme.draws_hearts() { self.folder().heart_terms } else { self.folder().mine_terms }
    }

    fn folder(self) -> &'static Folder {
        &FOLDERS[self as usize]
    }
}
