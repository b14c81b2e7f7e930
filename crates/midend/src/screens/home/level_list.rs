//! The list of levels: a card for each level or pack of puzzles, under the groups' headings.

use super::{Choice, PackScreen, cards};
use crate::{
    context::Context,
    screens::{
        deal_over,
        shell::{Caption, InputContext, Next, Role, ViewContext},
    },
};

/// One row of the list. Each number is a place in the list of levels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Entry {
    /// The heading of the group that begins with this level.
    Group(usize),
    /// The heading over packs that follow one another, from this level on.
    PacksHeading(usize),
    Level(usize),
    /// The pack that begins with this puzzle.
    Pack(usize),
}

impl Entry {
    pub(super) fn all(context: &Context) -> Vec<Self> {
        let list = context.level_list();
        let packs = context.packs();
        let mut entries = Vec::new();
        let mut is_under_packs_heading = false;
        for index in 0..list.levels.len() {
            let pack = packs.iter().find(|pack| pack.puzzles.binary_search(&index).is_ok());
            if list.starts_a_group(index) {
                // A group that is all one pack has its name on the card, and needs no heading of its own.
                let members =
                    (index + 1..list.levels.len()).take_while(|&other| !list.starts_a_group(other));
                let is_one_pack =
                    pack.is_some_and(|pack| pack.puzzles.len() == 1 + members.count());
                if !is_one_pack {
                    entries.push(Self::Group(index));
                } else if !is_under_packs_heading {
                    entries.push(Self::PacksHeading(index));
                }
                is_under_packs_heading = is_one_pack;
            }
            match pack {
                None => entries.push(Self::Level(index)),
                Some(pack) if pack.puzzles[0] == index => entries.push(Self::Pack(index)),
                Some(_) => {}
            }
        }
        entries
    }

    /// Returns the card that leads to the level at `index`.
    pub(super) fn leading_to(index: usize, context: &Context) -> Self {
        context.pack_of(index).map_or(Self::Level(index), |pack| Self::Pack(pack.puzzles[0]))
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::Group(_) | Self::PacksHeading(_) => Role::Heading,
            Self::Level(_) | Self::Pack(_) => Role::Link,
        }
    }

    pub(super) fn choice(self) -> Option<Choice> {
        if let Self::Level(index) = self { Some(Choice::Level(index)) } else { None }
    }

    pub(super) fn caption(self, cx: ViewContext<'_>) -> Caption {
        match self {
            Self::Group(index) => {
                Caption::new(cx.words().group_title(cx.context.level_list(), index))
            }
            Self::PacksHeading(_) => cx.caption("packs-heading"),
            Self::Level(index) => cards::level(index, cx),
            Self::Pack(index) => {
                cards::pack(&cx.context.pack_of(index).expect("the entry is of this list"), cx)
            }
        }
    }

    pub(super) fn activate(self, cx: &mut InputContext<'_>) -> Next {
        match self {
            Self::Group(_) | Self::PacksHeading(_) => Next::Stay,
            Self::Level(index) => deal_over::play_listed(index, cx),
            Self::Pack(index) => {
                let pack = cx.context.pack_of(index).expect("the entry is of this list");
                Next::Open(PackScreen::at(&pack, cx.context.start_of(&pack)))
            }
        }
    }
}
