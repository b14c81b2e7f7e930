//! What is typed in a race's room, and what is announced there.

use race::Standing;
use session::{Command, RaceStep, Refusal, RoomNews};

use super::{Answer, Conversation, bulletin::Topic, objection::Reply, request::Request};
use crate::{context::Context, words::say};

impl Conversation<'_> {
    /// Runs a command in the race's room, and answers with the standings.
    pub(super) fn run_in_race(&mut self, command: Command) -> Reply {
        self.context.run(command)?;
        self.standings()
    }

    pub(super) fn standings(&self) -> Reply {
        let words = self.words();
        let race = self.context.session.race().ok_or(Refusal::NoRace)?;
        let sentence = |line: Standing<'_>| {
            let (name, standing) = words.place_in_race(race, line.player);
            say!(words, "named", name = name, value = standing)
        };
        Ok(Answer::information(race.room.standings().into_iter().map(sentence).collect()))
    }

    pub(super) fn set_race_level(&mut self, name: &str) -> Reply {
        let level = self.level_named(name)?;
        let title = self.context.level_title(level.name());
        self.context.run(Command::SetRaceLevel(level))?;
        Ok(Answer::information(vec![say!(self.words(), "talk-race-level", level = title)]))
    }

    /// Returns a question if `request` would end somebody's round, unless that has just been asked.
    pub(super) fn question_before(&mut self, request: Option<Request<'_>>) -> Option<Answer> {
        let last_question = self.memory.asked_about.take();
        let is_practising = self.memory.sitting.is_some();
        let (step, how_to_confirm) = match request? {
            Request::NextRound if !is_practising => (RaceStep::NextRound, "race-type-start-again"),
            Request::StopRound if !is_practising => (RaceStep::StopRound, "race-type-stop-again"),
            Request::Quit => (RaceStep::Quit, "race-type-quit-again"),
            _ => return None,
        };
        if !self.memory.asks_first || last_question == Some(step) {
            return None;
        }
        let cost = self.context.session.cost_of(step)?;
        self.memory.asked_about = Some(step);
        let words = self.words();
        Some(Answer::information(vec![words.cost(&cost), say!(words, how_to_confirm)]))
    }

    pub(super) fn quit(&mut self) -> Answer {
        self.context.quit();
        Answer::account(vec![say!(self.words(), "talk-goodbye")])
    }
}

pub(super) fn room_bulletin(news: &RoomNews, context: &Context) -> Option<(Topic, String)> {
    let words = context.words();
    let about = |key, name: &str| (Topic::Room, say!(words, key, name = name));
    Some(match news {
        RoomNews::Joined(name) => about("talk-joined", name),
        RoomNews::Lost(name) => about("talk-rival-lost", name),
        RoomNews::Ready(name) => about("talk-ready", name),
        RoomNews::Left(name) => about("talk-left", name),
        RoomNews::Away(name) => about("race-rival-away", name),
        RoomNews::Back(name) => about("race-rival-back", name),
        RoomNews::Placed(place, me) => {
            (Topic::Room, words.own_place(*place, &context.session.race()?.room, me))
        }
        RoomNews::Countdown(seconds) => (Topic::Room, words.countdown(*seconds)),
        RoomNews::Level(name) => {
            (Topic::Room, say!(words, "talk-race-level", level = context.level_title(name)))
        }
        RoomNews::PlaysNext => (Topic::Room, say!(words, "race-plays-next")),
        RoomNews::NoWinner => (Topic::NoWinner, say!(words, "race-no-winner")),
        RoomNews::Winner(winner) => (Topic::Winner(winner.name.clone()), words.winner(winner)),
    })
}
