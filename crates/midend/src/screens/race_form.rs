//! The three ways to race: by code, live, and against a ghost.

use std::path::PathBuf;

use levels::Level;
use race::RoomCode;
use replay::Log;
use store::Store;

use super::{
    past_game::PastGameScreen,
    shell::{Caption, InputContext, List, Next, Role, TextBox, ViewContext},
};
use crate::{
    context::Context,
    frontend::{
        Input, Key,
        view::{Handle, Item, Meaning, Tone, View},
    },
    host::{Lane, Network, Task},
    session::{
        Command, EVERY_ADDRESS, FindError, Hosting, Launch, NewGame, Race, find_game, usual_name,
    },
    words::say,
};

const LONGEST_ADDRESS: usize = 1000;
const LONGEST_CODE: usize = 300_000;

/// Leaving it calls off what it had begun.
pub(super) struct RaceForm {
    form: Form,
    /// Its place in the list.
    level: usize,
    /// Nothing, if the level has no best game.
    finding: Task<Option<Result<Log, FindError>>>,
    /// A failure comes with the address that it is about.
    connecting: Task<Result<Race, (String, race::Error)>>,
    /// What `connecting` is, or last was.
    attempt: Attempt,
}

#[derive(PartialEq, Eq)]
enum Attempt {
    None,
    Hosting,
    Joining { address: String, room: RoomCode },
}

struct Form {
    code: TextBox,
    name: TextBox,
    address: TextBox,
    room: TextBox,
    listen: TextBox,
    replay: TextBox,
    allows_guessing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Heading(Section),
    Code,
    PlayCode,
    Name,
    Address,
    Room,
    Join,
    Level,
    NoGuess,
    Listen,
    Host,
    Best,
    Replay,
    PlayReplay,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Section {
    ByCode,
    Joining,
    Hosting,
    ByGhost,
}

impl Section {
    fn label(self) -> &'static str {
        match self {
            Self::ByCode => "race-by-code",
            Self::Joining => "race-joining",
            Self::Hosting => "race-hosting",
            Self::ByGhost => "race-by-ghost",
        }
    }
}

impl Row {
    fn section(self) -> Section {
        match self {
            Self::Heading(section) => section,
            Self::Code | Self::PlayCode => Section::ByCode,
            Self::Name | Self::Address | Self::Room | Self::Join => Section::Joining,
            Self::Level | Self::NoGuess | Self::Listen | Self::Host => Section::Hosting,
            Self::Best | Self::Replay | Self::PlayReplay => Section::ByGhost,
        }
    }
}

impl Form {
    fn new(context: &Context) -> Self {
        let last = &context.profile.settings().last_join;
        let name =
            if last.name.is_empty() { usual_name(&**context.host()) } else { last.name.clone() };
        Self {
            code: TextBox::new("", LONGEST_CODE),
            name: TextBox::new(&name, race::MAX_NAME_LENGTH),
            address: TextBox::new(&last.address, LONGEST_ADDRESS),
            room: TextBox::new("", RoomCode::MAX_LENGTH),
            listen: TextBox::new(EVERY_ADDRESS, LONGEST_ADDRESS),
            replay: TextBox::new("", LONGEST_ADDRESS),
            allows_guessing: false,
        }
    }
}

/// Starts what a code, or the command line, asks for.
pub(super) fn launch(launch: Launch, cx: &mut InputContext<'_>) -> Next {
    match launch {
        Launch::Level(level) => cx.start(NewGame::Level(level)),
        Launch::Board(board, rules) => cx.start(NewGame::Board(board, rules)),
        Launch::Ghost(log) => cx.start(NewGame::Ghost(log)),
        Launch::Watch(log) => PastGameScreen::replay(log, cx.context),
    }
}

impl RaceForm {
    pub(super) fn open(level: usize, cx: &mut InputContext<'_>) -> Next {
        let form = cx.take_draft().unwrap_or_else(|| Form::new(cx.context));
        Next::open_list(Self {
            form,
            level,
            finding: Task::default(),
            connecting: Task::default(),
            attempt: Attempt::None,
        })
    }

