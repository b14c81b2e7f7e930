//! The records, in a sentence for each level.

use levels::Level;
use session::host::PastGames;
use store::{Entry, History, Record, RulesKey};

use super::{Answer, Conversation, objection::Reply};
use crate::words::{Words, ratio, say, seconds};

/// How many levels are heard when none is named.
const LISTED_LEVELS: usize = 4;

impl Conversation<'_> {
    /// Reads the record of the level called `name`. With no name, reads that of the level in hand,
    /// and then those of the latest played.
    pub(super) fn records(&mut self, name: &str) -> Reply {
        let named = if name.is_empty() { None } else { Some(self.level_named(name)?) };
        let words = self.words();
        let history = self.history();
        let levels = &self.context.level_list().levels;
        let mut records = history.records_of(levels, Level::rules);
        let mut sentences =
            Vec::from_iter(history.problems.first().map(|error| words.store_error(error)));

        if let Some(level) = &named {
            let rules = RulesKey::of(level.rules());
            let record = records.iter().find(|(record, _)| record.latest.rules == rules);
            let title = self.context.level_title(level.name());
            sentences.push(match record {
                Some((record, _)) => describe(words, title, record),
                None => say!(words, "talk-no-record", level = title),
            });
            return Ok(Answer::information(sentences));
        }

        let in_hand = self.play().ok().map(|play| RulesKey::of(play.rules()));
        records.sort_by_key(|(record, _)| Some(record.latest.rules) != in_hand);
        for (record, level) in records.iter().take(LISTED_LEVELS) {
            let title = words.entry_title(levels, *level, &record.latest);
            sentences.push(describe(words, title, record));
        }
        if records.is_empty() {
            sentences.push(say!(words, "talk-no-records"));
        } else if records.len() > LISTED_LEVELS {
            sentences.push(say!(words, "talk-more-records", count = records.len() - LISTED_LEVELS));
        }
        Ok(Answer::information(sentences))
    }

    fn history(&self) -> History {
        let mut reading = self.context.session.autosave().read(PastGames::All, |store| {
            let mut history = store.history();
            store.complete_flags(&mut history, Entry::may_be_best_without_flags);
            history
        });
        reading.wait(&**self.context.host(), None);
        reading.take().unwrap_or_default()
    }
}

fn describe(words: &Words, level: String, record: &Record) -> String {
    let (won, played) = (record.won, record.played);
    let mut sentences = vec![say!(words, "talk-record", level = level, won = won, games = played)];
    if let Some(best) = record.best_times.first() {
        sentences.push(say!(words, "talk-record-time", time = seconds(best.time_ms)));
    }
    if let Some(best) = &record.best_no_flags {
        sentences.push(say!(words, "talk-record-no-flags", time = seconds(best.time_ms)));
    }
    if let Some(speed) = record.best_speed.as_ref().and_then(Entry::speed) {
        sentences.push(say!(words, "talk-record-speed", speed = ratio(Some(speed))));
    }
    if record.best_streak > 1 {
        let (now, best) = (record.streak, record.best_streak);
        sentences.push(say!(words, "talk-record-streak", now = now, best = best));
    }
    // Until some win has dropped out of the hundred, this would only repeat the count of wins.
    if record.mastery < record.won {
        sentences.push(say!(words, "talk-record-mastery", count = record.mastery));
    }
    words.passage(sentences)
}
