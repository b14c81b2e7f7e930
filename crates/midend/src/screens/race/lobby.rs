//! A live race's room: who is in, the countdown, and the standings.

use race::{Phase, Status, check_raceable};
use session::{Command, HasGame, PhoneAccess, RaceStatus, RaceStep};
use view::{Action, Headline, Icon, Item, Line, QrCode, Tone, View};

use super::attempt;
use crate::{
    context::Context,
    profile::settings::LastJoin,
    screens::{
        game::GameScreen,
        shell::{Caption, Extra, InputContext, List, ListEvent, Next, Role, ViewContext},
    },
    words::say,
};

pub(in crate::screens) struct Lobby {
    /// The state of the race at the last poll.
    race: RaceStatus,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Row {
    NextRound,
    ToBoard(HasGame),
    StopRound,
    Level,
    /// The address that the invitation names, where this machine has several.
    Address,
    Waiting,
    Heading,
    /// A player, by their place in the standings.
    Player(usize),
    Leave,
}

impl Lobby {
    /// Opens the lobby, or stays where it is if there is no race.
    pub(in crate::screens) fn open(context: &Context) -> Next {
        let Some(race) = context.session.race() else { return Next::Stay };
        Next::open_list(Self { race: race.clone() })
    }

    fn status(&self, cx: ViewContext<'_>) -> Line {
        let words = cx.words();
        let race = &self.race;
        if race.has_host_left {
            Tone::Bad.line(words.host_left(cx.session().can_finish_round()))
        } else if let Phase::Countdown(seconds) = race.room.phase {
            Tone::Good.line(words.countdown(seconds))
        } else if race.is_dealing {
            cx.line(Tone::Dim, "thinking")
        } else if race.has_no_winner() {
            cx.line(Tone::Plain, "race-no-winner")
        } else if race.room.phase == Phase::Lobby {
            cx.line(Tone::Plain, if race.is_host { "race-wait-guests" } else { "race-wait-host" })
        } else if let Some(winner) = race.winner() {
            Tone::Plain.line(words.winner(winner))
        } else if race.is_sitting_out() {
            cx.line(Tone::Plain, "race-plays-next")
        } else {
            cx.line(Tone::Plain, "race-under-way")
        }
    }

    /// A link serves more guests than a command does, if the room has one.
    fn invitation_to_copy(&self) -> String {
        match self.race.browser_invitation() {
            Some(invitation) => invitation.link(),
            None => self.race.invitation().command(),
        }
    }

    /// Stores the address and the name for the next race. The lobby does this because every way
    /// into a room leads to it, even the command line's.
    fn remember_joining(&self, context: &mut Context) {
        let Some((address, name)) = &self.race.joined_with else { return };
        let last = &context.profile.settings().last_join;
        if last.address != *address || last.name != *name {
            let last_join = LastJoin { address: address.clone(), name: name.clone() };
            context.change_settings(|settings| settings.last_join = last_join);
        }
    }

