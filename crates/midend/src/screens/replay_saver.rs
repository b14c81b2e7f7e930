//! Saving a game as a replay file, and telling the player that a game's file is damaged.

use std::path::PathBuf;

use files::printable_path;
use replay::Log;
use session::{
    NotWritten,
    host::{Lane, Task},
    save_replay,
};
use view::Tone;

use super::shell::InputContext;
use crate::words::say;

#[derive(Default)]
pub(super) struct ReplaySaver(Task<Result<PathBuf, NotWritten>>);

impl ReplaySaver {
    pub(super) fn save(&mut self, log: Log, cx: &InputContext<'_>) {
        let host = cx.context.host();
        if !host.opens_files() || self.is_busy() {
            return;
        }
        // The level's name is the player's text, and so stays out of the file's.
        let board = log.rules.topology();
        let date = cx.context.time_zone().date(log.dealt_ms);
        let date = date.replace(' ', "_").replace(':', "");
        let stem = format!("{date}_{}x{}_{}", board.width(), board.height(), log.rules.mines());
        let storage = host.storage();
        let folder = cx.context.profile.home().replays();
        let save = move || save_replay(&*storage, &folder, &stem, &log);
        self.0 = Task::start_uncancellable(&**host, Lane::Profile, save);
    }

    /// Tells the player where the replay was saved, or why it was not, once the job has ended.
    pub(super) fn poll(&mut self, cx: &mut InputContext<'_>) {
        match self.0.take() {
            Some(Ok(file)) => {
                cx.tell(Tone::Good, say!(cx.words(), "replay-saved", file = printable_path(&file)))
            }
            Some(Err(NotWritten(file, error))) => {
                let text = say!(
                    cx.words(),
                    "replay-not-saved",
                    file = printable_path(&file),
                    why = cx.words().system_error(&error)
                );
                cx.tell(Tone::Bad, text);
            }
            None => {}
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.is_running()
    }
}

impl InputContext<'_> {
    pub(super) fn tell_of_damage(&mut self, damage: Option<&store::Error>) {
        if let Some(damage) = damage {
            self.tell(Tone::Bad, self.words().store_error(damage));
        }
    }
}
