//! A whole game as the bytes of its file, wherever that file is.

use std::path::Path;

use replay::Log;

use crate::{
    Error, Problem, encoding,
    error::InFile,
    format::{self, Pen},
};

/// All that can be read of a game's file.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameFile {
    /// Its moves, up to any damage.
    pub log: Log,
    /// It ends as a finished or abandoned game does, and its checksum is right.
    pub is_sealed: bool,
    /// A [`Problem::CutShort`], which says where reading stopped.
    pub damage: Option<Error>,
}

impl GameFile {
    /// Whether these bytes begin as a game's file does, of any version.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding::as_written(&bytes[..bytes.len().min(64)]).starts_with(format::TITLE.as_bytes())
    }

    /// Fails only if the file is newer, or its rules cannot be read. `name` is for the errors.
    pub fn read(name: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mut text = encoding::as_written(bytes);
        // An editor may drop the last line's end. A seal shows by its checksum that it is whole.
        if !text.ends_with(b"\n") && format::ends_with_seal(&text) {
            text.to_mut().push(b'\n');
        }
        let read = format::read(&text).in_file(name)?;
        let damage = read
            .damaged_line
            .map(|line| Error { file: name.into(), problem: Problem::CutShort { line } });
        Ok(Self { log: read.log, is_sealed: read.pen.is_sealed, damage })
    }

    /// The sealed file of `log`.
    pub fn write(log: &Log) -> Vec<u8> {
        let (mut pen, mut bytes) = (Pen::default(), Vec::new());
        pen.head(log, &mut bytes);
        pen.catch_up(log, &mut bytes);
        pen.seal(&mut bytes);
        bytes
    }

    /// The game, if nothing of it is missing, not even its end.
    pub(crate) fn into_finished(self, name: &Path, bytes: &[u8]) -> Result<Log, Error> {
        if self.is_sealed || self.damage.is_some() {
            return self.into_whole();
        }
        Err(Problem::Damaged { line: bytes.split(|&byte| byte == b'\n').count() }).in_file(name)
    }

    /// The game, if nothing of it is missing.
    pub fn into_whole(self) -> Result<Log, Error> {
        match self.damage {
            None => Ok(self.log),
            Some(Error { file, problem: Problem::CutShort { line } }) => {
                Err(Problem::Damaged { line }).in_file(file)
            }
            Some(other) => Err(other),
        }
    }
}
