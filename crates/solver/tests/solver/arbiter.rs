//! Fair and strict guesses, against the definitions applied to every layout.

use std::collections::{BTreeMap, BTreeSet};

use engine::{
    Board, Cell, Dice, Effect, Game, Guesses, Layout, Move, Rules, Seed, State, Tile, Topology,
};
use harness::{Mines, fitting_layouts};
use lovesweeper_solver::{Arbiter, Call, GuessCount, Judgement, Solver, Turn};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use crate::judgements::{Kind, by_definition};

fn game_under(rules: Rules, layout: &Layout) -> Game {
    let mut game = Game::new(rules);
    game.lay(layout.clone());
    game
}

/// Starts a game on a puzzle's picture, with its `o` cells opened by plain moves.
fn game_on(picture: &str, guesses: Guesses) -> Game {
    let puzzle =
        format!("# puzzle\n{}", picture.replace(' ', "\n")).parse::<Board>().unwrap().layout;
    let layout = puzzle.clone().with_open([]).unwrap();
    let mut game = game_under(layout.rules().with_guesses(guesses).unwrap(), &layout);
    for &cell in puzzle.open_cells() {
        game.play(Move::Open(cell));
    }
    game
}

fn mines_of(game: &Game) -> Mines {
    game.layout().unwrap().mines().collect()
}

/// Picks any move that does something: mostly opens, and now and then a flag or a chord.
fn careless_move(game: &Game, dice: &mut Dice) -> Move {
    let cells = game.rules().topology().cells();
    let moves = cells.flat_map(|cell| [Move::Open(cell), Move::Flag(cell), Move::Chord(cell)]);
    let does_something = |&next: &Move| game.clone().play(next) != Effect::Nothing;
    let moves: Vec<Move> = moves.filter(does_something).collect();
    moves[dice.below(moves.len())]
}

/// Plays a game at random, and checks each move. Returns the kinds of move that it met, each with
/// whether it was a chord or a last flag.
fn check_game(rules: &Rules, dealt: &Layout, seed: Seed) -> BTreeSet<(Kind, bool)> {
    let is_fair = rules.guesses() == Guesses::Fair;
    let mut game = game_under(rules.clone(), dealt);
    let mut arbiter = Arbiter::new(seed);
    let mut dice = Dice::new(seed);
    let mut turns = Vec::new();
    let mut guesses = GuessCount::default();
    let mut met = BTreeSet::new();
    while !game.state().is_over() {
        let next = careless_move(&game, &mut dice);
        let before = game.clone();
        let (effect, call) = arbiter.play(&mut game, next);
        if call != Some(Call::HeldBack) {
            turns.push(Turn { time_ms: 0, made: next, is_taken_back: false });
        }
        let cells = before.cells_taken_for_safe(next);
        if cells.is_empty() {
            assert_eq!((call, game.layout()), (None, before.layout()));
            continue;
        }

        let layouts = fitting_layouts(before.position());
        let (kind, _) = by_definition(before.position(), &layouts, &cells);
        met.insert((kind, !matches!(next, Move::Open(_))));
        if is_fair && kind == Kind::Forced && before.places_flag(next) {
            assert_eq!((call, &game), (Some(Call::HeldBack), &before));
            continue;
        }
        let is_forced = matches!(kind, Kind::Forced | Kind::Toss);
        let fails_as_dealt = cells.iter().any(|cell| mines_of(&before).contains(cell));
        let should_fail = match kind {
            Kind::Forced | Kind::Toss if is_fair => false,
            Kind::Needless if !is_fair => true,
            _ => fails_as_dealt,
        };
        let has_failed = effect == Effect::LostLife || game.state() == State::Lost;
        let context = format!("{next:?} under {:?} in\n{}", rules.options(), before.position());
        assert_eq!(has_failed, should_fail, "{context}");
        assert!(layouts.contains(&mines_of(&game)), "{context}");
        assert_eq!(game.layout() != before.layout(), should_fail != fails_as_dealt, "{context}");
        if before.state() == State::Playing {
            assert_eq!(call.is_some_and(Call::is_forced_guess), is_fair && is_forced, "{context}");
            guesses.forced += usize::from(is_forced);
            guesses.needless += usize::from(kind == Kind::Needless);
        }
    }

    // The last layout fits all that was ever shown, so the same moves on it give the same game.
    let last = game.layout().unwrap();
    let mut replayed = game_under(rules.clone(), last);
    for turn in &turns {
        replayed.play(turn.made);
    }
    assert_eq!(replayed, game);
    assert_eq!(Solver::new().review(rules, last, &turns).guesses, guesses);
    met
}

