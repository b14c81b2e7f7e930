//! A live race's room: who is in, the countdown, and the standings.

use race::Phase;

use super::{RaceAction, Screen};
use crate::{
    App,
    action::Action,
    keymap::Command,
    racing::Race,
    view::{Item, Row, Tone, View},
    words::say,
};

impl App {
    fn join_command(race: &Race) -> String {
        format!("lovesweeper race join {} --room {}", race.link.addresses()[0], race.code)
    }

    pub(crate) fn invitation(&self, race: &Race) -> String {
        say!(self.words(), "race-invitation", command = Self::join_command(race))
    }

    pub(crate) fn lobby_command(&mut self, command: Command) {
        match command {
            Command::New | Command::Deal => self.next_round(),
            Command::Copy => self.copy(self.race.as_ref().map(Self::join_command)),
            _ => {}
        }
    }

    /// Each player's name, and how they stand.
    pub(crate) fn standings(&self, race: &Race) -> Vec<(String, String)> {
        let (words, room) = (self.words(), &race.room);
        let line = |player: &race::Player| {
            let name = if player.seat == race.link.seat() {
                say!(words, "race-you", name = player.name.as_str())
            } else {
                player.name.clone()
            };
            let wins = (room.round > 0).then(|| say!(words, "standing-wins", score = player.score));
            let standing = if player.ready {
                say!(words, "standing-ready")
            } else {
                self.standing(room, player)
            };
            (name, words.list([standing].into_iter().chain(wins)))
        };
        room.standings().into_iter().map(line).collect()
    }

    pub(super) fn lobby_view(&self, race: &Race) -> View<'_> {
        let (words, room, is_host) = (self.words(), &race.room, race.link.is_host());
        let has_board =
            self.play.as_ref().is_some_and(|play| play.log.origin == replay::Origin::Race);
        let is_counting = matches!(room.phase, Phase::Countdown(_));
        let next = match (is_host, room.round) {
            (true, 0) => "race-start",
            (true, _) => "button-rematch",
            (false, _) => "race-ready",
        };
        let has_asked = room.player(race.link.seat()).is_some_and(|me| me.ready);
        let offers = [
            (
                race.is_between_rounds() && !race.host_left && !has_asked,
                next,
                Action::Race(RaceAction::NextRound),
            ),
            (has_board && !is_counting, "race-to-board", Action::Go(Screen::Game)),
            (
                is_host && room.phase == Phase::Racing,
                "race-stop",
                Action::Race(RaceAction::StopRound),
            ),
        ];
        let offered = offers.into_iter().filter(|(offered, ..)| *offered);
        let mut rows: Vec<Row> =
            offered.map(|(_, label, action)| Row::link(say!(words, label), action)).collect();
        rows.push(Row::heading(match room.round {
            0 => say!(words, "race-players"),
            round => say!(words, "race-round", round = round),
        }));
        rows.extend(
            self.standings(race)
                .into_iter()
                .map(|(name, standing)| Row::text(name).value(standing)),
        );
        // It is last, so that no Enter that was meant for the board lands on it.
        rows.push(Row::link(say!(words, "race-leave"), Action::Race(RaceAction::Leave)));

        let status = match room.phase {
            _ if race.host_left => Tone::Bad.line(self.host_left()),
            Phase::Countdown(seconds) => {
                Tone::Good.line(say!(words, "race-countdown", seconds = seconds))
            }
            _ if race.is_dealing() => Tone::Dim.line(say!(words, "thinking")),
            Phase::Lobby => Tone::Plain
                .line(say!(words, if is_host { "race-wait-guests" } else { "race-wait-host" })),
            _ => Tone::Plain
                .line(self.winner_sentence(room).unwrap_or_else(|| say!(words, "race-under-way"))),
        };
        let title = if is_counting {
            status.text.clone()
        } else {
            say!(words, "lobby-title", level = self.title_of(&room.level))
        };
        let mut view = self.page_view(title, rows);
        view.message.push(status);
        if !race.host_left {
            view.message.push(Tone::Dim.line(self.invitation(race)));
            view.panel = vec![
                self.fact("race-room", &race.code),
                Item::Note(Tone::Dim.line(say!(words, "race-address"))),
            ];
            view.panel.extend(
                race.link
                    .addresses()
                    .iter()
                    .take(4)
                    .map(|address| Item::Heading(Tone::Plain.line(address.to_string()))),
            );
            view.buttons.insert(0, self.labelled(Command::Copy, "button-invite"));
        }
        view
    }
}
