//! The ghost, or the other players, beside the board.

use std::cmp::Ordering;

use engine::State;
use race::{Player, Room, Status};
use replay::Origin;

use crate::{
    App,
    describe::{seconds, tenths},
    play::Play,
    racing::Race,
    view::{Item, Line, Tone},
    words::say,
};

impl App {
    fn race_of(&self, play: &Play) -> Option<&Race> {
        self.race.as_ref().filter(|_| play.log.origin == Origin::Race)
    }

    pub(super) fn rivals_panel(&self, play: &Play) -> Option<Vec<Item>> {
        let words = self.words();
        let meter = |label, value, solved: f32, bbbv: f32, tone| Item::Meter {
            label,
            value,
            filled: (solved / bbbv.max(1.0)).min(1.0),
            tone,
        };
        if let Some(race) = self.race_of(play) {
            let players =
                race.room.players.iter().filter(|player| player.status != Status::Waiting);
            let meters = players.map(|player| {
                let tone = match player.status {
                    Status::Cleared => Tone::Good,
                    Status::Lost => Tone::Bad,
                    _ if player.seat == race.link.seat() => Tone::Plain,
                    _ => Tone::Dim,
                };
                meter(
                    player.name.clone(),
                    self.standing(&race.room, player),
                    player.solved as f32,
                    race.room.bbbv as f32,
                    tone,
                )
            });
            return Some(meters.collect());
        }
        let ghost = play.ghost.as_ref()?;
        let name = if ghost.name.is_empty() { say!(words, "ghost") } else { ghost.name.clone() };
        let runners = [
            (say!(words, "you"), ghost.rival, Tone::Plain),
            (name, ghost.solved_by(play.time_ms(self.now)), Tone::Dim),
        ];
        let meters = runners.map(|(name, solved, tone)| {
            meter(
                name,
                format!("{solved}/{}", ghost.bbbv()),
                solved as f32,
                ghost.bbbv() as f32,
                tone,
            )
        });
        Some(meters.into_iter().chain(self.ghost_lead(play).map(Item::Note)).collect())
    }

    pub(crate) fn ghost_lead(&self, play: &Play) -> Option<Line> {
        let ghost = play.ghost.as_ref()?;
        let theirs = ghost.solved_by(play.time_ms(self.now));
        if let Some(time_ms) = ghost.won_in_ms.filter(|&time_ms| time_ms < play.time_ms(self.now)) {
            return Some(Tone::Bad.line(say!(self.words(), "ghost-done", time = tenths(time_ms))));
        }
        let (tone, key) = match ghost.rival.cmp(&theirs) {
            Ordering::Greater => (Tone::Good, "ghost-ahead"),
            Ordering::Equal => (Tone::Plain, "ghost-level"),
            Ordering::Less => (Tone::Bad, "ghost-behind"),
        };
        Some(tone.line(say!(self.words(), key, lead = ghost.rival.abs_diff(theirs))))
    }

    pub(crate) fn ghost_verdict(&self, play: &Play) -> Option<String> {
        let ghost = play.ghost.as_ref().filter(|_| play.game().state() == State::Won)?;
        let Some(theirs) = ghost.won_in_ms else {
            return Some(say!(self.words(), "ghost-outlived"));
        };
        let own = play.playback.time_ms();
        let key = if own < theirs { "ghost-beaten" } else { "ghost-faster" };
        Some(say!(self.words(), key, time = seconds(own.abs_diff(theirs))))
    }

    /// How one player's round stands, in a word or two.
    pub(crate) fn standing(&self, room: &Room, player: &Player) -> String {
        let (words, percent) =
            (self.words(), 100 * u64::from(player.solved) / u64::from(room.bbbv.max(1)));
        match player.status {
            Status::Cleared => say!(words, "seconds", time = tenths(player.time_ms)),
            Status::Lost => say!(words, "standing-lost", percent = percent),
            _ if player.gone => say!(words, "standing-gone"),
            Status::Waiting => say!(words, "standing-waiting"),
            _ => format!("{percent}%"),
        }
    }

    pub(crate) fn winner_sentence(&self, room: &Room) -> Option<String> {
        let winner = room.player(room.winner?)?;
        let key =
            if winner.status == Status::Cleared { "race-won-by-time" } else { "race-won-by-bbbv" };
        Some(say!(
            self.words(),
            key,
            name = winner.name.as_str(),
            time = seconds(winner.time_ms),
            solved = winner.solved
        ))
    }

    pub(super) fn race_message(&self, play: &Play) -> Option<Line> {
        let race = self.race_of(play)?;
        let news = [self.winner_sentence(&race.room), race.host_left.then(|| self.host_left())];
        news.iter()
            .any(Option::is_some)
            .then(|| Tone::Plain.line(self.words().passage(news.into_iter().flatten())))
    }
}
