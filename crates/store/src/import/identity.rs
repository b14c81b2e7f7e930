//! Tells whether two games are one, whatever files and formats they have been through.

use engine::{Effect, Guesses};
use replay::{Act, Log, Origin, bitmap};
use sha1_smol::Sha1;

use crate::{GameFile, id};

/// A hash of what is left of a game in every replay format: the board, the player, the start, and
/// the time and place of each move that opened or flagged a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint([u8; 20]);

impl Fingerprint {
    pub(super) fn of(log: &Log) -> Self {
        let mut hash = Sha1::new();
        let start_ms = if log.started_ms == 0 { log.dealt_ms } else { log.started_ms };
        hash.update(&start_ms.to_le_bytes());
        hash.update(log.player.as_bytes());
        hash.update(&log.layout.as_ref().map(bitmap::of_mines).unwrap_or_default());
        for played in log.moves() {
            if matches!(
                played.effect,
                Effect::Opened(_) | Effect::LostLife | Effect::Exploded | Effect::Flagged
            ) {
                hash.update(&played.time_ms.to_le_bytes());
                hash.update(&(played.made.cell().index() as u32).to_le_bytes());
            }
        }
        Self(hash.digest().bytes())
    }
}

/// What a finished game is known by.
#[derive(Clone)]
pub(super) struct Identity {
    pub(super) id: String,
    /// The id that the game gets when it comes without one.
    pub(super) content_id: String,
    pub(super) fingerprint: Fingerprint,
    /// The game has been through another program's format.
    is_foreign: bool,
}

impl Identity {
    /// `name` is taken for the game's id only if the program could have chosen it.
    pub(super) fn of(log: &Log, name: &str) -> Self {
        let content_id = content_id(log);
        Self {
            id: if id::is_generated(name) { name.into() } else { content_id.clone() },
            content_id,
            fingerprint: Fingerprint::of(log),
            is_foreign: log.origin == Origin::Import,
        }
    }

    /// Returns the same game's identity, as it is kept under `id`.
    pub(super) fn under_id(self, id: &str) -> Self {
        Self { id: id.into(), ..self }
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        if self.fingerprint != other.fingerprint {
            return false;
        }
        // Two games may be alike to the millisecond, so an id is believed before the content is.
        if self.has_own_id() && other.has_own_id() {
            return self.id == other.id;
        }
        self.content_id == other.content_id || self.is_foreign || other.is_foreign
    }

    /// Returns whether this game is what another format has left of `original`. Only the original
    /// can be ranked.
    pub(super) fn is_copy_of(&self, original: &Self) -> bool {
        self.is_foreign && !original.is_foreign && self.is_same_game(original)
    }

    /// Returns whether the game has the id that it was played under.
    fn has_own_id(&self) -> bool {
        self.id != self.content_id
    }
}

/// Returns the id of a game that has none of its own. Stores hold ids that were made in this way,
/// so the same game must give the same id in every release.
pub(super) fn content_id(log: &Log) -> String {
    if log.origin != Origin::Import {
        return id::from_content(&hashed_file(log));
    }
    // Another program's replay is given its level, and perhaps its date, by whoever imports it.
    let mut unlabelled = log.clone();
    unlabelled.level.clear();
    unlabelled.dealt_ms = 0;
    id::from_content(&hashed_file(&unlabelled))
}

/// Returns the bytes that an id is made from, which are never stored. Their title is part of the
/// id, so it names the oldest version that could hold the game, whatever version is written today.
fn hashed_file(log: &Log) -> Vec<u8> {
    let has_taken_back = log.events.iter().any(|event| matches!(event.act, Act::TakenBack(_)));
    let version = if has_taken_back || log.rules.has_guesses_or_lives() {
        4
    } else if log.rules.grade().is_some() || log.rules.puzzle().is_some() {
        3
    } else {
        2
    };
    GameFile::write_titled(log, version)
}

/// Returns whether `later` is the game of `earlier`, with the same moves and perhaps more.
pub(super) fn continues(later: &Log, earlier: &Log) -> bool {
    let may_have_moved = later.rules == earlier.rules && later.rules.guesses() == Guesses::Fair;
    let is_same_deal = later.dealt_ms == earlier.dealt_ms
        && later.origin == earlier.origin
        && (may_have_moved || later.layout == earlier.layout);
    let mut later_moves = later.moves();
    is_same_deal
        && earlier.moves().all(|played| {
            later_moves
                .next()
                .is_some_and(|same| same.time_ms == played.time_ms && same.made == played.made)
        })
}
