//! The form that opens a room.

use race::check_raceable;
use session::{EVERY_ADDRESS, Hosting, Race, rules_for_racing};
use view::{Icon, Tone, View};

use super::{LONGEST_ADDRESS, LevelChoice, connecting::Connecting, name_box};
use crate::{
    screens::shell::{
        Activity, Caption, Deferred, InputContext, List, ListEvent, Next, Role, TextBox,
        ViewContext,
    },
    words::{ShownRules, say},
};

pub(super) struct HostForm {
    level: LevelChoice,
    draft: Draft,
    connecting: Connecting,
}

#[derive(Clone)]
struct Draft {
    name: TextBox,
    listen: TextBox,
    allows_guessing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Level,
    NoGuess,
    Name,
    Listen,
    Host,
}

impl HostForm {
    pub(super) fn open(level: LevelChoice, cx: &mut InputContext<'_>) -> Next {
        let draft = cx.take_draft().unwrap_or_else(|| Draft {
            name: name_box(cx.context),
            listen: TextBox::new(EVERY_ADDRESS, LONGEST_ADDRESS),
            allows_guessing: false,
        });
        Next::open_list(Self { level, draft, connecting: Connecting::default() })
    }

    fn host(&mut self, cx: &InputContext<'_>) {
        let level = self.level.level(cx.context);
        if check_raceable(level.rules()).is_err() {
            // The form shows the reason already.
            return;
        }
        let hosting = Hosting {
            name: self.draft.name.text().into(),
            listen: self.draft.listen.text().into(),
            allow_guessing: self.draft.allows_guessing,
            ..Hosting::on(&**cx.context.host(), level.clone())
        };
        let phones = cx.context.phones.clone();
        self.connecting = Connecting::start(hosting.listen.clone(), cx.context, move |network| {
            Race::host(network, phones.as_deref(), hosting)
        });
    }
}

impl List for HostForm {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "race-hosting")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Level, Row::NoGuess, Row::Name, Row::Listen, Row::Host]
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Level => Role::Stepper,
            Row::NoGuess => Role::Switch,
            Row::Name => Role::Words,
            Row::Listen => Role::Symbols,
            Row::Host => Role::Primary,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Level => self.level.caption(cx),
            Row::NoGuess => cx.caption("custom-no-guess").on(!self.draft.allows_guessing),
            Row::Name => cx.caption("race-name").value(self.draft.name.shown()),
            Row::Listen => cx.caption("race-listen").value(self.draft.listen.shown()),
            Row::Host => cx.caption("race-host").icon(Icon::Host),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let level = self.level.level(cx.context);
        if let Err(reason) = check_raceable(level.rules()) {
            view.panel = cx.level_panel(level.rules());
            view.message.push(Tone::Bad.line(cx.words().unraceable(reason)));
            return;
        }
        let rules = rules_for_racing(level, self.draft.allows_guessing);
        view.panel = cx.level_panel(ShownRules::of_laid_board(&rules));
        view.message.push(match focused {
            _ if self.connecting.is_under_way() => cx.line(Tone::Dim, "loading"),
            Some(Row::Listen) => cx.line(Tone::Plain, "race-listen-explained"),
            _ => cx.line(Tone::Plain, "race-hosting-explained"),
        });
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        match row {
            Row::Name => Some(&mut self.draft.name),
            Row::Listen => Some(&mut self.draft.listen),
            Row::Level | Row::NoGuess | Row::Host => None,
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::NoGuess) => {
                self.draft.allows_guessing = !self.draft.allows_guessing;
            }
            ListEvent::Activate(_) => self.host(cx),
            ListEvent::Step(_, by) => self.level.step(by, cx.context),
            ListEvent::Poll => self.connecting.poll(cx),
            ListEvent::Closed => {
                self.connecting.call_off(cx);
                cx.keep_draft(self.draft.clone());
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        let is_busy = self.connecting.is_under_way();
        // A room opens at once, unless a name is slow to look up. Esc then gives up.
        let deferred = if is_busy { Deferred::AllButEsc } else { Deferred::Nothing };
        Activity { is_busy, deferred, ..Activity::default() }
    }
}
