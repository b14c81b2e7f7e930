//! Each request, and its answer.

use engine::{Cell, Coord, Effect, Position, Signal};

use super::{
    Answer,
    narration::Narrator,
    request::{Direction, Request, Typed},
};
use crate::{
    coach::ReplayPlayer,
    context::Context,
    session::{Command, Event, NewGame, Play, Refusal},
    words::{Words, say},
};

/// What is being talked about.
pub(crate) struct Conversation<'a> {
    pub(super) context: &'a mut Context,
    /// The replay that is being watched, while no game is in hand.
    pub(super) replay: Option<&'a mut ReplayPlayer>,
    closing: &'a mut Closing,
}

/// What `quit` does for a host who has guests.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Closing {
    /// A program means what it says.
    #[default]
    AtOnce,
    AskFirst,
    /// The last line was `quit`, and another closes the room.
    Asked,
}

/// Why a line cannot be used.
pub(super) enum Objection {
    Refused(Refusal),
    Said(String),
}

impl From<Refusal> for Objection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<String> for Objection {
    fn from(sentence: String) -> Self {
        Self::Said(sentence)
    }
}

pub(super) type Reply = Result<Answer, Objection>;

impl<'a> Conversation<'a> {
    pub(crate) fn new(
        context: &'a mut Context,
        replay: Option<&'a mut ReplayPlayer>,
        closing: &'a mut Closing,
    ) -> Self {
        let replay = replay.filter(|_| context.session.play().is_none());
        Self { context, replay, closing }
    }

    /// There is no board here to hide, and nothing moves by itself.
    pub(crate) fn begin(&mut self) {
        _ = self.context.run(Command::Unpause);
        if let Some(replay) = &mut self.replay {
            replay.pace.paused = true;
        }
    }

    pub(crate) fn greeting(&self) -> Answer {
        let (words, session) = (self.words(), &self.context.session);
        let mut sentences = match (session.play(), &self.replay, session.race()) {
            (Some(play), ..) => self.narrator().introduce(play),
            (_, Some(replay), _) => {
                let game = self.context.game_title(replay.log());
                vec![say!(words, "talk-replay", game = game, moves = replay.moves().len())]
            }
            (.., Some(race)) if race.is_host => {
                vec![words.invitation(race), say!(words, "talk-hosting")]
            }
            (.., Some(_)) => vec![say!(words, "race-wait-host")],
            (None, None, None) => self.narrator().list_levels(),
        };
        sentences.push(say!(words, "talk-greeting"));
        Answer::account(sentences)
    }

    pub(crate) fn answer(&mut self, line: &str) -> Result<Answer, String> {
        log::debug!("line {:?}", textfile::printable(line, 200));
        let sentence = match self.reply(&Typed::new(line)) {
            Ok(answer) => return Ok(answer),
            Err(Objection::Refused(refusal)) => self.words().refusal(refusal),
            Err(Objection::Said(sentence)) => sentence,
        };
        log::warn!("{sentence}");
        Err(sentence)
    }

    fn reply(&mut self, typed: &Typed<'_>) -> Reply {
        let request = typed.request();
        if *self.closing == Closing::Asked && !matches!(request, Some(Request::Quit)) {
            *self.closing = Closing::AskFirst;
        }
        match request.ok_or_else(|| self.unknown(typed))? {
            Request::Move(signal, cell) => self.make_move(signal, cell),
            Request::Around(cell) => {
                let sentence = self.narrator().around(self.position()?, self.cell_named(cell)?);
                Ok(Answer::information(vec![sentence]))
            }
            Request::Read(direction, number) => self.read_line(direction, number),
            Request::Show => Ok(self.show()),
            Request::Status => Ok(Answer::information(vec![self.narrator().status(self.play()?)])),
            Request::Hint => self.hint(),
            Request::Review => self.review(),
            Request::Step(by) => self.step(by),
            Request::Code => {
                self.context.session.may_see_layout()?;
                let code = self.play()?.code().ok_or_else(|| say!(self.words(), "talk-no-code"))?;
                Ok(Answer::information(vec![code.into()]))
            }
            Request::Levels => {
                self.context.levels.refresh();
                Ok(Answer {
                    lists_levels: true,
                    ..Answer::information(self.narrator().list_levels())
                })
            }
            Request::Level(name) => self.start_level(name),
            Request::New => self.start(NewGame::Another),
            Request::Retry => self.start(NewGame::Retry),
            Request::Undo => match &self.replay {
                Some(replay) => self.start(NewGame::PlayOn(replay.branch_here())),
                None => self.start(NewGame::Undo),
            },
            Request::Resume => self.start(NewGame::Resume),
            Request::Ordinary => match self.start(NewGame::Ordinary) {
                // The word is offered only when it is needed, and is in no list of commands.
                Err(Objection::Refused(Refusal::BoardWasFound)) => Err(self.unknown(typed)),
                reply => reply,
            },
            Request::NextRound => self.in_race(Some(Command::NextRound)),
            Request::StopRound => self.in_race(Some(Command::StopRound)),
            Request::Standings => self.in_race(None),
            Request::Help => {
                let help = say!(self.words(), "talk-help");
                Ok(Answer::information(help.lines().map(String::from).collect()))
            }
            Request::Quit
                if *self.closing == Closing::AskFirst
                    && self.context.session.has_guests_to_lose() =>
            {
                *self.closing = Closing::Asked;
                let words = self.words();
                let question =
                    [say!(words, "close-room-explained"), say!(words, "talk-quit-again")];
                Ok(Answer::information(question.into()))
            }
            Request::Quit => {
                self.context.quit();
                Ok(Answer::account(vec![say!(self.words(), "talk-goodbye")]))
            }
        }
    }

