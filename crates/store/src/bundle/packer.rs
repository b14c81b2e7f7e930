//! Writes a bundle. No file of the store is changed, so a full device can still be backed up.

use engine::State;
use replay::{Log, Playback};

use super::{
    Bundle, DRAFTS, END, HEADING_PREFIX, NamedGame, Part, QUOTE, TITLE, UNFINISHED, VERSION,
};
use crate::{
    Entry, Error, GameFile, Practice, Problem, Store,
    error::InFile,
    format::json,
    shelves::{GAMES, PLAYING, is_absent},
};

/// No heading is longer than this, and nor is the last line.
const LONGEST_HEADING: usize = 64;

/// Makes a [`Bundle`]. The past games go in last, so that only they can fail to fit.
pub struct Packer<'a> {
    store: &'a Store,
    bundle: Bundle,
}

impl Store {
    /// Begins a bundle. [`Packer::finish`] adds the past games and the notes of practice.
    pub fn packer(&self) -> Packer<'_> {
        let bundle = Bundle { text: format!("{TITLE} {VERSION}\n"), ..Bundle::default() };
        Packer { store: self, bundle }
    }

    /// Reads a game in `playing` without claiming it. Returns `None` if the game has just gone.
    pub(crate) fn peek_at(&self, id: &str) -> Result<Option<Part>, Error> {
        let path = self.file_on(PLAYING, id);
        let bytes = match self.read_file(&path) {
            Err(error) if is_absent(&error) => return Ok(None),
            bytes => bytes.in_file(&path)?,
        };
        Ok(Some(GameFile::read(&path, &bytes)?.into_part(id)))
    }
}

impl Packer<'_> {
    /// Adds a file of the player's. `name` is the program's own name for it, and ends in `.ron`.
    pub fn add_text(&mut self, name: &'static str, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let quoted: String = text.split('\n').map(|line| format!("{QUOTE}{line}\n")).collect();
        self.add_part(name, &quoted);
    }

    /// Adds what the player has typed into the levels editor and the Custom form.
    pub fn add_drafts(&mut self) {
        match self.store.drafts() {
            Ok(drafts) if drafts.is_empty() => {}
            Ok(drafts) => {
                let lines: String = drafts.iter().map(|draft| json(draft) + "\n").collect();
                self.add_part(DRAFTS, &lines);
            }
            Err(error) => self.bundle.problems.push(error),
        }
    }

    /// Adds the games in which a cell is open, and which have yet to enter the history.
    ///
    /// The caller gives the game that it has `in_hand`, because Windows lets nobody read the file of
    /// a game that is being played.
    pub fn add_unfinished(&mut self, in_hand: Option<NamedGame>) {
        let mut ids = self.store.ids_on(PLAYING).unwrap_or_else(|error| {
            self.bundle.problems.push(error);
            Vec::new()
        });
        ids.retain(|id| in_hand.as_ref().is_none_or(|game| game.name != *id));
        // The latest goes last, so that it is the latest on the other device too.
        ids.sort_by_cached_key(|id| {
            let details = self.store.storage.inspect(&self.store.file_on(PLAYING, id));
            details.ok().map(|file| file.modified)
        });

        for id in ids {
            match self.store.peek_at(&id) {
                Ok(Some(Part::Unfinished(game))) => self.add_game_under_way(&game),
                // A full disk can keep a game that has ended from entering the history.
                Ok(Some(Part::Finished(game))) => {
                    self.bundle.games += usize::from(self.add_game(&game.name, &game.log));
                }
                Ok(_) => {}
                Err(error) => self.bundle.problems.push(error),
            }
        }
        if let Some(game) = in_hand {
            self.add_game_under_way(&game);
        }
    }

    /// Adds the practice and the past games. If those do not all fit, the oldest are left out.
    pub fn finish(mut self) -> Bundle {
        self.add_practice();
        self.add_history();
        self.bundle.text.extend([HEADING_PREFIX, END, "\n"]);
        self.bundle
    }

    fn add_game_under_way(&mut self, game: &NamedGame) {
        if Playback::end(&game.log).game().state() == State::Ready {
            return;
        }
        if self.add_game(&format!("{UNFINISHED}{}", game.name), &game.log) {
            self.bundle.unfinished += 1;
        } else {
            self.leave_out(1);
        }
    }

    fn add_practice(&mut self) {
        let practice = self.store.practice();
        if !practice.notes.is_empty() {
            self.add_part(Practice::FILE_NAME, &practice.write());
        }
        // A damaged line stays in its file for good, and must not fail every later export.
        let is_whole_file = |error: &Error| !matches!(error.problem, Problem::Damaged { .. });
        self.bundle.problems.extend(practice.problems.into_iter().filter(is_whole_file));
    }

    fn add_history(&mut self) {
        let history = self.store.history();
        self.bundle.problems.extend(history.problems);
        self.make_room_for(&history.entries);

        for (place, entry) in history.entries.iter().enumerate().rev() {
            match self.store.load(&entry.id) {
                Ok(log) if self.add_game(&entry.id, &log) => self.bundle.games += 1,
                Ok(_) => return self.leave_out(place + 1),
                Err(error) => self.bundle.problems.push(error),
            }
        }
    }

    /// Reserves the memory for these games at once. Text that grew by doubling would take up to four
    /// times its size, and a browser never gets back the memory of WebAssembly.
    fn make_room_for(&mut self, games: &[Entry]) {
        let length_of = |game: &Entry| {
            let details = self.store.storage.inspect(&self.store.file_on(GAMES, &game.id));
            details.map_or(0, |file| file.length) + LONGEST_HEADING as u64
        };
        let length: u64 = games.iter().map(length_of).sum();
        self.bundle.text.reserve_exact(length.min(Bundle::MAX_BYTES as u64) as usize);
    }

    fn leave_out(&mut self, games: usize) {
        let problem = Problem::TooManyToBundle { left_out: games };
        self.bundle.problems.push(Error { file: self.store.history_file(), problem });
    }

    /// Adds a game, or returns false if it does not fit. Even an unfinished game is sealed, so that
    /// it has a checksum.
    fn add_game(&mut self, name: &str, log: &Log) -> bool {
        let text = String::from_utf8(GameFile::write(log)).expect("a game is written as text");
        let fits = self.bundle.text.len() + text.len() + 2 * LONGEST_HEADING <= Bundle::MAX_BYTES;
        if fits {
            self.add_part(&format!("{name}.game"), &text);
        }
        fits
    }

    fn add_part(&mut self, name: &str, text: &str) {
        self.bundle.text.extend([HEADING_PREFIX, name, "\n", text]);
        self.bundle.parts += 1;
    }
}
