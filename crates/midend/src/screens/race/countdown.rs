//! The last seconds before a round, over its covered board.

use engine::Position;
use race::{Phase, Status};
use view::{Action, BoardView, Body, Icon, Item, Tone, View};

use crate::{
    context::Context,
    screens::shell::{InputContext, Next, Screen, ScreenEvent, ViewContext},
    words::say,
};

pub(in crate::screens) struct Countdown {
    title: String,
    board: Position,
    seconds: u8,
}

impl Countdown {
    /// A host need not send the board's outline. Without one, the lobby shows the countdown.
    pub(in crate::screens) fn open(context: &Context) -> Next {
        let Some(race) = context.session.race() else { return Next::Stay };
        let (Some(board), Phase::Countdown(seconds)) = (race.room.coming_board(), race.room.phase)
        else {
            return Next::Stay;
        };
        let listed = context.level_list().find(&race.room.level).map(|level| level.rules());
        let mines =
            listed.filter(|rules| *rules.topology() == board).map_or(0, |rules| rules.mines());
        let title = context.level_title(&race.room.level);
        Next::Open(Box::new(Self { title, board: Position::covered(board, mines), seconds }))
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let Some(race) = cx.context.session.race().filter(|race| !race.has_host_left) else {
            return Next::Close;
        };
        match race.room.phase {
            Phase::Countdown(seconds) => self.seconds = seconds,
            // The board itself comes a moment after the news.
            Phase::Racing if race.me().is_some_and(|me| me.status == Status::Playing) => {}
            _ => return Next::Close,
        }
        Next::Stay
    }
}

impl Screen for Countdown {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let words = cx.words();
        let mut board = BoardView::still(&self.board);
        board.clock = say!(words, "seconds", time = 0);
        board.countdown = Some(self.seconds);
        board.cover = Some(words.countdown(self.seconds));
        let mut view = cx.view(self.title.clone(), Body::Board(Box::new(board)));
        if let Some(race) = cx.session().race() {
            view.subtitle = say!(words, "race-round", round = race.room.round);
            let meter = |player: &race::Player| Item::Meter {
                label: player.name.clone(),
                value: if player.away { say!(words, "standing-away") } else { "0%".into() },
                filled: 0.0,
                tone: if player.seat == race.seat { Tone::Plain } else { Tone::Dim },
            };
            view.panel = race.room.players.iter().map(meter).collect();
        }
        view.message.push(cx.line(Tone::Plain, "race-get-ready"));
        view.buttons.push(cx.button(Action::Back, "button-standings").with_icon(Icon::List));
        view
    }

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ScreenEvent::Poll => self.poll(cx),
            _ => Next::Unhandled,
        }
    }
}
