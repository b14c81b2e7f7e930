//! Playing by typed lines and spoken answers.

mod bulletin;
mod learning;
mod narration;

use std::time::{Duration, Instant};

pub use bulletin::{Bulletin, Topic};
pub use learning::Advice;

use engine::{Cell, Coord, Position, Signal, State};

use crate::{App, input::narrow, play::Play, words::say};

/// The reply to one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Short sentences, fit to be read aloud.
    pub sentences: Vec<String>,
    /// The line asked for something that the board alone does not show.
    pub informs: bool,
    pub lists_levels: bool,
    pub hint: Option<Advice>,
}

impl Answer {
    fn account(sentences: Vec<String>) -> Self {
        Self { sentences, ..Self::default() }
    }

    fn information(sentences: Vec<String>) -> Self {
        Self { informs: true, ..Self::account(sentences) }
    }
}

impl App {
    /// What the player sees of the game: its state, the mines minus the flags, and the board.
    pub fn board(&self) -> Option<(State, i64, &Position)> {
        let game = self.game().or_else(|| Some(self.viewer.as_ref()?.playback.game()))?;
        Some((game.state(), game.mines_left(), game.position()))
    }

    /// What to say before the first line.
    pub fn greet(&mut self, now: Instant) -> Answer {
        self.bulletins = Some(Vec::new());
        // There is no board here to hide, and nothing moves by itself.
        self.play.iter_mut().for_each(|play| play.paused = false);
        self.viewer.iter_mut().for_each(|viewer| viewer.pace.paused = true);
        self.advance(now);
        self.keep();
        let words = self.words();
        let mut sentences = match (&self.play, &self.viewer, &self.race) {
            (Some(play), ..) => self.introduce(play),
            (_, Some(viewer), _) => vec![say!(
                words,
                "talk-replay",
                game = self.game_title(&viewer.log),
                moves = viewer.moves.len()
            )],
            (.., Some(race)) if race.link.is_host() => {
                vec![self.invitation(race), say!(words, "talk-hosting")]
            }
            (.., Some(_)) => vec![say!(words, "race-wait-host")],
            _ => self.list_levels(),
        };
        sentences.push(say!(words, "talk-greeting"));
        Answer::account(sentences)
    }

    /// Carries out one line, or says why it cannot be used and changes nothing.
    pub fn converse(&mut self, line: &str, now: Instant) -> Result<Answer, String> {
        log::debug!("line {:?}", textfile::printable(line, 200));
        self.advance(now);
        let line = line.trim_start_matches('\u{feff}').trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let verb = verb.chars().map(narrow).collect::<String>().to_lowercase();
        let answer = self.obey(&verb, rest.trim());
        self.catch_up();
        answer.inspect_err(|refusal| log::warn!("{refusal}"))
    }

    fn obey(&mut self, verb: &str, rest: &str) -> Result<Answer, String> {
        Ok(match (verb, rest) {
            ("open", at) => self.spoken_move(Signal::Open, at)?,
            ("flag", at) => self.spoken_move(Signal::Flag, at)?,
            ("chord", at) => self.spoken_move(Signal::Chord, at)?,
            ("around", at) => {
                Answer::information(self.around(self.position()?, self.cell_named(at)?))
            }
            ("row" | "column", number) => Answer::information(vec![self.read_line(verb, number)?]),
            ("show", "") => Answer::account(match (&self.play, self.position()) {
                (Some(play), _) => self.read_board(play),
                (None, Ok(position)) => self.read_rows(position).collect(),
                (None, Err(_)) => self.list_levels(),
            }),
            ("status", "") => Answer::information(vec![self.status(self.playing()?)]),
            ("hint", "") => self.spoken_hint()?,
            ("review", "") => self.spoken_review()?,
            ("next", "") => self.spoken_step(1)?,
            ("previous", "") => self.spoken_step(-1)?,
            ("code", "") => {
                let code = self
                    .playing()?
                    .code
                    .clone()
                    .ok_or_else(|| say!(self.words(), "talk-no-code"))?;
                Answer::information(vec![code])
            }
            ("start" | "rematch" | "stop" | "standings", "") => self.spoken_race(verb)?,
            ("level" | "new" | "retry" | "undo" | "resume", _) if self.is_in_a_room() => {
                return Err(say!(self.words(), "race-leave-first"));
            }
            ("undo", "") => self.spoken_undo()?,
            ("resume", "") => {
                self.resume()?;
                self.play.iter_mut().for_each(|play| play.paused = false);
                Answer::account(self.introduce(self.playing()?))
            }
            ("ordinary", "") if self.playing()?.no_board => {
                self.deal_ordinary();
                Answer::account(self.introduce(self.playing()?))
            }
            ("levels", "") => {
                self.levels.refresh();
                Answer { lists_levels: true, ..Answer::information(self.list_levels()) }
            }
            ("level", name) if !name.is_empty() => {
                self.levels.refresh();
                let list = &self.levels.list;
                let level =
                    list.find(name).ok_or_else(|| self.words().unknown_level(name, list))?;
                self.deal_level(&level.clone());
                Answer::account(self.introduce(self.playing()?))
            }
            ("new" | "retry", "") => {
                if verb == "new" {
                    self.deal_again()
                } else {
                    self.retry()
                }
                Answer::account(self.introduce(self.playing()?))
            }
            ("help", "") => Answer::information(
                say!(self.words(), "talk-help").lines().map(String::from).collect(),
            ),
            ("quit", "") => {
                self.done = true;
                Answer::account(vec![say!(self.words(), "talk-goodbye")])
            }
            _ => {
                let line = textfile::printable(&format!("{verb} {rest}"), 60);
                return Err(say!(self.words(), "talk-unknown", line = line));
            }
        })
    }

