use engine::{Grade, Guesses, Rules, Topology};
use levels::Level;
use solver::Solver;

use super::*;
use crate::host::MemoryHost;

fn rules(width: usize, height: usize, mines: usize) -> Rules {
    Rules::new(Topology::new(width, height).unwrap(), mines).unwrap()
}

fn compare(rules: Rules, beside: Option<Rules>) -> Comparison {
    let host = MemoryHost::default();
    let beside = beside.map(|rules| Level::unnamed(rules).unwrap());
    let mut reporter = Reporter::new(rules, beside.as_ref(), None);
    loop {
        if let Some(comparison) = reporter.poll(&host) {
            return comparison;
        }
        host.run_jobs();
    }
}

fn report(rules: Rules) -> Report {
    compare(rules, None).report
}

#[test]
fn a_report_agrees_with_what_is_known_of_expert_and_is_repeatable() {
    let expert = report(rules(30, 16, 99));
    let [low, high] = expert.solver_wins.interval();
    assert!((low..high).contains(&0.546), "{expert:?}");
    assert!((160.0..190.0).contains(&expert.bbbv.unwrap()), "{expert:?}");
    let graded: usize = expert.grades.iter().map(|share| share.count).sum();
    assert_eq!(graded + expert.needs_guess.count, expert.dealt.of);
    assert_eq!(expert, report(rules(30, 16, 99)));
}

#[test]
fn the_solver_plays_with_the_guesses_and_lives_of_the_level() {
    let crowded = || rules(9, 9, 25);
    let wins = |rules| report(rules).solver_wins.rate();
    assert!(wins(crowded()) < 0.4);
    assert!(wins(crowded().with_lives(5).unwrap()) > 0.7);
    assert_eq!(wins(crowded().with_guesses(Guesses::Fair).unwrap()), 1.0);
}

#[test]
fn a_larger_board_gets_a_smaller_sample() {
    let boards = |side| report(rules(side, side, side * side / 8)).dealt.of;
    assert!(boards(9) > boards(100));
    assert_eq!(boards(600), 2);
}

#[test]
fn a_difference_is_named_only_if_the_samples_show_it() {
    let difference = |ours, theirs| compare(ours, Some(theirs)).difference();
    let no_guess = |mines| rules(30, 16, mines).with_no_guess(true);
    assert_eq!(difference(no_guess(170), no_guess(99)), Some(Difference::EasierLogicThoughDenser));
    assert_eq!(difference(no_guess(99), no_guess(40)), Some(Difference::HarderLogic));
    assert_eq!(difference(rules(9, 9, 25), rules(9, 9, 10)), Some(Difference::WonLess));
    assert_eq!(difference(rules(9, 10, 11), rules(9, 9, 10)), None);
}

#[test]
fn the_nearest_level_is_of_the_same_kind_and_is_never_the_level_itself() {
    let no_guess = |mines| rules(30, 16, mines).with_no_guess(true);
    let levels = [rules(9, 9, 10), rules(30, 16, 170), no_guess(99)];
    let levels = levels.map(|rules| Level::unnamed(rules).unwrap());
    assert_eq!(nearest(&levels, &no_guess(170)), Some(&levels[2]));
    assert_eq!(nearest(&levels, &rules(10, 10, 12)), Some(&levels[0]));
    assert_eq!(nearest(&levels, &rules(9, 9, 10)), Some(&levels[1]));
}

#[test]
fn a_remedy_gives_a_level_that_is_dealt() {
    let verdict = |rules: &Rules| DealCheck::new(rules).unwrap().finish(&mut Solver::new());
    let hopeless = rules(5, 5, 2).with_grade(Some(Grade::Evil));
    let mended = verdict(&hopeless).remedy().unwrap().applied_to(&hopeless).unwrap();
    assert!(mended.grade().is_some());
    assert_eq!(verdict(&mended), DealVerdict::Dealt);
}

#[test]
fn a_level_that_only_a_corner_can_begin_is_told_the_most_mines_that_fit() {
    for (width, height, mines, most) in [(9, 9, 73, 72), (16, 16, 254, 247), (2, 30, 21, 20)] {
        let check = DealCheck::new(&rules(width, height, mines).with_no_guess(true)).unwrap();
        assert_eq!(check.finish(&mut Solver::new()), DealVerdict::NoBoard(Remedy::Mines(most)));
    }
}

#[test]
fn work_that_is_no_longer_wanted_is_cancelled() {
    let host = MemoryHost::default();
    let mut reporter = Reporter::new(rules(30, 16, 99), None, None);
    let mut checks = DealChecks::default();
    checks.set(DealCheck::new(&rules(9, 9, 10).with_no_guess(true)));
    reporter.poll(&host);
    checks.poll(&host);
    assert_eq!(host.pending_jobs(), 3);

    drop(reporter);
    checks.set(None);
    assert_eq!(host.pending_jobs(), 0);
}