    fn step_level(&self, by: isize, cx: &mut InputContext<'_>) {
        let listed = &cx.context.level_list().levels;
        let levels =
            Vec::from_iter(listed.iter().filter(|level| check_raceable(level.rules()).is_ok()));
        // A level from the command line is in no list, and any step leads to the first that is.
        let place = match levels.iter().position(|level| level.name() == self.race.level()) {
            Some(place) => (place + levels.len()).saturating_add_signed(by) % levels.len(),
            None => 0,
        };
        if let Some(&level) = levels.get(place) {
            cx.send(Command::SetRaceLevel(level.clone()));
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) {
        if let Some(race) = cx.context.session.race().filter(|&race| *race != self.race) {
            self.race = race.clone();
            cx.redraw();
        }
        self.remember_joining(cx.context);
    }
}

impl List for Lobby {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        if self.race.is_counting_down() {
            return self.status(cx).text;
        }
        say!(cx.words(), "lobby-title", level = cx.context.level_title(self.race.level()))
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let race = &self.race;
        let mut rows = Vec::new();
        let has_asked = race.me().is_some_and(|me| me.ready);
        if race.is_between_rounds() && !race.has_host_left && !has_asked {
            rows.push(Row::NextRound);
        }
        let is_shut_out = cx.context.is_visiting && race.has_host_left;
        if let Some(game) = cx.session().race_board()
            && !race.is_counting_down()
            && !is_shut_out
        {
            rows.push(Row::ToBoard(game));
        }
        // With nothing to do but wait, the focus rests here, and not on a way out.
        if rows.is_empty() && !race.has_host_left {
            rows.push(Row::Waiting);
        }
        rows.push(Row::Heading);
        rows.extend((0..race.room.players.len()).map(Row::Player));
        if race.is_host && race.is_between_rounds() {
            rows.push(Row::Level);
            if race.addresses.len() > 1 {
                rows.push(Row::Address);
            }
        }
        if race.is_host && (race.room.phase == Phase::Racing || !race.is_between_rounds()) {
            rows.push(Row::StopRound);
        }
        // Leave is last, so that no Enter that was meant for the board lands on it.
        rows.push(Row::Leave);
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::NextRound => Role::Primary,
            Row::ToBoard(_) | Row::StopRound | Row::Leave => Role::Link,
            Row::Level | Row::Address => Role::Stepper,
            Row::Waiting => Role::Text,
            Row::Heading => Role::Heading,
            Row::Player(_) => Role::Label,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let race = &self.race;
        let round = self.race.room.round;
        match row {
            Row::NextRound if !race.is_host => cx.caption("race-ready").icon(Icon::Play),
            Row::NextRound => cx
                .caption(if round == 0 { "race-start" } else { "button-rematch" })
                .icon(Icon::Play),
            Row::ToBoard(_) => cx.caption("race-to-board").icon(Icon::Back),
            Row::StopRound => cx.caption("race-stop").icon(Icon::Pause),
            Row::Level => cx.caption("race-level").value(cx.context.level_title(race.level())),
            Row::Address => cx.caption("race-address").value(race.addresses[0].ip().to_string()),
            Row::Waiting => cx.caption("race-waiting"),
            Row::Heading if round == 0 => cx.caption("race-players"),
            Row::Heading => Caption::new(say!(cx.words(), "race-round", round = round)),
            Row::Player(place) => {
                let player = race.room.standings()[place].player;
                let (name, standing) = cx.words().place_in_race(race, player);
                let is_winner = race.room.winner == Some(player.seat);
                let solved = (player.solved as f32 / race.room.bbbv.max(1) as f32).min(1.0);
                Caption {
                    icon: is_winner.then_some(Icon::Records),
                    extra: if player.status == Status::Waiting {
                        Extra::None
                    } else {
                        Extra::Bar(solved)
                    },
                    tone: if is_winner { Tone::Good } else { Tone::Plain },
                    ..Caption::new(name).value(standing)
                }
            }
            Row::Leave => cx.caption("race-leave").icon(Icon::Quit),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let race = &self.race;
        // A phone's page has a banner of its own for a room that has closed.
        let is_announced = cx.context.is_visiting && race.has_host_left;
        if focused == Some(Row::Address) {
            view.message.push(cx.line(Tone::Plain, "race-address-explained"));
        } else if !is_announced {
            view.message.push(self.status(cx));
        }
        if cx.context.is_visiting {
            view.buttons.extend([Action::Help, Action::Settings].map(|one| cx.usual_button(one)));
            return;
        }
        if race.has_host_left {
            return;
        }
        view.message.push(Tone::Dim.line(cx.words().invitation(race)));
        view.message.extend(cx.words().phone_invitation(race).map(|text| Tone::Dim.line(text)));
        if let Some(PhoneAccess::Open { invitation, qr_code: Some(rows) }) = &race.phones {
            let caption = say!(cx.words(), "race-scan");
            view.qr_code = Some(QrCode { caption, url: invitation.link(), rows: rows.clone() });
        }
        view.headline = Some(Headline {
            caption: cx.line(Tone::Plain, "race-room"),
            figure: race.code.to_string(),
            unit: String::new(),
            notes: Vec::new(),
            is_festive: false,
        });
        view.panel.push(Item::Note(cx.line(Tone::Dim, "race-address")));
        let invitation = race.browser_invitation().cloned().unwrap_or_else(|| race.invitation());
        view.panel.push(Item::Heading(Tone::Plain.line(invitation.address)));
        if matches!(race.phones, Some(PhoneAccess::ThisMachineOnly(_))) {
            view.panel.push(Item::Note(cx.line(Tone::Plain, "race-this-machine-only")));
        }
        view.buttons.push(cx.button(Action::Copy, "button-invite"));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::NextRound)
            | ListEvent::Action(Action::New | Action::Deal, _) => {
                return attempt(RaceStep::NextRound, cx);
            }
            ListEvent::Activate(Row::ToBoard(game)) => {
                return GameScreen::over_lobby(game, cx.viewing());
            }
            ListEvent::Activate(Row::StopRound) => return attempt(RaceStep::StopRound, cx),
            ListEvent::Activate(Row::Leave) => return attempt(RaceStep::Leave, cx),
            ListEvent::Step(Row::Address, by) => cx.send(Command::StepRaceAddress(by)),
            ListEvent::Step(Row::Level, by) => self.step_level(by, cx),
            ListEvent::Action(Action::Copy, _) if !cx.context.is_visiting => {
                cx.copy(self.invitation_to_copy());
            }
            ListEvent::Poll => self.poll(cx),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }
}
