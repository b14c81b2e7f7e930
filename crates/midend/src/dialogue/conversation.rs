//! Answering one line: each request is passed to the method that deals with it.

use engine::{Cell, Coord, Game, Position, State};
use levels::Level;
use session::{Command, NewGame, Play, Refusal, coach::ReplayPlayer};

use super::{
    Answer, cell_list,
    memory::Memory,
    narration::Narrator,
    objection::{Objection, Reply},
    request::{Request, without_full_stop},
};
use crate::{
    context::Context,
    words::{Words, say},
};

/// All that is needed to answer a line, borrowed for as long as that takes.
pub(crate) struct Conversation<'a> {
    pub(super) context: &'a mut Context,
    /// The replay that is being watched, while no game is in hand.
    pub(super) replay: Option<&'a mut ReplayPlayer>,
    pub(super) memory: &'a mut Memory,
}

impl<'a> Conversation<'a> {
    pub(crate) fn new(
        context: &'a mut Context,
        replay: Option<&'a mut ReplayPlayer>,
        memory: &'a mut Memory,
    ) -> Self {
        let replay = replay.filter(|_| context.session.play().is_none());
        Self { context, replay, memory }
    }

    /// Prepares for the first line. A resumed game is unpaused, since a dialogue has no board to
    /// hide, and a replay is paused, since it moves only on request.
    pub(crate) fn begin(&mut self) {
        _ = self.context.run(Command::Unpause);
        if let Some(replay) = &mut self.replay {
            replay.pace.paused = true;
        }
        self.context.school.wait();
        // With no game to introduce, the greeting lists the levels and their ticks.
        if self.play().is_err() {
            self.context.session.wait_for_wins();
        }
    }

    /// Returns the opening words. They leave out any problem with the levels file, which the
    /// program reports as it starts.
    pub(crate) fn greeting(&self) -> Answer {
        let words = self.words();
        let session = &self.context.session;
        let mut sentences = match (session.play(), &self.replay, session.race()) {
            (Some(play), ..) => self.narrator().introduce(play),
            (_, Some(replay), _) => {
                let game = self.context.game_title(replay.log());
                let moves = replay.moves().len();
                let title = say!(words, "talk-replay", game = game, moves = moves);
                vec![title, say!(words, "talk-help-replay")]
            }
            (.., Some(race)) if race.is_host => {
                let mut lines = vec![words.invitation(race)];
                lines.extend(words.phone_invitation(race));
                lines.push(say!(words, "talk-hosting"));
                lines
            }
            (.., Some(_)) => vec![say!(words, "race-wait-host")],
            (None, None, None) if self.memory.starts_at_school => self.narrator().overview(),
            (None, None, None) => self.narrator().list_levels(),
        };
        if self.replay.is_none()
            && session.play().is_none()
            && self.context.school.is_first_run(session)
        {
            sentences.push(say!(words, "talk-learn-invitation"));
        }
        sentences.push(say!(words, "talk-greeting"));
        Answer { informs: self.memory.starts_at_school, ..Answer::account(sentences) }
    }

    pub(crate) fn answer(&mut self, line: &str) -> Result<Answer, String> {
        let request = Request::of(line);
        if let Some(question) = self.question_before(request) {
            return Ok(question);
        }
        let reply = match request {
            None => Err(self.unknown(line)),
            Some(request) if self.memory.sitting.is_some() => self.reply_in_sitting(request),
            Some(request) if request.is_about_board() && self.is_paused() => {
                self.end_pause_for(request)
            }
            Some(request) => self.reply(request),
        };
        // A line that cannot be used may be anything, even a room code, and is not logged.
        match reply {
            Ok(answer) => {
                log::debug!("line {:?}", files::printable(line, 200));
                Ok(answer)
            }
            Err(Objection::Refused(refusal)) => {
                log::warn!("a line was refused: {refusal:?}");
                Err(self.refusal(refusal))
            }
            Err(Objection::Said(sentence)) => {
                log::warn!("a line of {} bytes could not be used", line.len());
                Err(sentence)
            }
        }
    }

    pub(super) fn reply(&mut self, request: Request<'_>) -> Reply {
        match request {
            Request::Move(signal, cells) => self.make_moves(signal, cells),
            Request::Numbers(cell) => self.numbers(cell),
            Request::MoreNumbers => self.more_numbers(),
            Request::Around(cells) => self.around(cells),
            Request::Read(direction, number) => self.read_line(direction, number),
            Request::Show => Ok(self.show()),
            Request::ShowAll => self.show_all(),
            Request::Position => self.position_as_file(),
            Request::Status => self.status(),
            Request::Hint => self.hint(),
            Request::Odds(cells) => self.odds(cells),
            Request::Pause => self.pause(),
            Request::Why => self.why(),
            Request::Review => self.review(),
            Request::Step(1) if self.replay.is_none() => self.next_puzzle(),
            Request::Step(by) => self.step(by),
            Request::Code => self.code(),
            Request::Levels => Ok(self.levels()),
            Request::Level(name) => self.start_level(name),
            Request::Records(name) => self.records(name),
            Request::Daily(date) => self.daily(date),
            Request::Calendar(month) => self.calendar(month),
            Request::New if self.play().is_ok_and(|play| play.day().is_some()) => {
                self.context.run(Command::Start(NewGame::Another))?;
                self.introduce_game(Vec::new())
            }
            Request::New => self.start(NewGame::Another),
            Request::Retry if self.play().is_ok_and(Play::is_puzzle) => {
                self.start(NewGame::Another)
            }
            Request::Retry => self.start(NewGame::Retry),
            Request::Undo => match &self.replay {
                Some(replay) => self.start(NewGame::PlayOn(replay.branch_here())),
                None => self.start(NewGame::Undo),
            },
            Request::Resume if self.is_paused() => self.end_pause(),
            Request::Resume => self.start(NewGame::Resume),
            Request::Ordinary => self.start(NewGame::Ordinary),
            Request::Learn(study) => self.study(study),
            Request::NextRound => self.run_in_race(Command::NextRound),
            Request::StopRound => self.run_in_race(Command::StopRound),
            Request::Standings => self.standings(),
            Request::Help => Ok(self.help()),
            Request::Quit => Ok(self.quit()),
        }
    }

