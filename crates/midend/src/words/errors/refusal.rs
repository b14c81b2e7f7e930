//! Why the session would not carry out a command.

use race::Error;
use session::Refusal;

use crate::words::{Words, say};

impl Words {
    pub(crate) fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::NoGame => say!(self, "talk-no-game"),
            Refusal::GameOver => say!(self, "talk-over"),
            Refusal::Paused => say!(self, "paused"),
            Refusal::BoardWasFound => say!(self, "board-was-found"),
            Refusal::NotLost => say!(self, "talk-not-lost"),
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
            Refusal::TooLargeToRace => self.race_error("", &Error::BoardTooLarge),
            Refusal::PuzzleInRace => self.race_error("", &Error::Puzzle),
            Refusal::LayoutIsSecret => say!(self, "race-layout-secret"),
        }
    }
}
