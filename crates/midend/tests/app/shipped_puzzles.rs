//! Each shipped puzzle is won by logic, and takes the one idea that its description is about.

use std::collections::BTreeSet;

use engine::{Game, Layout, Move, State};
use solver::{Claim, Pattern, Solver};

/// Plays `puzzle` by the simplest step each time. Returns each pattern that came up where no single
/// number would do, wherever on the board the player was looking.
fn ideas(puzzle: &Layout) -> BTreeSet<Pattern> {
    let mut solver = Solver::new();
    let mut game = Game::on(puzzle.clone());
    let mut ideas = BTreeSet::new();
    while !game.state().is_over() {
        let step_near = |cell| {
            let hint = solver.hint(game.position(), cell).unwrap().unwrap();
            hint.deduction().expect("no guess is needed").clone()
        };
        let steps = Vec::from_iter(puzzle.topology().cells().map(step_near));
        ideas.extend(steps.iter().map(|step| step.within.or(step.pattern).expect("it has a name")));
        for &cell in &steps[0].cells {
            game.play(if steps[0].claim == Claim::Mine {
                Move::Flag(cell)
            } else {
                Move::Open(cell)
            });
        }
    }
    assert_eq!(game.state(), State::Won);
    &ideas - &BTreeSet::from([Pattern::AllMines, Pattern::AllSafe])
}

#[test]
fn each_shipped_puzzle_takes_its_one_idea() {
    let expected = [
        ("One by one", None),
        ("Two ones", Some(Pattern::OneOne)),
        ("One more", Some(Pattern::OneTwo)),
        ("Sandwich", Some(Pattern::OneTwoOne)),
        ("Double filling", Some(Pattern::OneTwoTwoOne)),
        ("In disguise", Some(Pattern::OneTwoReduced)),
        ("Pass it on", Some(Pattern::Chain)),
        ("The last clue", Some(Pattern::Counting)),
    ];
    let puzzles = levels::parse("", "[Puzzles]").unwrap();
    assert_eq!(puzzles.len(), expected.len());
    for (level, (name, idea)) in puzzles.iter().zip(expected) {
        assert_eq!((level.name(), level.group().unwrap().plain()), (name, "Puzzles"));
        assert!(
            level.title("zh") != name && level.description().unwrap().translation("zh").is_some()
        );
        assert_eq!(ideas(level.rules().puzzle().unwrap()), BTreeSet::from_iter(idea), "{name}");
    }
}