    fn level<'a>(&self, context: &'a Context) -> &'a Level {
        let levels = &context.level_list().levels;
        &levels[self.level % levels.len()]
    }

    fn play_code(&self, cx: &mut InputContext<'_>) -> Result<Next, String> {
        if self.form.code.text().trim().is_empty() {
            return Err(say!(cx.words(), "race-needs-code"));
        }
        Ok(launch(cx.words().read_board(self.form.code.text())?, cx))
    }

    fn join(&mut self, context: &Context) -> Result<(), String> {
        let (form, words) = (&self.form, context.words());
        if form.address.text().trim().is_empty() {
            return Err(say!(words, "race-needs-address"));
        }
        let room: RoomCode =
            form.room.text().parse().map_err(|error| words.race_error("", &error))?;
        let (address, name) = (form.address.text().to_owned(), form.name.text().to_owned());
        let attempt = Attempt::Joining { address: address.clone(), room: room.clone() };
        // One that is called off keeps its thread until it times out, so none is made twice.
        if self.connecting.is_running() && self.attempt == attempt {
            return Ok(());
        }
        self.attempt = attempt;
        self.connect(address.clone(), context, move |network| {
            Race::join(network, &address, room, &name)
        });
        Ok(())
    }

    fn host(&mut self, context: &Context) {
        let hosting = Hosting {
            name: self.form.name.text().into(),
            listen: self.form.listen.text().into(),
            allow_guessing: self.form.allows_guessing,
            ..Hosting::on(&**context.host(), self.level(context).clone())
        };
        self.attempt = Attempt::Hosting;
        self.connect(hosting.listen.clone(), context, |network| Race::host(network, hosting));
    }

    fn connect(
        &mut self,
        address: String,
        context: &Context,
        work: impl FnOnce(&dyn Network) -> Result<Race, race::Error> + Send + 'static,
    ) {
        if let Some(network) = context.host().network() {
            let work = move || work(&*network).map_err(|error| (address, error));
            self.connecting = Task::start(&**context.host(), Lane::Waiting, work);
        }
    }

    fn find_best_game(&mut self, context: &Context) {
        let level = self.level(context).clone();
        self.finding = context.session.autosave().read(move |store| best_game(store, level));
    }

    fn find_replay(&mut self, context: &Context) {
        let name = match self.form.replay.file_name() {
            "" => PathBuf::from("last"),
            name => PathBuf::from(name),
        };
        let store = context.session.autosave().store().clone();
        self.finding =
            Task::start(&**context.host(), Lane::Waiting, move || Some(find_game(&store, &name)));
    }
}

fn best_game(store: &Store, level: Level) -> Option<Result<Log, FindError>> {
    let levels = [level];
    let records = store.history().records_of(&levels, Level::rules);
    let (record, _) = records.iter().find(|(_, level)| level.is_some())?;
    Some(store.load(&record.best_times.first()?.id).map_err(FindError::Store))
}

