//! Why the session would not carry out a command.

use session::Refusal;

use crate::words::{Words, say};

impl Words {
    /// Puts `refusal` into the player's language.
    pub(crate) fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::NoGame => say!(self, "talk-no-game"),
            Refusal::GameOver => say!(self, "talk-over"),
            Refusal::Paused => say!(self, "paused"),
            // The player asked to settle for an ordinary board, but a no-guess one was found.
            Refusal::BoardWasFound => say!(self, "board-was-found"),
            Refusal::NotLost => say!(self, "talk-not-lost"),
            Refusal::NotOver => say!(self, "show-all-too-soon"),
            // The player asked for help on a retried board, and can still go back to the old game.
            Refusal::MoveFirst => say!(self, "stake-move-first"),
            Refusal::NothingToResume => say!(self, "nothing-to-resume"),
            Refusal::OpenElsewhere { frontend } => {
                say!(self, "open-elsewhere", frontend = frontend.unwrap_or("unknown"))
            }
            Refusal::InARoom => say!(self, "race-leave-first"),
            Refusal::NoHelpInRace => say!(self, "race-no-help"),
            Refusal::NoRace => say!(self, "talk-no-race"),
            Refusal::HostLeft { can_finish } => self.host_left(can_finish),
            Refusal::HostOnly => say!(self, "talk-host-only"),
            Refusal::RoundUnderWay => say!(self, "race-under-way"),
            Refusal::Alone => say!(self, "race-alone"),
            Refusal::Unraceable(reason) => self.unraceable(reason),
            Refusal::LayoutIsSecret => say!(self, "race-layout-secret"),
        }
    }
}