    fn spoken_move(&mut self, signal: Signal, at: &str) -> Result<Answer, String> {
        let cell = self.cell_named(at)?;
        let before = self.playing()?.game().position().clone();
        self.signal(signal, Some(cell));
        if let Some(play) = &mut self.play
            && play.await_board(Duration::MAX, self.now)
        {
            if play.no_board {
                return Err(say!(self.words(), "talk-no-board"));
            }
            // The wait for the board is not the player's time.
            self.now = self.now.max(Instant::now());
        }
        self.keep();
        // A record is worth a short wait, but another process may hold the history for longer.
        self.play.iter_mut().for_each(|play| _ = play.best.wait_for(Duration::from_millis(250)));
        Ok(Answer::account(self.account(self.playing()?, &before, signal, cell)))
    }

    fn spoken_race(&mut self, verb: &str) -> Result<Answer, String> {
        let words = self.words();
        let race = self.race.as_ref().ok_or_else(|| say!(words, "talk-no-race"))?;
        let standings = self
            .standings(race)
            .into_iter()
            .map(|(name, standing)| say!(words, "named", name = name, value = standing));
        let answer = Answer::information(standings.collect());
        match verb {
            "standings" => {}
            _ if race.host_left => return Err(self.host_left()),
            "stop" if race.link.is_host() => race.link.stop_round(),
            "stop" => return Err(say!(words, "talk-host-only")),
            _ if !race.is_between_rounds() => return Err(say!(words, "race-under-way")),
            _ if race.link.is_host() && race.present() < 2 => {
                return Err(say!(words, "race-alone"));
            }
            _ => self.next_round(),
        }
        Ok(answer)
    }

    fn position(&self) -> Result<&Position, String> {
        self.board()
            .map(|(.., position)| position)
            .ok_or_else(|| say!(self.words(), "talk-no-game"))
    }

    fn playing(&self) -> Result<&Play, String> {
        self.play.as_ref().ok_or_else(|| say!(self.words(), "talk-no-game"))
    }

    fn cell_named(&self, text: &str) -> Result<Cell, String> {
        let (words, board) = (self.words(), self.position()?.topology());
        let at: Coord = text.parse().map_err(|_| say!(words, "talk-cell-format"))?;
        let (width, height) = (board.width(), board.height());
        board.cell_at(at).ok_or_else(|| match at.column < width && at.row < height {
            true => say!(words, "talk-hole", cell = at.to_string()),
            false => {
                say!(words, "talk-outside", cell = at.to_string(), width = width, height = height)
            }
        })
    }

    fn read_line(&self, kind: &str, number: &str) -> Result<String, String> {
        let position = self.position()?;
        let is_row = kind == "row";
        let count = if is_row { position.topology().height() } else { position.topology().width() };
        let number = number.parse().ok().filter(|number| (1..=count).contains(number));
        let number: usize =
            number.ok_or_else(|| say!(self.words(), "talk-line-range", most = count))?;
        Ok(self.line_of(position, is_row, number - 1))
    }
}
