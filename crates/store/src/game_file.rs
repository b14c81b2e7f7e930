//! Reads and writes a whole game as the bytes of its file, wherever that file is.

use std::path::Path;

use replay::{Act, Event, Log, Playback};

use crate::{
    Error, NamedGame, Part, Problem, encoding,
    error::InFile,
    format::{self, CodecState},
};

/// All that can be read of a game's file.
#[derive(Debug)]
pub struct GameFile {
    /// The game's moves, up to any damage.
    pub log: Log,
    /// The file ends as that of a finished or abandoned game does, and its checksum is right.
    pub is_sealed: bool,
    /// A [`Problem::CutShort`], which says where reading stopped.
    pub damage: Option<Error>,
    /// The latest time that the file tells, which may be after the last event.
    clock_ms: u64,
}

impl GameFile {
    /// Returns whether these bytes begin as a game's file does, of any version.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding::has_title(bytes, format::TITLE)
    }

    /// Reads a file up to any damage. This fails only if the file is newer, or its rules cannot be
    /// read. Errors mention `name`.
    pub fn read(name: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mut text = encoding::as_written(bytes);
        // An editor may drop the last line's end. The checksum still shows whether that line is whole.
        if !text.ends_with(b"\n") && format::ends_with_seal(&text) {
            text.to_mut().push(b'\n');
        }
        let read = format::read(&text).in_file(name)?;
        let damage = read
            .damaged_line
            .map(|line| Error { file: name.into(), problem: Problem::CutShort { line } });
        Ok(Self {
            log: read.log,
            is_sealed: read.codec.is_sealed,
            damage,
            clock_ms: read.codec.time_ms(),
        })
    }

    /// Returns the sealed file of `log`.
    pub fn write(log: &Log) -> Vec<u8> {
        Self::write_titled(log, format::VERSION)
    }

    /// Returns the sealed file of `log`, with `version` in its title.
    pub(crate) fn write_titled(log: &Log, version: u32) -> Vec<u8> {
        let mut codec = CodecState::default();
        let mut bytes = Vec::new();
        codec.write_head(log, version, &mut bytes);
        codec.catch_up(log, &mut bytes);
        codec.seal(&mut bytes);
        bytes
    }

    /// Returns the file of a game that is to be played on.
    pub(crate) fn write_unsealed(log: &Log) -> Vec<u8> {
        let mut codec = CodecState::default();
        let mut bytes = Vec::new();
        codec.write_head(log, format::VERSION, &mut bytes);
        codec.catch_up(log, &mut bytes);
        bytes
    }

    /// Returns as much of the game as could be read, ready to be imported under `name`.
    pub fn into_part(self, name: &str) -> Part {
        let mut game = NamedGame { name: name.into(), log: self.log };
        if self.is_sealed || Playback::end(&game.log).game().state().is_over() {
            return Part::Finished(game);
        }
        // Only an event can carry the time that has passed since the last move.
        if game.log.events.last().is_some_and(|last| last.time_ms < self.clock_ms) {
            game.log.events.push(Event { time_ms: self.clock_ms, act: Act::Pause });
        }
        Part::Unfinished(game)
    }

    /// Returns the game, unless the file is damaged or lacks its last line.
    pub(crate) fn into_sealed(self, name: &Path, bytes: &[u8]) -> Result<Log, Error> {
        if self.is_sealed || self.damage.is_some() {
            return self.into_whole();
        }
        Err(Problem::Damaged { line: bytes.split(|&byte| byte == b'\n').count() }).in_file(name)
    }

    /// Returns the game, unless the file is damaged.
    pub fn into_whole(self) -> Result<Log, Error> {
        Ok(self.undamaged()?.log)
    }

    /// Returns the same file, unless it is damaged.
    pub fn undamaged(self) -> Result<Self, Error> {
        match self.damage {
            None => Ok(self),
            Some(Error { file, problem: Problem::CutShort { line } }) => {
                Err(Problem::Damaged { line }).in_file(file)
            }
            Some(other) => Err(other),
        }
    }
}
