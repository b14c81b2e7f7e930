//! The colours of an explanation's groups. A group keeps its colour from stage to stage, and no
//! colour is used twice until all have been used.

use engine::Cell;
use session::coach::{Walkthrough, explanation::Group};
use view::{GROUP_TINTS, WARM_TINTS};

/// The group that has a tint.
#[derive(Clone, Copy)]
struct Owner {
    letter: char,
    would_be_safe: bool,
    /// The latest stage that showed the group.
    stage: usize,
}

impl Owner {
    fn is(self, group: &Group) -> bool {
        (self.letter, self.would_be_safe) == (group.letter, group.would_be_safe)
    }
}

/// Returns each lettered cell of the stage that is on show, with its letter and its tint.
pub(super) fn letters(walkthrough: &Walkthrough) -> Vec<(Cell, (char, usize))> {
    let mut owners: [Option<Owner>; GROUP_TINTS] = [None; GROUP_TINTS];
    let mut letters = Vec::new();
    for (stage, mut groups) in walkthrough.groups_so_far().into_iter().enumerate() {
        letters.clear();
        // The groups that have a tint already go first, so that no new one takes it from them.
        groups.sort_by_key(|group| tint_of(group, &owners).is_none());
        for group in groups {
            let tint = tint_of(&group, &owners).unwrap_or_else(|| freest(&group, &owners));
            let Group { letter, would_be_safe, cells } = group;
            owners[tint] = Some(Owner { letter, would_be_safe, stage });
            letters.extend(cells.into_iter().map(|cell| (cell, (letter, tint))));
        }
    }
    letters
}

fn tint_of(group: &Group, owners: &[Option<Owner>]) -> Option<usize> {
    owners.iter().position(|owner| owner.is_some_and(|owner| owner.is(group)))
}

/// Returns the tint that has gone unused for longest. Among equals, safe cells get a blue one and
/// any others a warm one.
fn freest(group: &Group, owners: &[Option<Owner>]) -> usize {
    let objection = |&tint: &usize| {
        let is_unsuited = (tint < WARM_TINTS) == group.would_be_safe;
        (owners[tint].map(|owner| owner.stage), is_unsuited)
    };
    (0..GROUP_TINTS).min_by_key(objection).unwrap_or_default()
}
