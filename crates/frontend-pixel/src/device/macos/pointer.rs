//! The pointer's events, from how it stood at two moments.

use engine::Button;

use crate::device::{Event, Modifiers, Point};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) at: Point,
    /// Left, right and middle.
    pub(super) down: [bool; 3],
    pub(super) has_ctrl: bool,
    /// How far the content should move right and down, since minifb's last update.
    pub(super) wheel: Option<(f32, f32)>,
}

impl Sample {
    pub(super) fn since(&self, last: &Self, modifiers: Modifiers) -> Vec<Event> {
        let mut events = Vec::new();
        if self.at != last.at {
            events.push(Event::Motion(self.at));
        }
        for (index, button) in [Button::Left, Button::Right, Button::Middle].into_iter().enumerate()
        {
            match (last.down[index], self.down[index]) {
                (false, true) => events.push(Event::press(button, self.at, self.has_ctrl)),
                (true, false) => events.push(Event::Release(button, self.at)),
                _ => {}
            }
        }
        // Two looks with no update between them see the same turn.
        if let Some((across, down)) = self.wheel.filter(|_| self.wheel != last.wheel) {
            let notches = |turn: f32| -turn.clamp(-1.0, 1.0);
            events.push(Event::wheel((notches(across), notches(down)), self.at, modifiers));
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn events(samples: &[Sample]) -> Vec<Event> {
        samples.windows(2).flat_map(|pair| pair[1].since(&pair[0], Modifiers::default())).collect()
    }

    #[test]
    fn a_click_with_ctrl_is_one_press_and_one_release() {
        let up = Sample { has_ctrl: true, ..Sample::default() };
        let down = Sample { down: [true, false, false], ..up };
        assert_eq!(
            events(&[up, down, down, up]),
            [Event::CtrlPress((0, 0)), Event::Release(Button::Left, (0, 0))]
        );
    }

    #[test]
    fn a_click_is_seen_where_it_is_made_with_no_word_of_the_focus() {
        let left = Sample { at: (5, 6), down: [true, false, false], ..Sample::default() };
        let right = Sample { down: [false, true, false], wheel: Some((0.0, -4.0)), ..left };
        assert_eq!(
            events(&[Sample::default(), left, right, right]),
            [
                Event::Motion((5, 6)),
                Event::Press(Button::Left, (5, 6)),
                Event::Release(Button::Left, (5, 6)),
                Event::Press(Button::Right, (5, 6)),
                Event::Scroll(0.0, 1.0),
            ]
        );
    }
}
