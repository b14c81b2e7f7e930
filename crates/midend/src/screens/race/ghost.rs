//! The form that chooses a ghost.

use std::path::PathBuf;

use replay::Log;
use session::{
    FindError, NewGame, TimedWin, find_game, games_named,
    host::{Lane, Task},
};
use view::{Icon, Tone, View};

use super::{LONGEST_ADDRESS, LevelChoice};
use crate::{
    context::Context,
    screens::shell::{Caption, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext},
    words::{ShownRules, say},
};

pub(super) struct GhostForm {
    level: LevelChoice,
    replay: TextBox,
    finding: Task<Result<Log, FindError>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Level,
    Best,
    NoBest,
    OtherHeading,
    Last,
    Replay,
    PlayReplay,
}

impl GhostForm {
    pub(super) fn open(level: LevelChoice) -> Next {
        Next::open_list(Self {
            level,
            replay: TextBox::new("", LONGEST_ADDRESS),
            finding: Task::default(),
        })
    }

    fn best<'a>(&self, context: &'a Context) -> Option<&'a TimedWin> {
        context.session.autosave().fastest(context.levels.key(self.level.place(context)))
    }

    fn find(&mut self, name: PathBuf, context: &Context) {
        let store = context.session.autosave().store().clone();
        let games = games_named(&name);
        let find = move || find_game(&store, &name);
        self.finding = Task::start_reading(&**context.host(), Lane::Waiting, games, find);
    }
}

impl List for GhostForm {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "race-by-ghost")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let best = if self.best(cx.context).is_some() { Row::Best } else { Row::NoBest };
        let mut rows = vec![Row::Level, best, Row::OtherHeading, Row::Last];
        if cx.context.host().opens_files() {
            rows.extend([Row::Replay, Row::PlayReplay]);
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Level => Role::Stepper,
            Row::Best => Role::Primary,
            Row::NoBest => Role::Label,
            Row::OtherHeading => Role::Heading,
            Row::Last | Row::PlayReplay => Role::Link,
            Row::Replay => Role::Words,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Level => self.level.caption(cx),
            Row::Best => {
                let time = self.best(cx.context).map(|best| cx.words().time(best.time_ms));
                Caption::new(say!(cx.words(), "race-best", time = time.unwrap_or_default()))
                    .icon(Icon::Ghost)
            }
            Row::NoBest => cx.caption("race-no-best").tone(Tone::Dim),
            Row::OtherHeading => cx.caption("race-other-ghost"),
            Row::Last => cx.caption("race-last"),
            Row::Replay => cx.caption("race-replay").value(self.replay.shown()),
            Row::PlayReplay => cx.caption("race-play-replay"),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let rules = self.level.level(cx.context).rules();
        view.panel = cx.level_panel(ShownRules::of_laid_board(rules));
        view.message.push(match focused {
            _ if self.finding.is_running() => cx.line(Tone::Dim, "loading"),
            Some(Row::Replay | Row::PlayReplay) => cx.line(Tone::Plain, "race-replay-explained"),
            _ => cx.line(Tone::Plain, "race-by-ghost-explained"),
        });
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        (row == Row::Replay).then_some(&mut self.replay)
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Best) => match self.best(cx.context) {
                Some(best) => self.find(PathBuf::from(&best.id), cx.context),
                None => cx.tell(Tone::Bad, say!(cx.words(), "race-no-best")),
            },
            ListEvent::Activate(Row::Last) => self.find(PathBuf::from("last"), cx.context),
            ListEvent::Activate(Row::Replay | Row::PlayReplay) => match self.replay.file_name() {
                "" => cx.tell(Tone::Bad, say!(cx.words(), "race-replay-explained")),
                name => self.find(PathBuf::from(name), cx.context),
            },
            ListEvent::Step(_, by) => self.level.step(by, cx.context),
            ListEvent::Poll => match self.finding.take() {
                Some(Ok(log)) => return cx.start(NewGame::Ghost(log)),
                Some(Err(error)) => cx.tell(Tone::Bad, cx.words().find_error(&error)),
                None => {}
            },
            _ => return Next::Unhandled,
        }
        Next::Stay
    }
}