#[test]
fn every_move_of_a_game_ends_as_the_rules_say() {
    let mut runner = TestRunner::new(harness::seeded(0));
    let cases = (harness::layouts(4, 4, false), any::<bool>());
    for (guesses, lives) in [(Guesses::Fair, 1), (Guesses::Fair, 3), (Guesses::Strict, 1)] {
        let mut met = BTreeSet::new();
        for seed in 0..1500 {
            let (layout, last_flag_ends) = cases.new_tree(&mut runner).unwrap().current();
            let rules = layout.rules().with_last_flag_ends(last_flag_ends);
            let rules = rules.with_guesses(guesses).unwrap().with_lives(lives).unwrap();
            met.extend(check_game(&rules, &layout, Seed(seed)));
        }
        assert_eq!(
            met.len(),
            10,
            "five kinds, of one cell and of several: {guesses:?} met {met:?}"
        );
    }
}

/// Checks that the layouts drawn for `next` are those that `wanted` picks, each about as often.
fn check_uniform(game: &Game, next: Move, wanted: impl Fn(&Mines) -> bool) {
    const DRAWS_EACH: usize = 60;
    let mut counts: BTreeMap<Mines, f64> =
        fitting_layouts(game.position()).into_iter().filter(wanted).map(|it| (it, 0.0)).collect();
    let mut arbiter = Arbiter::new(Seed(1));
    for _ in 0..DRAWS_EACH * counts.len() {
        let drawn = arbiter.rule(game, next, &[]).unwrap().layout.unwrap();
        *counts.get_mut(&drawn.mines().collect::<Mines>()).expect("the layout fits") += 1.0;
    }
    // This is Pearson's test, with five standard deviations allowed.
    let expected = DRAWS_EACH as f64;
    let score: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    let most = freedom + 5.0 * (2.0 * freedom).sqrt() + 5.0;
    assert!(score < most, "{score} is over {most} in\n{}", game.position());
}

#[test]
fn a_new_layout_is_uniform_among_those_that_fit() {
    let mut runner = TestRunner::new(harness::seeded(0));
    let layouts = harness::layouts(5, 3, false);
    let mut checked = [0, 0];
    while checked.iter().any(|&count| count < 25) {
        let layout = layouts.new_tree(&mut runner).unwrap().current();
        let is_fair = checked[0] <= checked[1];
        let guesses = if is_fair { Guesses::Fair } else { Guesses::Strict };
        let mut game = game_under(layout.rules().with_guesses(guesses).unwrap(), &layout);
        let board = layout.topology();
        for cell in board.cells().step_by(3).filter(|&cell| !layout.is_mine(cell)) {
            game.play(Move::Open(cell));
        }
        let moves_mines = |&cell: &Cell| {
            let ruling = Arbiter::new(Seed(0)).rule(&game, Move::Open(cell), &[]);
            ruling.is_some_and(|ruling| ruling.layout.is_some())
        };
        if let Some(cell) = board.cells().find(moves_mines)
            && (6..300).contains(&fitting_layouts(game.position()).len())
        {
            check_uniform(&game, Move::Open(cell), |mines| mines.contains(&cell) != is_fair);
            checked[usize::from(!is_fair)] += 1;
        }
    }
}

#[test]
fn regions_that_hold_more_or_fewer_mines_are_weighed_against_the_untouched_cells() {
    // Each `.o.o.` holds one mine or two.
    let game = game_on("*o.o*-.o*o.-.*...", Guesses::Fair);
    check_uniform(&game, Move::Open(Cell::new(0)), |mines| !mines.contains(&Cell::new(0)));
}

#[test]
fn a_chord_is_one_move_whose_cells_are_all_spared_or_not_all() {
    let chord = Move::Chord(Cell::new(5));
    let opened = [1, 2, 4, 6, 8, 9, 10].map(Cell::new);
    let opens_mine = |mines: &Mines| opened.iter().any(|cell| mines.contains(cell));

    let mut fair = game_on("..*. .o.* .... *...", Guesses::Fair);
    fair.play(Move::Flag(Cell::new(0)));
    check_uniform(&fair, chord, |mines| !opens_mine(mines));

    // The 1 at the far end makes a cell safe, so the chord is needless.
    let mut strict = game_on("*... .o.. .... ---- o*o.", Guesses::Strict);
    strict.play(Move::Flag(Cell::new(0)));
    check_uniform(&strict, chord, opens_mine);
}

