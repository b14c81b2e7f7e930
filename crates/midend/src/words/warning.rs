//! What a level says that cannot be meant, and what to write instead.

use levels::{Oddity, Warning};

use super::{Words, say};

impl Words {
    /// Names a warning's level and line, and then says what [`Words::oddity`] says.
    pub fn level_warning(&self, warning: &Warning) -> String {
        let Warning { level, line, oddity } = warning;
        say!(self, "oddity-in-file", level = level, line = *line, oddity = self.oddity(oddity))
    }

    /// Says in whole sentences what cannot be meant, and what to write.
    pub fn oddity(&self, oddity: &Oddity) -> String {
        match *oddity {
            Oddity::DensityAsFraction { ref written, ref meant, mines } => {
                say!(self, "oddity-density", written = written, meant = meant, mines = mines)
            }
            Oddity::StartOverruled(start) => {
                say!(self, "oddity-start", start = format!("{start:?}"))
            }
            Oddity::NoRoomForOpening { most } => say!(self, "oddity-no-room", most = most),
            Oddity::FairWithoutGuessing => say!(self, "oddity-fair"),
            Oddity::TooManyLives { lives, mines } => {
                let key = if lives > mines { "oddity-lives-over" } else { "oddity-lives-equal" };
                let most = mines.saturating_sub(1).max(1);
                let advice = say!(self, "oddity-lives-advice", most = most);
                self.passage([say!(self, key, lives = lives), advice])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::Start;

    use super::*;
    use crate::words::Language;

    #[test]
    fn each_warning_says_what_to_write_in_every_language() {
        let density =
            Oddity::DensityAsFraction { written: "0.2".into(), meant: "20".into(), mines: 1 };
        for (oddity, advice) in [
            (density, "`density: 20`"),
            (Oddity::StartOverruled(Start::Any), "`start: Any`"),
            (Oddity::NoRoomForOpening { most: 16 }, "`mines: 16`"),
            (Oddity::NoRoomForOpening { most: 0 }, "`start: Safe`"),
            (Oddity::FairWithoutGuessing, "`guesses: Chance`"),
            (Oddity::TooManyLives { lives: 10, mines: 10 }, "`lives: 9`"),
            (Oddity::TooManyLives { lives: 3, mines: 1 }, "`lives: 1`"),
        ] {
            let warning = Warning { level: "Lunch".into(), line: 47, oddity };
            for &language in Language::ALL {
                let said = Words::new(language).level_warning(&warning);
                assert!(["Lunch", "47", advice].iter().all(|part| said.contains(part)), "{said}");
            }
        }
    }
}
