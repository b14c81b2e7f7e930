//! This module reassembles the escape sequences that crossterm hands over as a run of keys.
//!
//! crossterm does not recognise the answer to a query about colours, and it breaks up a mouse report
//! that is split in transit or follows Alt+`[`. Left as keys, the letters of such a sequence would
//! plant flags and restart games.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use view::Rgb;

/// Asks the terminal for the colour of its background.
pub(crate) const BACKGROUND_QUERY: &str = "\x1b]11;?\x1b\\";
const BACKGROUND_REPLY: &str = "]11;";
const MOUSE_REPORT: &str = "[<";
const LONGEST_SEQUENCE: usize = 64;

/// How long a key that might begin a sequence waits for the next.
const BEGINNING_PATIENCE: Duration = Duration::from_millis(25);
/// How long to wait for the rest of a sequence, once its start is too odd to have been typed.
const ENDING_PATIENCE: Duration = Duration::from_secs(1);

/// An event with the time of its arrival, or the terminal's answer to [`BACKGROUND_QUERY`].
#[derive(Debug, PartialEq)]
pub(crate) enum Decoded {
    Event(Event, Instant),
    Background(Rgb),
}

/// Holds back keys for as long as they might be part of a sequence.
#[derive(Default)]
pub(crate) struct Sequences {
    held: Vec<(KeyEvent, Instant)>,
    /// The bytes that the held keys came from.
    text: String,
}

/// How far the held keys have got towards being a sequence.
enum Progress {
    /// The keys are ordinary ones.
    NotASequence,
    /// The keys could be the start of a sequence, or could have been typed.
    MayBegin,
    /// The keys are the start of a sequence.
    Begun,
    /// The keys are a whole sequence. It decodes to `None` if it is malformed or of no use.
    Whole(Option<Decoded>),
}

impl Sequences {
    /// Takes the next event, and returns whatever need not be held back any longer.
    pub(crate) fn push(&mut self, event: Event, at: Instant) -> Vec<Decoded> {
        let mut decoded = self.expire(at);
        let piece = event.as_key_event().and_then(|key| Some((key, bytes_of(key)?)));
        let Some((key, bytes)) = piece else {
            decoded.extend(self.release());
            decoded.push(Decoded::Event(event, at));
            return decoded;
        };

        // A key that does not continue the held ones may still begin a sequence of its own.
        if matches!(progress(&format!("{}{bytes}", self.text), at), Progress::NotASequence) {
            decoded.extend(self.release());
        }
        self.text.push_str(&bytes);
        self.held.push((key, at));
        match progress(&self.text, at) {
            Progress::MayBegin | Progress::Begun => {}
            Progress::NotASequence => decoded.extend(self.release()),
            Progress::Whole(whole) => {
                decoded.extend(whole);
                *self = Self::default();
            }
        }
        decoded
    }

    /// Returns when the held keys will have waited long enough, if there are any.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let &(_, last) = self.held.last()?;
        Some(last + if self.has_begun() { ENDING_PATIENCE } else { BEGINNING_PATIENCE })
    }

    /// Releases the held keys if their deadline has passed.
    pub(crate) fn expire(&mut self, now: Instant) -> Vec<Decoded> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.release()
        } else {
            Vec::new()
        }
    }

    fn has_begun(&self) -> bool {
        self.held.last().is_some_and(|&(_, at)| matches!(progress(&self.text, at), Progress::Begun))
    }

    /// Gives back the held keys, unless they are an unfinished sequence.
    fn release(&mut self) -> Vec<Decoded> {
        if self.has_begun() {
            log::warn!("dropped an unfinished sequence of {} bytes", self.text.len());
            self.held.clear();
        }
        let held = std::mem::take(self).held;
        held.into_iter().map(|(key, at)| Decoded::Event(Event::Key(key), at)).collect()
    }
}

/// Returns what the terminal must have sent for `key`, if that could be part of a sequence.
fn bytes_of(key: KeyEvent) -> Option<String> {
    if !key.is_press() {
        return None;
    }
    match (key.code, key.modifiers.difference(KeyModifiers::SHIFT)) {
        (KeyCode::Esc, KeyModifiers::NONE) => Some("\x1b".into()),
        (KeyCode::Char('g'), KeyModifiers::CONTROL) => Some("\x07".into()),
        (KeyCode::Char(symbol), KeyModifiers::NONE) => Some(symbol.into()),
        (KeyCode::Char(symbol), KeyModifiers::ALT) => Some(format!("\x1b{symbol}")),
        _ => None,
    }
}

