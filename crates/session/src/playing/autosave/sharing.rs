//! Sharing the folder with other copies of the program.
//!
//! A game is locked only while it is on screen, so that a player can leave it in one frontend and
//! resume it in another. The menu follows what the other copies have done.

use std::time::Duration;

use replay::Day;
use web_time::Instant;

use super::{Autosave, CurrentFile, held_file::HeldFile};
use crate::playing::{FRONTEND_NAMES, Refusal};

const LOOK_EVERY: Duration = Duration::from_millis(250);

/// Another copy has taken the game in hand, or has played on in it.
pub(in crate::playing) struct Taken {
    pub(in crate::playing) id: String,
}

impl Autosave {
    /// Gives the name by which other copies will say where this copy's game is open.
    pub(in crate::playing) fn set_frontend(&mut self, name: &'static str) {
        self.frontend = Some(name);
    }

    /// Unlocks the game in hand, if all of it is on the disk.
    pub(in crate::playing) fn let_go(&mut self) {
        if let Some(current) = &mut self.current
            && matches!(&current.file, CurrentFile::Held(file) if file.is_settled())
            && let Some(length) = self.store.length_of_unfinished(&current.id)
        {
            current.file = CurrentFile::LetGo { length };
        }
    }

    /// Locks the game in hand again, if it was let go.
    pub(in crate::playing) fn take_back(&mut self) -> Result<(), Taken> {
        let Some(current) = &mut self.current else { return Ok(()) };
        let CurrentFile::LetGo { length } = current.file else { return Ok(()) };
        match self.store.claim(&current.id, &mut self.damage) {
            Some((journal, _)) if self.store.length_of_unfinished(&current.id) == Some(length) => {
                current.file = CurrentFile::Held(Box::new(HeldFile::new(journal)));
                Ok(())
            }
            _ => {
                let id = current.id.clone();
                self.current = None;
                Err(Taken { id })
            }
        }
    }

    /// Looks at the folder now and then. Returns true if the menu may have changed.
    pub(in crate::playing) fn follow_folder(&mut self, now: Instant) -> Result<bool, Taken> {
        if self.looked.is_some_and(|looked| now < looked + LOOK_EVERY) {
            return Ok(false);
        }
        self.looked = Some(now);
        let stamp = self.store.stamp(&self.held);
        if stamp == self.stamp {
            return Ok(false);
        }
        self.stamp = stamp;
        self.look_for_wins();
        self.look_for_saved();
        let taken = self.current.take_if(|current| match current.file {
            CurrentFile::Held(_) => false,
            CurrentFile::LetGo { length } => {
                self.held.contains(&current.id)
                    || self.store.length_of_unfinished(&current.id) != Some(length)
            }
        });
        let Some(taken) = taken else { return Ok(true) };
        // The game is no longer the one in hand, and so may be listed as it now is.
        self.look_for_saved();
        Err(Taken { id: taken.id })
    }

    /// Reads the list of unfinished games again, since another copy may have left or taken some.
    pub(in crate::playing) fn look_for_saved(&mut self) {
        let mut glance = self.store.glance();
        glance.unfinished.retain(|game| !self.is_in_hand(&game.id));
        self.saved.refresh(glance.unfinished);
        self.held = glance.held;
        self.elsewhere =
            self.held.iter().filter(|id| !self.is_ours(id)).find_map(|id| self.where_open(id));
        self.backlog.add(glance.ended);
        for problem in glance.problems {
            if self.damage.iter().all(|known| known.file != problem.file) {
                self.damage.push(problem);
            }
        }
    }

    /// Returns why the game with this id cannot be resumed. With no id, returns why no game can be.
    pub(in crate::playing) fn why_not_resumed(&self, id: Option<&str>) -> Refusal {
        match id {
            Some(id) if self.store.is_held(id) => {
                Refusal::OpenElsewhere { frontend: self.where_open(id) }
            }
            Some(_) => Refusal::NothingToResume,
            None => self.game_elsewhere().unwrap_or(Refusal::NothingToResume),
        }
    }

    /// Why a game that another copy has on screen is not among the saved ones, if there is one.
    pub fn game_elsewhere(&self) -> Option<Refusal> {
        self.elsewhere.map(|frontend| Refusal::OpenElsewhere { frontend: Some(frontend) })
    }

    /// Refuses a second game on a day's board while another copy has one on screen.
    pub(in crate::playing) fn check_daily_is_free(&self, day: Day) -> Result<(), Refusal> {
        let mut others = self.held.iter().filter(|id| !self.is_ours(id));
        match others.find(|id| self.store.daily_of_unfinished(id) == Some(day)) {
            Some(id) => Err(Refusal::OpenElsewhere { frontend: self.where_open(id) }),
            None => Ok(()),
        }
    }

    fn where_open(&self, id: &str) -> Option<&'static str> {
        FRONTEND_NAMES.iter().copied().find(|name| self.store.is_open_in(id, name))
    }

    fn is_ours(&self, id: &str) -> bool {
        self.is_in_hand(id) || self.saved.holds(id)
    }

    fn is_in_hand(&self, id: &str) -> bool {
        self.current.as_ref().is_some_and(|current| current.id == id)
    }
}
