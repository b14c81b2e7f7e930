use engine::{Board, Effect, Game, Move, Rules, Seed, State, Topology};
use lovesweeper_solver::{Choice, Consequence, Solver, Turn, Verdict};
use proptest::prelude::*;

use crate::judgements::{Kind, by_definition};

fn at_once(made: Move) -> Turn {
    Turn { time_ms: 0, made, is_taken_back: false }
}

/// Moves are such as `o1,1`, `f2,1` and `c1,2`, a tenth of a second apart unless `wait` comes
/// between. `undo` takes back the move before it.
fn check(board: &str, last_flag_ends: bool, moves: &str, expected: &[&str]) {
    let layout = board.replace(' ', "\n").replace('_', " ").parse::<Board>().unwrap().layout;
    let (topology, mut time_ms, mut turns) = (layout.topology(), 0, Vec::<Turn>::new());
    for word in moves.split(' ') {
        time_ms += 100;
        let cell = || topology.cell_at(word[1..].parse().unwrap()).unwrap();
        let made = match &word[..1] {
            "o" => Move::Open(cell()),
            "f" => Move::Flag(cell()),
            "c" => Move::Chord(cell()),
            "u" => {
                turns.last_mut().unwrap().is_taken_back = true;
                continue;
            }
            _ => {
                time_ms += 4900;
                continue;
            }
        };
        turns.push(Turn { time_ms, ..at_once(made) });
    }
    let rules = layout.rules().with_last_flag_ends(last_flag_ends);
    let review = Solver::new().review(&rules, &layout, &turns);
    let found = review.findings.iter().map(|finding| {
        let proved = finding.evidence.as_ref().map(|proof| topology.coord(proof.cells[0]));
        let what = match &finding.verdict {
            Verdict::FirstClick => "first click".into(),
            Verdict::ProvenMine => "proven mine".into(),
            Verdict::NeedlessGuess { safe, .. } => {
                format!("needless, {} was safe", topology.coord(*safe))
            }
            Verdict::ForcedGuess { risk, .. } => format!("forced at {risk}"),
            Verdict::TooHard { .. } => "too hard".into(),
            Verdict::WrongFlag => "wrong flag".into(),
            Verdict::FatalFlag { .. } => {
                let proved = proved.map_or("nothing".into(), |at| at.to_string());
                format!("{} by a flag, {proved} proved", finding.verdict.cause())
            }
            Verdict::Pause { duration_ms, .. } => format!("pause of {duration_ms}"),
        };
        let sign = match finding.consequence {
            Consequence::Survived => "",
            Consequence::LostLife => " cost a life",
            Consequence::Lost => "!",
            Consequence::TakenBack => " undone",
        };
        format!("{}{sign}: {what}", topology.coord(finding.cell))
    });
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn each_way_to_lose_has_its_verdict() {
    check("..*..*.", false, "o3,1", &["3,1!: first click"]);
    check("..*..*.", false, "o1,1 o3,1", &["3,1!: proven mine"]);
    check("*..", false, "o2,1 o1,1", &["1,1!: forced at 0.5"]);
    check("..*...*.", false, "o1,1 o4,1 o7,1", &["7,1!: needless, 5,1 was safe"]);
}

#[test]
fn a_true_toss_is_forced_though_another_cell_is_safe() {
    let board = "# puzzle\n*.*ooooo..\noo*oooo*..\noooooooo.*\noooooooo..";
    let layout = board.parse::<Board>().unwrap().layout;
    let review = |index| {
        let turns = [at_once(Move::Open(engine::Cell::new(index)))];
        Solver::new().review(&layout.rules(), &layout, &turns).findings
    };
    let lost = review(0).remove(0);
    assert!(matches!(lost.verdict, Verdict::ForcedGuess { choice: Choice::Toss(_), .. }));
    assert_eq!(lost.evidence, None);
    assert_eq!(review(1), []);
}

#[test]
fn a_chord_or_a_last_flag_that_loses_is_judged_by_what_it_took_to_be_safe() {
    check("*..", false, "o2,1 f3,1 c2,1", &["3,1!: forced_guess by a flag, nothing proved"]);
    check("*..", true, "o2,1 f3,1", &["3,1!: forced_guess by a flag, nothing proved"]);
    check("..*..*.", true, "o1,1 f3,1 f4,1", &["4,1!: forced_guess by a flag, nothing proved"]);
    check("..*.", true, "o1,1 f4,1", &["4,1!: wrong_flag by a flag, 4,1 proved"]);
    check(
        "..*....*..",
        false,
        "o1,1 o4,1 o9,1 f10,1 c9,1",
        &["9,1: needless, 5,1 was safe", "10,1!: needless_guess by a flag, 5,1 proved"],
    );
}

#[test]
fn a_loss_that_was_taken_back_is_listed_and_the_game_goes_on() {
    check("..*..*.", false, "o1,1 o3,1 undo o4,1", &["3,1 undone: proven mine"]);
    check(
        "*..",
        false,
        "o2,1 o1,1 undo o1,1",
        &["1,1 undone: forced at 0.5", "1,1!: forced at 0.5"],
    );
}

#[test]
fn survived_guesses_wrong_flags_and_pauses_are_listed() {
    check("*..", false, "o2,1 f3,1", &["3,1: wrong flag"]);
    check("..*...*.", false, "o1,1 o4,1 o8,1", &["8,1: needless, 5,1 was safe"]);
    check("#_puzzle oo*o..*.", true, "f3,1 f7,1", &["7,1: needless, 5,1 was safe"]);
    check("#_puzzle oo*o..*.", true, "f7,1 f3,1", &["7,1: needless, 5,1 was safe"]);
    check("..*...*.", false, "o1,1 wait f3,1", &["3,1: pause of 5100"]);
}

#[test]
fn an_ending_that_only_the_count_decides_is_no_guess() {
    check("..*..", false, "o1,1 o5,1", &[]);
}

#[test]
fn the_solvers_own_losses_are_never_faulted() {
    let (rules, mut solver) =
        (Rules::new(Topology::new(7, 7).unwrap(), 12).unwrap(), Solver::new());
    let (first, mut riskier) = (rules.topology().middle(), 0);
    for seed in (0..300).map(Seed) {
        let layout = solver.deal(&rules, first, seed).unwrap();
        let (mut game, mut moves) = (Game::on(layout.clone()), vec![at_once(Move::Open(first))]);
        game.play(Move::Open(first));
        while !game.state().is_over() {
            let next = Move::Open(solver.best_move(game.position()).unwrap().unwrap());
            game.play(next);
            moves.push(at_once(next));
        }
        for finding in solver.review(&rules, &layout, &moves).findings {
            match finding.verdict {
                Verdict::ForcedGuess { choice: Choice::Safest | Choice::Toss(_), .. } => {}
                Verdict::ForcedGuess { choice: Choice::WorthTheRisk, .. } => riskier += 1,
                _ => panic!("{finding:?}"),
            }
        }
    }
    assert!(riskier >= 5, "{riskier}");
}

#[test]
fn a_needlessly_risky_guess_is_not_worth_it() {
    // Beside the 1 the risk is a half, and beyond it a sixth.
    let layout = "*...*....".parse::<Board>().unwrap().layout;
    let moves = [1, 0].map(|index| at_once(Move::Open(engine::Cell::new(index))));
    let review = Solver::new().review(&layout.rules(), &layout, &moves);
    let verdict = &review.findings[0].verdict;
    assert!(
        matches!(verdict, Verdict::ForcedGuess { choice: Choice::Riskier { .. }, .. }),
        "{verdict:?}"
    );
}

proptest! {
    #![proptest_config(harness::seeded(300))]

    #[test]
    fn a_game_has_a_fatal_finding_exactly_if_it_was_lost(log in harness::games(harness::layouts(8, 6, false))) {
        let moves = log.moves().filter(|played| played.effect != Effect::Nothing);
        let moves: Vec<_> = moves.map(|played| at_once(played.made)).collect();
        let review = Solver::new().review(&log.rules, log.layout.as_ref().unwrap(), &moves);
        let fatal: Vec<usize> = review.findings.iter().filter(|finding| finding.is_fatal()).map(|finding| finding.index).collect();
        let lost = replay::Playback::end(&log).game().state() == State::Lost;
        prop_assert_eq!(fatal, if lost { vec![moves.len() - 1] } else { vec![] });
    }

    #[test]
    fn each_opened_cell_gets_the_verdict_that_the_definitions_give(log in harness::games(harness::layouts(4, 4, false))) {
        let layout = log.layout.as_ref().unwrap();
        let moves = log.moves().filter(|played| played.effect != Effect::Nothing);
        let turns: Vec<_> = moves.map(|played| at_once(played.made)).collect();
        let review = Solver::new().review(&log.rules, layout, &turns);
        let mut game = Game::new(log.rules.clone());
        game.lay(layout.clone());
        let mut forced = 0;
        for (index, turn) in turns.iter().enumerate() {
            let trusted = game.cells_taken_for_safe(turn.made);
            if game.state() != State::Playing || trusted.is_empty() {
                game.play(turn.made);
                continue;
            }
            let layouts = harness::fitting_layouts(game.position());
            let (kind, _) = by_definition(game.position(), &layouts, &trusted);
            forced += usize::from(matches!(kind, Kind::Forced | Kind::Toss));
            if let Move::Open(cell) = turn.made {
                let expected = match kind {
                    Kind::Needless => Some("needless_guess"),
                    Kind::Fatal => Some("proven_mine"),
                    _ => layout.is_mine(cell).then_some("forced_guess"),
                };
                let finding = review.findings.iter().find(|finding| finding.index == index);
                prop_assert_eq!(finding.map(|finding| finding.verdict.name()), expected);
            }
            game.play(turn.made);
        }
        prop_assert_eq!(review.guesses.forced, forced);
    }
}

#[test]
fn past_its_budget_a_review_still_says_why_the_game_was_lost() {
    let board = engine::Topology::new(1000, 1000).unwrap();
    // The top rows are bare, so the first click leaves safe cells, and each later guess is needless.
    let layout = engine::Layout::new(board.clone(), board.cells().skip(3000).step_by(3)).unwrap();
    let guesses = (0..43).map(|guess| 300_301 + 6 * guess);
    let opened = [0].into_iter().chain(guesses).map(engine::Cell::new).chain(layout.mines().last());
    let moves: Vec<_> = opened.map(|cell| at_once(Move::Open(cell))).collect();
    let review = Solver::new().review(&layout.rules(), &layout, &moves);
    assert!(!review.is_complete && review.findings.last().unwrap().is_fatal());
}