#[test]
fn a_mine_that_was_seen_before_an_undo_stays_unless_it_must_move() {
    let game = game_on("*o.-*o.-*..", Guesses::Fair);
    let [guess, seen] = [0, 4].map(Cell::new);
    for seed in 0..20 {
        let mut arbiter = Arbiter::new(Seed(seed));
        let mut rescue = |cell| arbiter.rule(&game, Move::Open(cell), &[seen]).unwrap().layout;
        assert!(rescue(guess).unwrap().is_mine(seen));
        assert!(!rescue(seen).unwrap().is_mine(seen));
    }
}

/// Returns a game whose open numbers are a lattice, which is far too hard to count.
fn lattice(guesses: Guesses) -> Game {
    let board = Topology::new(81, 81).unwrap();
    let is_clue = |cell| board.coord(cell).column % 2 == 1 && board.coord(cell).row % 2 == 1;
    let mut dice = Dice::new(Seed(3));
    let mines = board.cells().filter(|&cell| !is_clue(cell) && dice.below(2) == 0);
    let layout = Layout::new(board.clone(), mines).unwrap();
    let mut game = game_under(layout.rules().with_guesses(guesses).unwrap(), &layout);
    for cell in board.cells().filter(|&cell| is_clue(cell)) {
        game.play(Move::Open(cell));
    }
    game
}

#[test]
fn where_a_position_is_too_hard_to_count_the_doubt_goes_to_the_player() {
    for (guesses, is_mine) in [(Guesses::Fair, true), (Guesses::Strict, false)] {
        let mut game = lattice(guesses);
        let layout = game.layout().unwrap().clone();
        let analysis = Solver::new().analyse(game.position()).unwrap();
        let is_doubtful = |cell| analysis.probability(cell).is_some_and(|it| it > 0.3 && it < 0.7);
        let mut cells = layout.topology().cells().skip(3000);
        let cell =
            cells.find(|&cell| is_doubtful(cell) && layout.is_mine(cell) == is_mine).unwrap();
        let judgement = Solver::new().judge(game.position(), &[cell]).unwrap();
        assert!(matches!(judgement, Judgement::TooHard { .. }));

        let (_, call) = Arbiter::new(Seed(1)).play(&mut game, Move::Open(cell));
        assert!(matches!(game.position().tile(cell), Tile::Open(_)));
        assert_eq!(call, is_mine.then_some(Call::BenefitOfDoubt));
    }
}

#[test]
fn a_punished_chord_that_was_taken_back_is_reviewed_on_the_board_as_dealt() {
    let game = game_on("*... .o.. .... ---- o*o.", Guesses::Strict);
    let moves = [5, 16, 18].map(|cell| Move::Open(Cell::new(cell)));
    let moves = moves.into_iter().chain([Move::Flag(Cell::new(0)), Move::Chord(Cell::new(5))]);
    let turn = |made| Turn { time_ms: 0, made, is_taken_back: matches!(made, Move::Chord(_)) };
    let turns: Vec<Turn> = moves.map(turn).collect();

    let review = Solver::new().review(game.rules(), game.layout().unwrap(), &turns);
    let last = review.findings.last().unwrap();
    assert_eq!((last.verdict.cause(), last.wrong_flags()), ("needless_guess", &[Cell::new(0)][..]));
}

#[test]
fn the_solver_wins_every_fair_game_and_more_games_with_more_lives() {
    let rules = Rules::new(Topology::new(9, 9).unwrap(), 30).unwrap();
    let mut solver = Solver::new();
    let mut wins = |rules: Rules| {
        let first = Solver::first_cell(&rules);
        let is_won = |&seed: &Seed| {
            let layout = solver.deal(&rules, first, seed).unwrap();
            solver.play_under(&rules, &layout, Some(first), seed)
        };
        (0..30).map(Seed).filter(is_won).count()
    };
    assert_eq!(wins(rules.clone().with_guesses(Guesses::Fair).unwrap()), 30);
    assert_eq!(wins(rules.clone().with_lives(31).unwrap()), 30);
    assert!(wins(rules.clone()) < wins(rules.with_lives(3).unwrap()));
}
