//! A debrief that is worked out in the background, and may hold back what would spoil the board.

use engine::State;
use replay::{Log, Origin};

use super::Debrief;
use crate::host::{Host, Task};

/// Whether a game that is now in `state` keeps its mines hidden until the player asks for them. A
/// race's board does not, because it is shown to everyone once its round is over.
pub(crate) fn is_left_unspoiled(log: &Log, state: State) -> bool {
    state == State::Lost && log.rules.hides_mines_after_loss() && log.origin != Origin::Race
}

#[derive(Default)]
pub(crate) struct Debriefing {
    task: Task<Versions>,
    is_unspoiled: bool,
}

struct Versions {
    whole: Debrief,
    unspoiled: Option<Debrief>,
}

impl Debriefing {
    /// Starts to review a game. If it `is_unspoiled`, so is its debrief, until [`Self::show_all`].
    pub(crate) fn start(log: &Log, is_unspoiled: bool, host: &dyn Host) -> Self {
        let log = log.clone();
        let task = Task::think(host, move |solver| {
            let whole = Debrief::of(&log, solver);
            Versions { unspoiled: is_unspoiled.then(|| whole.unspoiled(&log)), whole }
        });
        Self { task, is_unspoiled }
    }

    pub(crate) fn is_unspoiled(&self) -> bool {
        self.is_unspoiled
    }

    pub(crate) fn show_all(&mut self) {
        self.is_unspoiled = false;
    }

    /// The debrief that the player may see, once it is ready.
    pub(crate) fn get(&self) -> Option<&Debrief> {
        let Versions { whole, unspoiled } = self.task.get()?;
        if self.is_unspoiled { unspoiled.as_ref() } else { Some(whole) }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.task.is_running()
    }

    /// Returns true if the debrief has just become ready.
    pub(crate) fn poll(&mut self) -> bool {
        self.task.poll()
    }

    pub(crate) fn wait(&mut self, host: &dyn Host) {
        self.task.wait(host, None);
    }
}
