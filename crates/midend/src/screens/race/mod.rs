//! Racing. One question comes first: host, join, a friend's code, or a ghost?

mod code;
mod connecting;
mod countdown;
mod ghost;
mod host;
mod join;
mod lobby;
mod phone_join;
mod steps;

pub(super) use countdown::Countdown;
pub(super) use join::JoinForm;
use levels::Level;
pub(super) use lobby::Lobby;
pub(super) use phone_join::PhoneJoinScreen;
use session::usual_name;
pub(super) use steps::attempt;
use view::{Arrangement, Card, CardStyle, Icon, Tone, View};

use super::shell::{
    Caption, Extra, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext,
};
use crate::{context::Context, words::say};

const LONGEST_ADDRESS: usize = 1000;

pub(super) struct RaceQuestion {
    level: LevelChoice,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Way {
    Host,
    Join,
    Code,
    Ghost,
}

/// A place in the list of levels. The place wraps round, since the list may grow shorter.
#[derive(Clone, Copy)]
struct LevelChoice(usize);

impl LevelChoice {
    fn place(self, context: &Context) -> usize {
        self.0 % context.level_list().levels.len()
    }

    fn level(self, context: &Context) -> &Level {
        &context.level_list().levels[self.place(context)]
    }

    fn caption(self, cx: ViewContext<'_>) -> Caption {
        cx.caption("race-level").value(cx.context.level_title(self.level(cx.context).name()))
    }

    fn step(&mut self, by: isize, context: &Context) {
        self.0 =
            (self.place(context) + context.level_list().levels.len()).saturating_add_signed(by);
    }
}

/// Makes the box for the player's name, which starts with the name that was last raced under, or
/// else the login name.
fn name_box(context: &Context) -> TextBox {
    let last = &context.profile.settings().last_join.name;
    let name = if last.is_empty() { usual_name(&**context.host()) } else { last.clone() };
    TextBox::new(&name, race::MAX_NAME_LENGTH)
}

impl RaceQuestion {
    /// Hosting and ghosts start from `level`, if it is listed.
    pub(super) fn open(level: &Level, context: &Context) -> Next {
        let place = context.level_list().levels.iter().position(|listed| listed == level);
        Next::open_list(Self { level: LevelChoice(place.unwrap_or(0)) })
    }
}

impl List for RaceQuestion {
    type Row = Way;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Cards(CardStyle::Choices)
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "race-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Way> {
        match cx.context.host().network() {
            Some(_) => vec![Way::Host, Way::Join, Way::Code, Way::Ghost],
            None => vec![Way::Code, Way::Ghost],
        }
    }

    fn role(_: Way) -> Role {
        Role::Link
    }

    fn caption(&self, way: Way, cx: ViewContext<'_>) -> Caption {
        let (label, icon) = match way {
            Way::Host => ("race-hosting", Icon::Host),
            Way::Join => ("race-joining", Icon::Join),
            Way::Code => ("race-by-code", Icon::Code),
            Way::Ghost => ("race-by-ghost", Icon::Ghost),
        };
        let detail = say!(cx.words(), &format!("{label}-in-short"));
        cx.caption(label).icon(icon).detail(detail).extra(Extra::Card(Card::default()))
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Way>, cx: ViewContext<'_>) {
        view.subtitle = say!(cx.words(), "race-question");
        if cx.context.host().network().is_none() {
            view.message.push(cx.line(Tone::Dim, "race-live-elsewhere"));
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Way>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Way::Host) => host::HostForm::open(self.level, cx),
            ListEvent::Activate(Way::Join) => JoinForm::open(cx),
            ListEvent::Activate(Way::Code) => code::CodeForm::open(cx),
            ListEvent::Activate(Way::Ghost) => ghost::GhostForm::open(self.level),
            _ => Next::Unhandled,
        }
    }
}
