//! Who is ahead of whom. The referee, the screens and a race against a ghost all ask here.

use std::cmp::Reverse;

use crate::{Player, Room, Status};

/// How far a racer got. A better finish is the greater one.
///
/// Time counts only for a cleared board. Otherwise a tie would go to whoever lost sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    /// The racer did not clear the board, and solved this much of its 3BV.
    Solved(u32),
    /// The racer cleared the board in this many milliseconds.
    Cleared(Reverse<u64>),
}

/// A racer's place. Equal finishes share one, and the next is skipped: 1, 2, 2, 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The best place is 1.
    pub number: usize,
    /// Another racer has the same place.
    pub is_shared: bool,
}

impl Place {
    /// The place of a racer who is ahead of everyone else.
    pub const WINNER: Self = Self { number: 1, is_shared: false };

    /// Returns the place of `own` among `all` the results, which include it. Greater is better.
    pub fn among<T: Ord>(own: &T, all: &[T]) -> Self {
        let better = all.iter().filter(|&other| other > own).count();
        let equal = all.iter().filter(|&other| other == own).count();
        Self { number: better + 1, is_shared: equal > 1 }
    }
}

/// One line of a round's standings.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    /// The player whose line this is.
    pub player: &'a Player,
    /// A player who is not in the round, or who left in the middle of their game, has no place.
    pub place: Option<Place>,
}

impl Player {
    fn finish(&self) -> Option<Finish> {
        match self.status {
            Status::Waiting => None,
            Status::Playing if self.gone => None,
            Status::Cleared => Some(Finish::Cleared(Reverse(self.time_ms))),
            Status::Playing | Status::Lost | Status::Stopped => Some(Finish::Solved(self.solved)),
        }
    }
}

impl Room {
    /// Lists every player, with the best of this round first. Equals stay in the order of joining.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        // Of two clears in one millisecond, the host has named the one that it heard first.
        let result_of = |player: &Player| {
            let is_winner = self.winner == Some(player.seat);
            Some((is_winner, player.finish()?))
        };
        let results = Vec::from_iter(self.players.iter().filter_map(result_of));

        let mut standings = Vec::new();
        for player in &self.players {
            let place = result_of(player).map(|result| Place::among(&result, &results));
            standings.push(Standing { player, place });
        }
        standings.sort_by_key(|standing| standing.place.map_or(usize::MAX, |place| place.number));
        standings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(status: Status, solved: u32, time_ms: u64) -> Player {
        Player { status, solved, time_ms, ..Player::default() }
    }

    fn room_of(players: impl IntoIterator<Item = Player>) -> Room {
        let seated = (0..).zip(players).map(|(seat, player)| Player { seat, ..player });
        Room { players: seated.collect(), ..Room::default() }
    }

    /// Returns each line's seat, and its place, with `=` after one that is shared.
    fn table(room: &Room) -> Vec<(u32, String)> {
        let shown = |place: Option<Place>| match place {
            Some(Place { number, is_shared: true }) => format!("{number}="),
            Some(Place { number, is_shared: false }) => number.to_string(),
            None => "-".into(),
        };
        room.standings().iter().map(|line| (line.player.seat, shown(line.place))).collect()
    }

    #[test]
    fn a_worked_example() {
        let room = room_of([
            player(Status::Lost, 12, 9_000),
            player(Status::Waiting, 0, 0),
            player(Status::Cleared, 20, 31_000),
            player(Status::Lost, 12, 4_000),
            Player { gone: true, ..player(Status::Playing, 19, 8_000) },
            player(Status::Cleared, 20, 25_000),
            player(Status::Stopped, 5, 2_000),
            Player { gone: true, ..player(Status::Lost, 15, 20_000) },
        ]);
        let expected =
            [(5, "1"), (2, "2"), (7, "3"), (0, "4="), (3, "4="), (6, "6"), (1, "-"), (4, "-")];
        assert_eq!(table(&room), expected.map(|(seat, place)| (seat, place.to_owned())));
    }

    #[test]
    fn the_host_s_word_parts_two_clears_in_one_millisecond() {
        let mut room = room_of([player(Status::Cleared, 9, 700), player(Status::Cleared, 9, 700)]);
        room.winner = Some(1);
        assert_eq!(table(&room), [(1, "1".into()), (0, "2".into())]);
    }

    /// Ranks by the rules as the manual gives them: the best of those who are left take the next
    /// place.
    fn plain_table(room: &Room) -> Vec<(u32, String)> {
        let is_out = |player: &&Player| {
            player.status == Status::Waiting || (player.gone && player.status == Status::Playing)
        };
        let (out, mut left): (Vec<&Player>, Vec<&Player>) = room.players.iter().partition(is_out);
        let mut table = Vec::new();
        while !left.is_empty() {
            let clears = left.iter().filter(|player| player.status == Status::Cleared);
            let fastest = clears.map(|player| player.time_ms).min();
            let most_solved = left.iter().map(|player| player.solved).max().unwrap();
            let is_best = |player: &mut &Player| match fastest {
                Some(time_ms) => player.status == Status::Cleared && player.time_ms == time_ms,
                None => player.solved == most_solved,
            };
            let best = Vec::from_iter(left.extract_if(.., is_best));
            let place = format!("{}{}", table.len() + 1, if best.len() > 1 { "=" } else { "" });
            table.extend(best.iter().map(|player| (player.seat, place.clone())));
        }
        table.extend(out.iter().map(|player| (player.seat, "-".into())));
        table
    }

    #[test]
    fn every_small_room_agrees_with_a_plain_reference() {
        let mut kinds = Vec::new();
        for status in
            [Status::Waiting, Status::Playing, Status::Cleared, Status::Lost, Status::Stopped]
        {
            for (solved, time_ms) in [(1, 10), (1, 20), (2, 10), (2, 20)] {
                for gone in [false, true] {
                    kinds.push(Player { gone, ..player(status, solved, time_ms) });
                }
            }
        }
        for first in &kinds {
            for second in &kinds {
                for third in &kinds {
                    let room = room_of([first, second, third].map(Player::clone));
                    assert_eq!(table(&room), plain_table(&room), "{room:?}");
                }
            }
        }
    }
}
