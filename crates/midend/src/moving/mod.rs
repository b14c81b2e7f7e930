//! Export and import of all that a player has, to take it to another device. The command line and
//! the Move games screen both use this module.

mod import;
mod own_levels;
mod running;
mod tally;

use std::{
    io,
    path::{Path, PathBuf},
};

use files::{Document, FormProblem, Text};
pub use import::Import;
use levels::{Shelf, Source};
pub(crate) use running::{News, RunningImport};
use store::{Bundle, NamedGame, Store, TextFile};
pub use tally::Tally;

use crate::profile::{Profile, settings::moving::MovingSettings};

/// The files of one player that move: games, practice, levels, settings and drafts.
#[derive(Clone)]
pub struct Belongings {
    store: Store,
    shelf: Shelf,
    /// The levels file in the player's own folder. The shelf may be using a different file.
    own_levels: PathBuf,
    settings: MovingSettings,
}

/// The files that move as text.
#[derive(Clone, Copy)]
enum TextKind {
    Levels,
    Settings,
}

impl TextKind {
    const ALL: [Self; 2] = [Self::Levels, Self::Settings];

    /// The file's name, both in a player's folder and in a bundle.
    fn file_name(self) -> &'static str {
        match self {
            Self::Levels => "levels.ron",
            Self::Settings => "settings.ron",
        }
    }

    fn of(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| path.ends_with(kind.file_name()))
    }
}

impl Belongings {
    /// Locates the files of `profile`, on its host's storage.
    pub fn new(profile: &Profile, shelf: &Shelf) -> Self {
        let storage = profile.host().storage();
        Self {
            store: Store::on(storage.clone(), profile.home().data()),
            shelf: shelf.clone().with_storage(storage),
            own_levels: profile.home().levels_file(),
            settings: MovingSettings::of(profile),
        }
    }

    /// Whether a file of this name is one that moves as a [`TextFile`].
    pub fn is_text_file(path: &Path) -> bool {
        TextKind::of(path).is_some()
    }

    /// Tells levels from settings by their first bracket, for input that has lost its usual name.
    pub fn recognise_text_file(path: &Path, bytes: &[u8]) -> Option<TextFile> {
        let text = Text::decode(bytes.to_vec()).ok()?;
        let document = Document::new::<FormProblem>("", text.as_str()).ok()?;
        let kind = match document.tidied().trim_start().chars().next()? {
            '[' => TextKind::Levels,
            '(' => TextKind::Settings,
            _ => return None,
        };
        Some(TextFile { path: path.join(kind.file_name()), text: text.as_str().into() })
    }

    /// Packs everything into one bundle, and writes nothing. A caller that has a game `in_hand`
    /// passes it, since the disk may lack its latest moves.
    pub fn pack(&self, in_hand: Option<NamedGame>) -> Bundle {
        let mut packer = self.store.packer();
        let mut problems = Vec::new();
        for (kind, file) in self.text_files() {
            match self.read_text(&file) {
                Ok(Some(text)) => packer.add_text(kind.file_name(), text.as_str()),
                Ok(None) => {}
                Err(error) => problems.push(store::Error { file, problem: error.into() }),
            }
        }
        packer.add_drafts();
        packer.add_unfinished(in_hand);

        let mut bundle = packer.finish();
        bundle.problems.append(&mut problems);
        bundle
    }

    fn text_files(&self) -> Vec<(TextKind, PathBuf)> {
        let mut files = Vec::new();
        if let Source::File(in_use) = self.shelf.source()
            && in_use != self.own_levels
        {
            files.push((TextKind::Levels, in_use));
        }
        files.push((TextKind::Levels, self.own_levels.clone()));
        files.push((TextKind::Settings, self.settings.path().into()));
        files
    }

    /// Returns `None` if there is no such file.
    fn read_text(&self, path: &Path) -> io::Result<Option<Text>> {
        let Some(bytes) = self.store.storage().read_whole(path)? else { return Ok(None) };
        Text::decode(bytes).map(Some).map_err(io::Error::other)
    }
}
