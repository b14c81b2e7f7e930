//! Where the focus of a list goes.

use view::{Action, Calendar, Key, layout::lines_of};

use super::Role;

const ROWS_PER_PAGE: isize = 10;

/// What a key does to a list.
pub(super) enum Response {
    Focus(usize),
    /// The focused row's stepper moves by this much.
    Step(isize),
    Activate,
}

/// Returns what `key` does to a list, or `None` if lists have no use for it. Only cards have
/// `columns`.
pub(super) fn response(
    roles: &[Role],
    focus: usize,
    columns: Option<usize>,
    key: Key,
    action: Option<Action>,
) -> Option<Response> {
    let action = action.and_then(Action::on_a_page);
    let by = match (action, key) {
        (Some(Action::Up | Action::Left), _) | (None, Key::BackTab) => -1,
        (Some(Action::Down | Action::Right), _) | (None, Key::Tab) => 1,
        (None, Key::PageUp) => -ROWS_PER_PAGE,
        (None, Key::PageDown) => ROWS_PER_PAGE,
        (None, Key::Home) => isize::MIN,
        (None, Key::End) => isize::MAX,
        (Some(Action::Open), _) | (None, Key::Enter) => return Some(Response::Activate),
        _ => return None,
    };
    match (action, columns) {
        (Some(Action::Up | Action::Down), Some(columns)) => {
            Some(Response::Focus(stepped_by_lines(roles, columns, focus, by)))
        }
        // Among cards these move the focus. Anywhere else they change the row's value.
        (Some(Action::Left | Action::Right), None) => match roles[focus] {
            Role::Stepper | Role::Number => Some(Response::Step(by)),
            Role::Switch => Some(Response::Activate),
            _ => None,
        },
        _ => Some(Response::Focus(stepped(roles, focus, by))),
    }
}

/// Does what [`response`] does, for a calendar. There the arrows go by days and by weeks, and the
/// page keys go by months.
pub(super) fn response_in_calendar(
    roles: &[Role],
    focus: usize,
    key: Key,
    action: Option<Action>,
) -> Option<Response> {
    let week = Calendar::COLUMNS as isize;
    let is_on_a_day = focus > 0;
    let by = match (action.and_then(Action::on_a_page), key) {
        (None, Key::PageUp) => return Some(Response::Step(-1)),
        (None, Key::PageDown) => return Some(Response::Step(1)),
        (Some(Action::Up), _) => -week,
        (Some(Action::Down), _) if is_on_a_day => week,
        // A held key must not run on from the first day into turning the months.
        (Some(Action::Left), _) if is_on_a_day => -isize::from(focus > 1),
        (Some(Action::Right), _) if is_on_a_day => 1,
        _ => return response(roles, focus, None, key, action),
    };
    Some(Response::Focus(stepped(roles, focus, by)))
}

impl Role {
    pub(super) fn takes_focus(self) -> bool {
        !matches!(self, Self::Heading | Self::Label)
    }
}

/// Returns the place of the focus after it moves `by` rows. The focus stops at the ends.
pub(super) fn stepped(roles: &[Role], from: usize, by: isize) -> usize {
    let aim = from.saturating_add_signed(by).min(roles.len().saturating_sub(1));
    let takes_focus = |&index: &usize| roles[index].takes_focus();
    let after = (aim..roles.len()).find(takes_focus);
    let before = (0..roles.len().min(aim + 1)).rfind(takes_focus);
    let landing = if by < 0 { before.or(after) } else { after.or(before) };
    landing.unwrap_or(0)
}

/// Returns the place of the focus after it moves `by` lines of cards, keeping its column if it can.
fn stepped_by_lines(roles: &[Role], columns: usize, from: usize, by: isize) -> usize {
    let is_wide = roles.iter().map(|role| matches!(role, Role::Heading | Role::Primary));
    let mut lines = lines_of(is_wide, columns);
    lines.retain(|line| roles[line.start].takes_focus());
    let Some(place) = lines.iter().position(|line| line.contains(&from)) else { return from };
    let aim = &lines[place.saturating_add_signed(by).min(lines.len() - 1)];
    (aim.start + from - lines[place].start).min(aim.end - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_keep_their_column_where_the_next_line_has_it() {
        use Role::{Heading, Link, Primary};
        let roles = [Primary, Heading, Link, Link, Link, Link, Heading, Link, Link];
        let down = |from| stepped_by_lines(&roles, 3, from, 1);
        assert_eq!([0, 2, 4, 5, 8].map(down), [2, 5, 5, 7, 8]);
        assert_eq!(stepped_by_lines(&roles, 3, 4, -1), 0);
    }
}
