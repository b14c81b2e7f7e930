//! The ghost, or the other players, beside the board.

use race::{Player, Status};
use session::{Play, RaceStatus};
use view::{Item, Line, Tone};

use crate::{screens::shell::ViewContext, words::say};

/// The race that the game in hand is a board of.
fn race_of(cx: ViewContext<'_>) -> Option<&RaceStatus> {
    cx.session().race_board().and(cx.session().race())
}

/// The meters of the racers or the ghost, or `None` for a game that is played alone.
pub(super) fn panel(play: &Play, cx: ViewContext<'_>) -> Option<Vec<Item>> {
    let Some(race) = race_of(cx) else { return ghost_panel(play, cx) };
    let racers = race.room.players.iter().filter(|player| player.status != Status::Waiting);
    Some(racers.map(|player| racer_meter(race, player, cx)).collect())
}

fn racer_meter(race: &RaceStatus, player: &Player, cx: ViewContext<'_>) -> Item {
    let tone = if player.status == Status::Cleared {
        Tone::Good
    } else if player.status == Status::Lost {
        Tone::Bad
    } else if player.seat == race.seat {
        Tone::Plain
    } else {
        Tone::Dim
    };
    Item::Meter {
        label: player.name.clone(),
        value: cx.words().standing(&race.room, player),
        filled: share(player.solved as usize, race.room.bbbv as usize),
        tone,
    }
}

fn ghost_panel(play: &Play, cx: ViewContext<'_>) -> Option<Vec<Item>> {
    let words = cx.words();
    let ghost = play.ghost()?;
    let now = cx.session().now();
    let meter = |label, solved, tone| {
        let value = format!("{solved}/{}", ghost.bbbv());
        Item::Meter { label, value, filled: share(solved, ghost.bbbv()), tone }
    };
    let name = if ghost.name.is_empty() { say!(words, "ghost") } else { ghost.name.clone() };
    let mut panel = vec![
        meter(say!(words, "you"), ghost.solved_by_player, Tone::Plain),
        meter(name, ghost.solved_by(play.time_ms(now)), Tone::Dim),
    ];
    panel.extend(words.ghost_lead(play, now).map(Item::Note));
    Some(panel)
}

fn share(solved: usize, bbbv: usize) -> f32 {
    (solved as f32 / bbbv.max(1) as f32).min(1.0)
}

/// Who has won, and whether the host has left.
pub(super) fn race_news(cx: ViewContext<'_>) -> Option<Line> {
    let words = cx.words();
    let race = race_of(cx)?;
    let mut sentences = Vec::from_iter(race.winner().map(|winner| words.winner(winner)));
    if race.has_no_winner() {
        sentences.push(say!(words, "race-no-winner"));
    }
    if race.me().is_some_and(|me| me.ready) && !race.has_host_left {
        sentences.push(say!(words, "race-you-are-ready"));
    }
    if race.has_host_left {
        sentences.push(words.host_left(cx.session().can_finish_round()));
    }
    (!sentences.is_empty()).then(|| Tone::Plain.line(words.passage(sentences)))
}
