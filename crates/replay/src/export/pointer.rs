//! Turns any game into the mouse events that would have played it in a competitive client.

use engine::{
    Button::{Left, Right},
    Effect, GestureRules, Move,
    Signal::{self, Press, Release},
};

use crate::{Act, Event, Log, Playback, Spot, import::MOUSE};

/// Returns the same game under the classic rules, with nothing but presses, releases and motion.
pub(super) fn classic(log: &Log) -> Log {
    let mut classic = log.clone();
    classic.rules = log.rules.clone().with_classic_moves();
    classic.gestures = GestureRules::CLASSIC;
    let is_classic = log.rules == classic.rules && log.gestures == classic.gestures;
    let recorded = if is_classic { as_recorded(log) } else { None };
    classic.events = recorded.unwrap_or_else(|| from_moves(log));

    // Other readers take the last event for the end of the game.
    let mut playback = Playback::start(&classic);
    classic.events.retain(|&event| {
        let goes_on = !playback.game().state().is_over();
        playback.apply(event);
        goes_on
    });
    classic
}

/// Returns the events as they were recorded, unless one would mean something else in another format.
fn as_recorded(log: &Log) -> Option<Vec<Event>> {
    let mut playback = Playback::start(log);
    let mut events = Vec::new();
    for &event in &log.events {
        let Act::Input(signal, spot) = event.act else { return None };
        let is_up = |&button: &_| !playback.gestures().is_held(button);
        let signals = match signal {
            Press(_) | Release(_) | Signal::Motion => vec![signal],
            Signal::PressBoth => [Left, Right].into_iter().filter(is_up).map(Press).collect(),
            Signal::Flag if [Left, Right].iter().all(is_up) => vec![Press(Right), Release(Right)],
            _ => return None,
        };
        events.extend(
            signals.into_iter().map(|signal| Event { act: Act::Input(signal, spot), ..event }),
        );
        playback.apply(event);
    }
    Some(events)
}

/// Returns each move as its plainest gesture, with the pointer's path between the moves.
fn from_moves(log: &Log) -> Vec<Event> {
    let mut events = Vec::new();
    let board = log.rules.topology();
    let mut playback = Playback::start(log);
    for &recorded in &log.events {
        if matches!(recorded.act, Act::Input(Signal::Motion, _)) {
            events.push(recorded);
        }
        let Some((made, effect)) = playback.apply(recorded) else { continue };
        let signals: &[Signal] = match (made, effect) {
            (_, Effect::Unmarked | Effect::LastFlagRefused) => &[],
            (Move::Open(_), _) => &[Press(Left), Release(Left)],
            (Move::Flag(_) | Move::Mark(_), _) => &[Press(Right), Release(Right)],
            (Move::Chord(_), _) => &[Press(Left), Press(Right), Release(Left), Release(Right)],
        };
        let spot = match recorded.act {
            Act::Input(_, spot) if spot.cell(board) == Some(made.cell()) => spot,
            _ => Spot::of(board, Some(made.cell())),
        };
        let event = |&signal| Event { act: Act::Input(signal, spot), ..recorded };
        events.extend(signals.iter().map(event));
    }
    // An unfinished game's clock ran on after its last move.
    let end_ms = playback.time_ms();
    if let Some(&Event { time_ms, act: Act::Input(_, spot) }) = events.last()
        && time_ms < end_ms
    {
        events.push(Event { time_ms: end_ms, act: Act::Input(Signal::Motion, spot) });
    }
    events
}

pub(super) struct MouseEvent {
    pub(super) time_ms: u64,
    /// The event's index in [`MOUSE`].
    pub(super) kind: usize,
    pub(super) spot: Spot,
}

pub(super) fn events(classic: &Log) -> impl Iterator<Item = MouseEvent> + '_ {
    classic.events.iter().filter_map(|event| {
        let Act::Input(signal, spot) = event.act else { return None };
        let kind = MOUSE.iter().position(|&(_, known)| known == signal)?;
        Some(MouseEvent { time_ms: event.time_ms, kind, spot })
    })
}