impl List for RaceForm {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "race-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let host = cx.context.host();
        let mut rows = vec![Row::Heading(Section::ByCode), Row::Code, Row::PlayCode];
        if host.network().is_some() {
            rows.extend([
                Row::Heading(Section::Joining),
                Row::Name,
                Row::Address,
                Row::Room,
                Row::Join,
            ]);
            rows.extend([
                Row::Heading(Section::Hosting),
                Row::Level,
                Row::NoGuess,
                Row::Listen,
                Row::Host,
            ]);
        }
        rows.extend([Row::Heading(Section::ByGhost), Row::Best]);
        if host.opens_files() {
            rows.extend([Row::Replay, Row::PlayReplay]);
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Heading(_) => Role::Heading,
            Row::Code | Row::Address | Row::Room | Row::Listen => Role::Symbols,
            Row::Name | Row::Replay => Role::Words,
            Row::Level => Role::Stepper,
            Row::NoGuess => Role::Switch,
            Row::PlayCode | Row::Join | Row::Host | Row::Best | Row::PlayReplay => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let form = &self.form;
        let level = || cx.context.level_title(self.level(cx.context).name());
        match row {
            Row::Heading(section) => cx.caption(section.label()),
            Row::Code => cx.caption("race-code").value(form.code.shown()),
            Row::PlayCode => cx.caption("race-play-code"),
            Row::Name => cx.caption("race-name").value(form.name.shown()),
            Row::Address => cx.caption("race-address").value(form.address.shown()),
            Row::Room => cx.caption("race-room").value(form.room.shown()),
            Row::Join => cx.caption("race-join"),
            Row::Level => cx.caption("race-level").value(level()),
            Row::NoGuess => cx.caption("custom-no-guess").on(!form.allows_guessing),
            Row::Listen => cx.caption("race-listen").value(form.listen.shown()),
            Row::Host => cx.caption("race-host"),
            Row::Best => cx.caption("race-best").value(level()),
            Row::Replay => cx.caption("race-replay").value(form.replay.shown()),
            Row::PlayReplay => cx.caption("race-play-replay"),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        if let Some(row) = focused {
            view.panel.push(Item::Note(
                cx.line(Tone::Plain, &format!("{}-explained", row.section().label())),
            ));
        }
        view.message.push(cx.line(Tone::Dim, if self.is_busy() { "loading" } else { "race-keys" }));
        if cx.abilities().paste {
            view.buttons.push(cx.button_for(
                Handle(Meaning::Paste),
                "button-paste",
                "Ctrl+V".into(),
            ));
        }
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Code | Row::PlayCode => match self.play_code(cx) {
                Ok(next) => return next,
                Err(problem) => cx.tell(Tone::Bad, problem),
            },
            Row::Name | Row::Address | Row::Room | Row::Join => {
                if let Err(problem) = self.join(cx.context) {
                    cx.tell(Tone::Bad, problem);
                }
            }
            Row::NoGuess => self.form.allows_guessing = !self.form.allows_guessing,
            Row::Listen | Row::Host => self.host(cx.context),
            Row::Best => self.find_best_game(cx.context),
            Row::Replay | Row::PlayReplay => self.find_replay(cx.context),
            Row::Heading(_) | Row::Level => {}
        }
        Next::Stay
    }

    fn step(&mut self, _: Row, by: isize, cx: &mut InputContext<'_>) {
        let count = cx.context.level_list().levels.len();
        self.level = (self.level + count).saturating_add_signed(by) % count;
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        let form = &mut self.form;
        match row {
            Row::Code => Some(&mut form.code),
            Row::Name => Some(&mut form.name),
            Row::Address => Some(&mut form.address),
            Row::Room => Some(&mut form.room),
            Row::Listen => Some(&mut form.listen),
            Row::Replay => Some(&mut form.replay),
            _ => None,
        }
    }

    /// A host's whole invitation may be pasted as the address.
    fn pasted(&mut self) {
        let pasted = self.form.address.text().to_owned();
        if let [.., address, "--room", room] = Vec::from_iter(pasted.split_whitespace())[..] {
            self.form.address.set(address);
            self.form.room.set(room);
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        match self.finding.take() {
            Some(Some(Ok(log))) => return cx.start(NewGame::Ghost(log)),
            Some(Some(Err(error))) => cx.tell(Tone::Bad, cx.words().find_error(&error)),
            Some(None) => cx.tell(Tone::Bad, say!(cx.words(), "race-no-best")),
            None => {}
        }
        match self.connecting.take() {
            Some(Ok(race)) => return cx.run(Command::EnterRace(Box::new(race))),
            Some(Err((address, error))) => {
                cx.tell(Tone::Bad, cx.words().race_error(&address, &error))
            }
            None => {}
        }
        Next::Stay
    }

    /// A room opens at once, unless a name is slow to look up. Esc then gives up.
    fn defers(&self, input: &Input) -> bool {
        self.attempt == Attempt::Hosting
            && self.connecting.is_running()
            && *input != Input::Key(Key::Esc)
    }

    fn is_busy(&self) -> bool {
        self.finding.is_running() || self.connecting.is_running()
    }

    fn close(mut self, cx: &mut InputContext<'_>) {
        if let Some(Ok(race)) = self.connecting.take() {
            cx.context.session.close_race(race);
        }
        cx.keep_draft(self.form);
    }
}
