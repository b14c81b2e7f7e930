//! How today is going and what to aim for next, in a sentence each.

use session::{Goal, Play};
use store::RulesKey;
use view::{Line, Tone};

use super::Context;
use crate::words::say;

impl Context {
    /// Returns a line on today's games, if there were any, and one on the next goal. They are about
    /// the level of the game that has just `ended`, or else the one that Home offers. Only a listed
    /// level has a goal.
    pub(crate) fn standing(&self, ended: Option<&Play>) -> Vec<Line> {
        // A race has standings of its own, and a puzzle has its pack.
        if self.session.is_in_a_room() || ended.is_some_and(Play::is_puzzle) {
            return Vec::new();
        }
        let (name, rules) = match ended {
            Some(play) => (play.log().level.as_str(), play.rules_key()),
            None => {
                let level = self.level_to_play();
                (self.level_list().levels[level].name(), self.levels.key(level))
            }
        };
        let listed = self.levels.place_of(name).filter(|&level| self.levels.key(level) == rules);
        let today = self.today(name, rules).map(|text| Tone::Plain.line(text));
        let goal = listed.and_then(|level| self.goal(level)).map(|text| Tone::Good.line(text));
        today.into_iter().chain(goal).collect()
    }

    fn today(&self, level: &str, rules: RulesKey) -> Option<String> {
        let words = self.words();
        let day = Some(self.session.todays_games()).filter(|day| day.games() > 0)?;
        let (games, wins, streak) = (day.games(), day.wins(), day.streak());
        let key = if streak > 1 { "today-streak" } else { "today-games" };
        let tally = say!(words, key, games = games, wins = wins, streak = streak);
        let best = day.best_ms(rules).map(|best| {
            say!(words, "today-best", level = self.level_title(level), time = words.time(best))
        });
        Some(words.passage([tally].into_iter().chain(best)))
    }

    fn goal(&self, level: usize) -> Option<String> {
        let words = self.words();
        Some(match self.session.goal(self.level_list(), level, self.school.mistakes_due())? {
            Goal::Mistakes(count) => say!(words, "aim-mistakes", count = count),
            Goal::FirstWin { level } => say!(words, "aim-first-win", level = self.title_at(level)),
            Goal::UnaidedWin { level } => say!(words, "aim-unaided", level = self.title_at(level)),
            Goal::Try { level } => say!(words, "aim-try", level = self.title_at(level)),
            Goal::Under { level, seconds } => {
                say!(words, "aim-under", level = self.title_at(level), seconds = seconds)
            }
        })
    }

    fn title_at(&self, level: usize) -> &str {
        self.words().title_of(&self.level_list().levels[level])
    }
}