    /// Lists the commands. Those of a replay, a race or a lesson are listed only during one, to
    /// keep the list short.
    fn help(&self) -> Answer {
        let parts = [
            ("talk-help-replay", self.replay.is_some()),
            ("talk-help-race", self.context.session.is_in_a_room()),
            ("talk-help-learn", self.memory.sitting.is_some()),
            ("talk-help", true),
            ("talk-help-daily", true),
        ];
        let mut sentences = Vec::new();
        for (key, _) in parts.into_iter().filter(|&(_, applies)| applies) {
            sentences.extend(say!(self.words(), key).lines().map(String::from));
        }
        Answer::information(sentences)
    }

    fn start_level(&mut self, name: &str) -> Reply {
        if self.context.session.race().is_some_and(|race| race.is_host) {
            return self.set_race_level(name);
        }
        self.context.session.may_start_game()?;
        match self.level_named(name) {
            Ok(level) => self.start(NewGame::Level(level)),
            Err(unknown) => {
                let puzzle = self.start_of_pack(name).ok_or(unknown)?;
                self.play_puzzle(puzzle)
            }
        }
    }

    pub(super) fn start(&mut self, game: NewGame) -> Reply {
        let abandons = matches!(game, NewGame::Another | NewGame::Retry)
            && self.play().is_ok_and(|play| play.state() == State::Playing && !play.is_puzzle());
        self.context.run(Command::Start(game))?;
        self.introduce_game(Vec::from_iter(abandons.then(|| say!(self.words(), "talk-abandoned"))))
    }

    /// Unpauses the game in hand, and describes it after these `sentences`.
    pub(super) fn introduce_game(&mut self, mut sentences: Vec<String>) -> Reply {
        self.context.run(Command::Unpause)?;
        sentences.extend(self.narrator().introduce(self.play()?));
        Ok(Answer::account(sentences))
    }

    pub(super) fn level_named(&mut self, name: &str) -> Result<Level, Objection> {
        self.context.levels.refresh();
        let list = self.context.level_list();
        let level = list.find(name).or_else(|| list.find(without_full_stop(name)));
        Ok(level.ok_or_else(|| self.words().unknown_level(name, list))?.clone())
    }

    /// Returns the cells that `text` names. One bad cell fails them all, so that a line is never
    /// half done.
    pub(super) fn cells_named(&self, text: &str) -> Result<Vec<Cell>, Objection> {
        let words = self.words();
        let board = self.position()?.topology();
        let places = cell_list::parse(text).ok_or_else(|| say!(words, "talk-cell-format"))?;
        let why_not = |at: Coord| {
            let cell = at.to_string();
            if at.column < board.width() && at.row < board.height() {
                say!(words, "talk-hole", cell = cell)
            } else {
                say!(words, "talk-outside", cell = cell, size = self.narrator().size(board))
            }
        };
        places.into_iter().map(|at| board.cell_at(at).ok_or_else(|| why_not(at).into())).collect()
    }

    /// Returns the position that is being talked about: an exercise's, a replay's or the game's.
    pub(super) fn position(&self) -> Result<&Position, Refusal> {
        if let Some(exercise) = self.memory.exercise() {
            return Ok(exercise.position());
        }
        match &self.replay {
            Some(replay) => Ok(replay.position()),
            None => Ok(self.play()?.position()),
        }
    }

    /// Returns the position that is being talked about, unless its game is over.
    pub(super) fn undecided_position(&self) -> Result<&Position, Objection> {
        if let Some(exercise) = self.memory.exercise() {
            return Ok(exercise.position());
        }
        match &self.replay {
            Some(replay) if replay.game().state().is_over() => {
                Err(say!(self.words(), "talk-replay-end").into())
            }
            None if self.play()?.is_over() => Err(Refusal::GameOver.into()),
            _ => Ok(self.position()?),
        }
    }

    /// Returns the game of the replay, or else the game in hand.
    pub(super) fn game(&self) -> Option<&Game> {
        match &self.replay {
            Some(replay) => Some(replay.game()),
            None => self.context.session.play().map(Play::game),
        }
    }

    pub(super) fn play(&self) -> Result<&Play, Refusal> {
        self.context.session.play().ok_or(Refusal::NoGame)
    }

    pub(super) fn words(&self) -> &Words {
        self.context.words()
    }

    pub(super) fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.context)
    }
}