    fn unknown(&self, typed: &Typed<'_>) -> Objection {
        say!(self.words(), "talk-unknown", line = typed.echo()).into()
    }

    fn start_level(&mut self, name: &str) -> Reply {
        let is_hosting = self.context.session.race().is_some_and(|race| race.is_host);
        if !is_hosting {
            self.context.session.may_start_game()?;
        }
        self.context.levels.refresh();
        let list = self.context.level_list();
        let level = list.find(name).ok_or_else(|| self.words().unknown_level(name, list))?;
        if !is_hosting {
            return self.start(NewGame::Level(level.clone()));
        }
        let title = self.context.level_title(level.name());
        self.context.run(Command::SetRaceLevel(level.clone()))?;
        Ok(Answer::information(vec![say!(self.words(), "talk-race-level", level = title)]))
    }

    fn start(&mut self, game: NewGame) -> Reply {
        self.context.run(Command::Start(game))?;
        self.context.run(Command::Unpause)?;
        Ok(Answer::account(self.narrator().introduce(self.play()?)))
    }

    fn make_move(&mut self, signal: Signal, cell: &str) -> Reply {
        let cell = self.cell_named(cell)?;
        let before = self.play()?.position().clone();
        match self.context.run(Command::Signal(signal, Some(cell))) {
            // A script may well run past the end of its game, which is no error.
            Err(over @ Refusal::GameOver) => {
                return Ok(Answer::account(vec![self.words().refusal(over)]));
            }
            outcome => outcome?,
        }
        self.context.session.wait_for_move();

        let events = self.context.session.events();
        if events.contains(&Event::NoBoard) {
            return Err(say!(self.words(), "talk-no-board").into());
        }
        let effect = events.iter().find_map(|event| match event {
            Event::Moved(effect) => Some(*effect),
            _ => None,
        });
        let effect = effect.unwrap_or(Effect::Nothing);
        Ok(Answer::account(self.narrator().account(self.play()?, &before, signal, cell, effect)))
    }

    fn show(&self) -> Answer {
        let narrator = self.narrator();
        Answer::account(match (self.play(), self.position()) {
            (Ok(play), _) => narrator.read_board(play),
            (Err(_), Ok(position)) => narrator.read_rows(position),
            (Err(_), Err(_)) => narrator.list_levels(),
        })
    }

    fn read_line(&self, direction: Direction, number: &str) -> Reply {
        let position = self.position()?;
        let count = match direction {
            Direction::Row => position.topology().height(),
            Direction::Column => position.topology().width(),
        };
        match number.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => {
                Ok(Answer::information(vec![self.narrator().read_line(
                    position,
                    direction,
                    number - 1,
                )]))
            }
            _ => Err(say!(self.words(), "talk-line-range", most = count).into()),
        }
    }

    /// Every request about a race is answered with the standings.
    fn in_race(&mut self, command: Option<Command>) -> Reply {
        if let Some(command) = command {
            self.context.run(command)?;
        }
        let (words, race) = (self.words(), self.context.session.race().ok_or(Refusal::NoRace)?);
        let sentence = |player| {
            let (name, standing) = words.place_in_race(race, player);
            say!(words, "named", name = name, value = standing)
        };
        Ok(Answer::information(race.room.standings().into_iter().map(sentence).collect()))
    }

    fn cell_named(&self, text: &str) -> Result<Cell, Objection> {
        let (words, board) = (self.words(), self.position()?.topology());
        let at: Coord = text.parse().map_err(|_| say!(words, "talk-cell-format"))?;
        if let Some(cell) = board.cell_at(at) {
            return Ok(cell);
        }
        let (cell, width, height) = (at.to_string(), board.width(), board.height());
        Err(Objection::Said(if at.column < width && at.row < height {
            say!(words, "talk-hole", cell = cell)
        } else {
            say!(words, "talk-outside", cell = cell, width = width, height = height)
        }))
    }

    fn position(&self) -> Result<&Position, Refusal> {
        match &self.replay {
            Some(replay) => Ok(replay.game().position()),
            None => Ok(self.play()?.position()),
        }
    }

    pub(super) fn play(&self) -> Result<&Play, Refusal> {
        self.context.session.play().ok_or(Refusal::NoGame)
    }

    pub(super) fn words(&self) -> &Words {
        self.context.words()
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.context)
    }
}
