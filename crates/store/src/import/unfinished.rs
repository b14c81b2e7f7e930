//! Adds games that are still to be finished.

use engine::State;
use replay::{Log, Playback};

use super::{
    Imported, Importer,
    identity::{content_id, continues},
    known::load_if_whole,
};
use crate::{Error, GameFile, Part, error::InFile, id, shelves::PLAYING};

impl Importer {
    /// Adds a game that can be resumed, unless it has ended here or been played on here. `name` is
    /// as for [`Importer::add`].
    pub fn add_unfinished(&mut self, log: &Log, name: &str) -> Result<Imported, Error> {
        match Playback::end(log).game().state() {
            State::Ready => return Ok(Imported::NotBegun),
            State::Won | State::Lost => return self.add(log, name),
            State::Playing => {}
        }

        let _index = self.claim_index()?;
        let is_named = id::is_generated(name);
        let id = if is_named { name.into() } else { self.id_for_nameless(log)? };
        if self.has_ended_here(&id, log, is_named)? || !self.is_further_than_here(&id, log)? {
            return Ok(Imported::AlreadyThere);
        }
        let path = self.store.file_on(PLAYING, &id);
        self.store.storage.replace(&path, &GameFile::write_unsealed(log)).in_file(path)?;
        Ok(Imported::Added)
    }

    /// Returns an id for a game whose file was renamed. The file may still hold one of the
    /// unfinished games that are here, and then gets that game's id.
    fn id_for_nameless(&self, log: &Log) -> Result<String, Error> {
        for id in self.store.ids_on(PLAYING)? {
            if let Ok(Some(Part::Unfinished(here))) = self.store.peek_at(&id)
                && (continues(&here.log, log) || continues(log, &here.log))
            {
                return Ok(id);
            }
        }
        Ok(content_id(log))
    }

    fn has_ended_here(&self, id: &str, log: &Log, is_named: bool) -> Result<bool, Error> {
        if self.has_file(id) {
            return Ok(true);
        }
        for other in self.known.dealt_at(log.dealt_ms) {
            let Some(ended) = load_if_whole(&self.store, other)? else { continue };
            // Two ids mean two games, even if they begin alike, as those of two undos do.
            let may_be_it = !is_named || *other == content_id(&ended);
            if may_be_it && continues(&ended, log) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns false if taking `log` would lose a move that was made here, or gain none. A game
    /// that is open here stays as it is too.
    fn is_further_than_here(&self, id: &str, log: &Log) -> Result<bool, Error> {
        if !self.store.storage.exists(&self.store.file_on(PLAYING, id)) {
            return Ok(true);
        }
        let mut problems = Vec::new();
        let Some((journal, here)) = self.store.claim(id, &mut problems) else {
            return problems.pop().map_or(Ok(false), Err);
        };
        Ok(!journal.is_sealed() && continues(log, &here) && !continues(&here, log))
    }
}