fn progress(text: &str, at: Instant) -> Progress {
    // The Esc that begins a sequence may have been swallowed by the one before.
    let text = text.strip_prefix('\x1b').unwrap_or(text);
    if text.len() > LONGEST_SEQUENCE {
        Progress::NotASequence
    } else if let Some(rest) = text.strip_prefix(BACKGROUND_REPLY) {
        match rest.strip_suffix('\x07').or(rest.strip_suffix("\x1b\\")) {
            Some(colour) => Progress::Whole(background(colour).map(Decoded::Background)),
            None => Progress::Begun,
        }
    } else if let Some(rest) = text.strip_prefix(MOUSE_REPORT) {
        match rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';') {
            "" if rest.contains(';') => Progress::Begun,
            "" => Progress::MayBegin,
            "M" | "m" => {
                Progress::Whole(mouse(rest).map(|one| Decoded::Event(Event::Mouse(one), at)))
            }
            _ => Progress::NotASequence,
        }
    } else if BACKGROUND_REPLY.starts_with(text) || MOUSE_REPORT.starts_with(text) {
        Progress::MayBegin
    } else {
        Progress::NotASequence
    }
}

/// Parses a colour such as `rgb:ffff/f7f7/f8f8`, whose channels have one to four digits.
fn background(colour: &str) -> Option<Rgb> {
    let (_, channels) = colour.split_once(':')?;
    let mut channels = channels.split('/').map(|digits| {
        let value = u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        u8::try_from(u32::from(value) * 255 / ((1 << (4 * digits.len())) - 1)).ok()
    });
    Some(Rgb(channels.next()??, channels.next()??, channels.next()??))
}

/// Parses a mouse report such as `0;12;5M`. Only a click is kept, since more motion will follow.
fn mouse(report: &str) -> Option<MouseEvent> {
    let mut numbers =
        report.trim_end_matches(['M', 'm']).split(';').map(|number| number.parse::<u16>().ok());
    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let button = *buttons.get(usize::from(numbers.next()??))?;
    let kind = if report.ends_with('M') { MouseEventKind::Down } else { MouseEventKind::Up };
    Some(MouseEvent {
        kind: kind(button),
        column: numbers.next()??.checked_sub(1)?,
        row: numbers.next()??.checked_sub(1)?,
        modifiers: KeyModifiers::NONE,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks what `keys` decode to. In them, `~` is Esc alone, `^` gives the next key Alt, `!` is the
    /// bell, and `_` is a pause of 50 ms.
    #[track_caller]
    fn check(keys: &str, expected: &str) {
        let mut sequences = Sequences::default();
        let mut now = Instant::now();
        let mut decoded = Vec::new();
        let mut symbols = keys.chars();
        while let Some(symbol) = symbols.next() {
            let key = match symbol {
                '_' => {
                    now += Duration::from_millis(50);
                    continue;
                }
                '~' => KeyCode::Esc.into(),
                '!' => KeyEvent::new(KeyCode::Char('g'), KeyModifiers::CONTROL),
                '^' => KeyEvent::new(KeyCode::Char(symbols.next().unwrap()), KeyModifiers::ALT),
                plain => KeyCode::Char(plain).into(),
            };
            decoded.extend(sequences.push(Event::Key(key), now));
        }
        decoded.extend(sequences.expire(now + ENDING_PATIENCE));
        let described = decoded.iter().map(|decoded| match decoded {
            Decoded::Event(Event::Key(key), _) => key.code.to_string(),
            Decoded::Event(Event::Mouse(mouse), _) => {
                format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row)
            }
            other => format!("{other:?}"),
        });
        assert_eq!(Vec::from_iter(described).join(" "), expected);
    }

    #[test]
    fn the_background_is_read_however_it_is_ended_or_split() {
        check("a^]11;rgb:ffff/0000/8080^\\b", "a Background(Rgb(255, 0, 128)) b");
        check("^]11;rgb:f/0/00!", "Background(Rgb(255, 0, 0))");
        check("~]11;rgb:ff/_ff/ff~_\\", "Background(Rgb(255, 255, 255))");
        check("^]11;nonsense!f", "f");
        check("^]11;rgb:ffff/ff", "");
    }

    #[test]
    fn a_torn_click_is_still_a_click() {
        check("[<2;10;5M", "Down(Right)@9,4");
        check("~[<0;1;_1m", "Up(Left)@0,0");
        check("[<35;10;5M", "");
    }

    #[test]
    fn keys_that_only_look_like_a_beginning_are_kept() {
        check("]]][[q", "] ] ] [ [ q");
        check("~~]1x", "Esc Esc ] 1 x");
        check("]_11;f", "] 1 1 ; f");
        check("[<3", "[ < 3");
    }
}
