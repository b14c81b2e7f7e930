//! Makes a day's board from its date alone. `docs/formats.md` gives the same recipe in words.
//!
//! Players compare their times across devices and releases, so nothing here may ever change. That is
//! why the board is an ordinary one, which is stable for a seed, and never one that the solver has mended.

use engine::{Board, Dice, Grade, Layout, RuleOptions, Rules, Seed, Topology};
use replay::Day;
use solver::Solver;

struct Recipe {
    width: usize,
    height: usize,
    mines: usize,
    grade: Grade,
}

/// From Monday to Sunday, the boards grow larger and denser, and never easier.
const WEEK: [Recipe; 7] = [
    Recipe { width: 9, height: 9, mines: 12, grade: Grade::Easy },
    Recipe { width: 11, height: 9, mines: 15, grade: Grade::Easy },
    Recipe { width: 12, height: 10, mines: 20, grade: Grade::Medium },
    Recipe { width: 13, height: 10, mines: 23, grade: Grade::Medium },
    Recipe { width: 14, height: 11, mines: 29, grade: Grade::Hard },
    Recipe { width: 15, height: 11, mines: 32, grade: Grade::Hard },
    Recipe { width: 16, height: 12, mines: 39, grade: Grade::Evil },
];

/// Returns how hard a day's board is.
pub fn grade(day: Day) -> Grade {
    WEEK[day.weekday()].grade
}

/// Returns the rules that a day's board is played under.
pub fn rules(day: Day) -> Rules {
    let Recipe { width, height, mines, grade } = WEEK[day.weekday()];
    let rules = Topology::new(width, height).and_then(|board| Rules::new(board, mines));
    let options = RuleOptions { grade: Some(grade), ..RuleOptions::default() };
    rules.expect("each recipe's mines fit its board").with_options(options)
}

/// Finds a day's board, with its opening. This takes some milliseconds, so it belongs in a job.
pub fn board(day: Day) -> Board {
    let (board, _) = board_and_tries(day);
    board
}

fn board_and_tries(day: Day) -> (Board, u64) {
    let rules = rules(day);
    let first = rules.topology().middle();
    let series = Seed((10_000 * day.year() + 100 * day.month() + day.number()) as u64);
    // A solver that could be stopped would pass over the right board, and take a later one.
    let mut solver = Solver::new();
    let mut tries = 0;
    loop {
        let layout = Layout::random(&rules, first, &mut Dice::new(series.nth(tries)));
        tries += 1;
        if solver.grade(&layout, Some(first)) == Ok(grade(day)) {
            return (Board { layout, first: Some(first) }, tries);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Game, Move, State};

    use super::*;

    #[test]
    fn the_week_grows_larger_denser_and_no_easier() {
        let cells = |recipe: &Recipe| recipe.width * recipe.height;
        for (day, next) in WEEK.iter().zip(&WEEK[1..]) {
            assert!(cells(day) < cells(next));
            assert!(day.mines * cells(next) < next.mines * cells(day));
            assert!(day.grade <= next.grade);
        }
    }

    #[test]
    fn each_day_of_ten_years_soon_finds_a_board_that_its_opening_does_not_clear() {
        let first_day: Day = "2027-01-01".parse().unwrap();
        for day in first_day.onwards().take_while(|day| day.year() < 2037) {
            let (board, tries) = board_and_tries(day);
            assert!(tries < 3000, "{day} took {tries} tries");
            let mut game = Game::on(board.layout);
            game.play(Move::Open(board.first.unwrap()));
            assert_eq!(game.state(), State::Playing, "{day}");
        }
    }

    /// If this fails, players of two releases would get different boards. Mend the code, not the file.
    #[test]
    fn the_boards_of_january_2027_never_change() {
        let first_day: Day = "2027-01-01".parse().unwrap();
        let picture = |day| format!("# {day}\n{}", board(day));
        let month = Vec::from_iter(first_day.onwards().take(31).map(picture));
        assert_eq!(month.join("\n"), include_str!("january-2027.txt"));
    }
}
