use engine::{Board, Effect, Game, Move, Rules, Seed, State, Topology};
use lovesweeper_solver::{Solver, Verdict};
use proptest::prelude::*;

/// Moves are such as `o1,1`, `f2,1` and `c1,2`, a tenth of a second apart unless `wait` comes between.
fn check(board: &str, last_flag_ends: bool, moves: &str, expected: &[&str]) {
    let layout = board.replace(' ', "\n").parse::<Board>().unwrap().layout;
    let (topology, mut time_ms, mut timed) = (layout.topology(), 0, Vec::new());
    for word in moves.split(' ') {
        time_ms += if word == "wait" { 5000 } else { 100 };
        let Some(cell) = word[1..].parse().ok().and_then(|at| topology.cell_at(at)) else {
            continue;
        };
        let kinds = [("o", Move::Open(cell)), ("f", Move::Flag(cell)), ("c", Move::Chord(cell))];
        timed.extend(
            kinds.iter().find(|(kind, _)| word.starts_with(kind)).map(|&(_, made)| (time_ms, made)),
        );
    }
    let review =
        Solver::new().review(&layout.rules().with_last_flag_ends(last_flag_ends), &layout, &timed);
    let found = review.findings.iter().map(|finding| {
        let what = match &finding.verdict {
            Verdict::FirstClick => "first click".into(),
            Verdict::ProvenMine(_) => "proven mine".into(),
            Verdict::NeedlessGuess { instead, .. } => {
                format!("needless, {} was safe", topology.coord(instead.cells[0]))
            }
            Verdict::ForcedGuess { probability, .. } => format!("forced at {probability}"),
            Verdict::WrongFlag => "wrong flag".into(),
            Verdict::Pause { duration_ms, .. } => format!("pause of {duration_ms}"),
            other => panic!("{other:?}"),
        };
        format!("{}{}: {what}", topology.coord(finding.cell), if finding.fatal { "!" } else { "" })
    });
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn each_way_to_lose_has_its_verdict() {
    check("..*..*.", false, "o3,1", &["3,1!: first click"]);
    check("..*..*.", false, "o1,1 o3,1", &["3,1!: proven mine"]);
    check("*..", false, "o2,1 o1,1", &["1,1!: forced at 0.5"]);
    check("..*...*.", false, "o1,1 o4,1 o7,1", &["7,1!: needless, 5,1 was safe"]);
    check("*..", false, "o2,1 f3,1 c2,1", &["3,1!: wrong flag"]);
    check("*..", true, "o2,1 f3,1", &["3,1!: wrong flag"]);
}

#[test]
fn survived_guesses_wrong_flags_and_pauses_are_listed() {
    check("*..", false, "o2,1 f3,1", &["3,1: wrong flag"]);
    check("..*...*.", false, "o1,1 o4,1 o8,1", &["8,1: needless, 5,1 was safe"]);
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
        let (mut game, mut moves) = (Game::on(layout.clone()), vec![(0, Move::Open(first))]);
        game.play(Move::Open(first));
        while !game.state().is_over() {
            let next = Move::Open(solver.best_move(game.position()).unwrap().unwrap());
            game.play(next);
            moves.push((0, next));
        }
        for finding in solver.review(&rules, &layout, &moves).findings {
            let Verdict::ForcedGuess { probability, best_probability, is_worth_the_risk, .. } =
                finding.verdict
            else {
                panic!("{finding:?}");
            };
            assert_eq!(is_worth_the_risk, probability > best_probability);
            riskier += usize::from(is_worth_the_risk);
        }
    }
    assert!(riskier >= 5, "{riskier}");
}

#[test]
fn a_needlessly_risky_guess_is_not_worth_it() {
    // Beside the 1 the risk is a half, and beyond it a sixth.
    let layout = "*...*....".parse::<Board>().unwrap().layout;
    let moves = [1, 0].map(|index| (0, Move::Open(engine::Cell::new(index))));
    let review = Solver::new().review(&layout.rules(), &layout, &moves);
    let verdict = &review.findings[0].verdict;
    assert!(
        matches!(verdict, Verdict::ForcedGuess { is_worth_the_risk: false, .. }),
        "{verdict:?}"
    );
}

proptest! {
    #![proptest_config(harness::seeded(300))]

    #[test]
    fn a_game_has_a_fatal_finding_exactly_if_it_was_lost(log in harness::games(harness::layouts(8, 6, false))) {
        let moves = log.moves().filter(|played| played.effect != Effect::Nothing);
        let moves: Vec<_> = moves.map(|played| (played.time_ms, played.made)).collect();
        let review = Solver::new().review(&log.rules, log.layout.as_ref().unwrap(), &moves);
        let fatal: Vec<usize> = review.findings.iter().filter(|finding| finding.fatal).map(|finding| finding.index).collect();
        let lost = replay::Playback::end(&log).game().state() == State::Lost;
        prop_assert_eq!(fatal, if lost { vec![moves.len() - 1] } else { vec![] });
    }
}

#[test]
fn past_its_budget_a_review_still_says_why_the_game_was_lost() {
    let board = engine::Topology::new(1000, 1000).unwrap();
    let layout = engine::Layout::new(board.clone(), board.cells().step_by(3)).unwrap();
    let guesses = (0..43).map(|guess| engine::Cell::new(300_301 + 6 * guess));
    let moves: Vec<_> =
        guesses.chain(layout.mines().take(1)).map(|cell| (0, Move::Open(cell))).collect();
    let review = Solver::new().review(&layout.rules(), &layout, &moves);
    assert!(!review.is_complete && review.findings.last().unwrap().fatal);
}
