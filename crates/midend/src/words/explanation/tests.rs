//! Each step must follow from its own numbers alone, and each sentence must match the board.

use engine::{Cell, Coord, Game, Grid, Move, Position, Rules, Seed, Tile, Topology};
use proptest::{collection::vec, prelude::*};
use session::coach::explanation::{
    Amount, Answer, Explanation, Group, Outcome, Source, Step, Tally, Walkthrough,
};
use solver::{Claim, Deduction, Hint, Solver};
use view::BoardView;

use crate::{
    marks::paint_stage,
    words::{Language, Words},
};

const SPELT: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// Lists every way to put a source's mines on its cells, if there are few enough.
fn placings(source: &Source) -> Option<Vec<Vec<Cell>>> {
    const MOST_CELLS: usize = 14;
    if source.cells.len() > MOST_CELLS {
        return None;
    }
    let sets = 0..1_u32 << source.cells.len();
    let cells_of = |set: u32| {
        let chosen = source.cells.iter().enumerate().filter(move |(at, _)| set >> at & 1 == 1);
        chosen.map(|(_, &cell)| cell).collect()
    };
    Some(sets.filter(|set| set.count_ones() as usize == source.need()).map(cells_of).collect())
}

fn mines_in(group: &Group, mines: &[Cell]) -> usize {
    group.cells.iter().filter(|cell| mines.contains(cell)).count()
}

fn holds(tally: &Tally, mines: &[Cell]) -> bool {
    let found = mines_in(&tally.group, mines);
    match tally.amount {
        Amount::Exactly(said) => found == said,
        Amount::AtLeast(said) => found >= said,
        Amount::AtMost(said) => found <= said,
    }
}

fn check_source(source: &Source, position: &Position, deduction: &Deduction) {
    let board = position.topology();
    let mut around = Vec::new();
    let mut number = 0;
    for clue in &source.clues {
        assert_eq!(position.tile(clue.cell), Tile::Open(clue.number));
        around.extend(board.neighbours(clue.cell));
        number += usize::from(clue.number);
    }
    if source.is_count() {
        around = board.cells().collect();
        number = position.mines();
    }
    let known = around.iter().filter(|cell| deduction.known_mines.contains(cell)).count();
    assert_eq!(source.need(), number - known);
    around.retain(|&cell| position.tile(cell).is_closed());
    around.retain(|cell| {
        !deduction.known_mines.contains(cell) && !deduction.known_safe.contains(cell)
    });
    around.sort_unstable();
    assert_eq!(source.cells, around);
}

fn check_logic(explanation: &Explanation) {
    let mut shown: Vec<&Tally> = Vec::new();
    for step in &explanation.steps {
        let mut ways = step.source().and_then(placings).unwrap_or_default();
        let is_listed = !ways.is_empty();
        match step {
            Step::Passes { given, .. } | Step::Settles { given, .. } => {
                assert!(given.iter().all(|tally| shown.contains(&tally)));
                ways.retain(|mines| given.iter().all(|tally| holds(tally, mines)));
                assert_eq!(!ways.is_empty(), is_listed);
            }
            Step::Would { mines, safe, .. } => {
                ways.retain(|way| {
                    mines.iter().all(|group| mines_in(group, way) == group.cells.len())
                });
                ways.retain(|way| safe.iter().all(|group| mines_in(group, way) == 0));
            }
            Step::Joins(_) | Step::Supposes { .. } | Step::Otherwise { .. } | Step::NoWay => {}
        }
        let all_are = |cells: &[Cell], is_mine| {
            ways.iter().all(|way| cells.iter().all(|cell| way.contains(cell) == is_mine))
        };
        let follows = match step {
            Step::Passes { found, .. } => {
                shown.push(found);
                ways.iter().all(|mines| holds(found, mines))
            }
            Step::Settles { .. } => {
                all_are(&explanation.cells, explanation.claim() == Some(Claim::Mine))
            }
            Step::Would { outcome: Outcome::Mines(group), .. } => all_are(&group.cells, true),
            Step::Would { outcome: Outcome::Safe(group), .. } => all_are(&group.cells, false),
            Step::Would { .. } => ways.is_empty(),
            Step::Joins(_) | Step::Supposes { .. } | Step::Otherwise { .. } | Step::NoWay => true,
        };
        assert!(follows, "{step:?} in {explanation:?}");
    }
}

/// Reads "The 3 at 4,2 has two flags, so it needs one more." against the board.
fn check_sentence(text: &str, position: &Position, deduction: &Deduction) {
    let words = Vec::from_iter(text.split(' ').map(|word| word.trim_end_matches(['.', ','])));
    let ["The", number, "at", place, rest @ ..] = &words[..] else { return };
    let Ok(number) = number.parse::<u8>() else { return };
    let cell = position.topology().cell_at(place.parse::<Coord>().unwrap()).unwrap();
    assert_eq!(position.tile(cell), Tile::Open(number), "{text}");
    let around = position.topology().neighbours(cell);
    let known = Vec::from_iter(around.iter().filter(|cell| deduction.known_mines.contains(cell)));
    let after = |word| rest[rest.iter().position(|&other| other == word).unwrap() + 1];
    let (need, found) = match rest {
        ["already", "has", ..] => (SPELT[0], SPELT[usize::from(number)]),
        ["has" | "touches", found, ..] => (after("needs"), *found),
        _ => (after("needs"), SPELT[0]),
    };
    assert_eq!(need, SPELT[usize::from(number) - known.len()], "{text}");
    assert_eq!(found, SPELT[known.len()], "{text}");
    if text.split(". ").next().unwrap().contains("flag") {
        assert!(known.iter().all(|&&mine| position.tile(mine) == Tile::Flag), "{text}");
    }
}

/// Checks that no two groups on the board share a tint, and that no group takes an earlier one's
/// while there are tints to spare. `tinted` gathers each letter with its tint.
fn check_tints(board: &BoardView<'_>, tinted: &mut Vec<(char, usize)>) {
    for &(_, (letter, tint)) in &board.letters {
        let clashes = |&(other, its_tint): &(char, usize)| other != letter && its_tint == tint;
        assert!(!board.letters.iter().any(|(_, shown)| clashes(shown)), "{:?}", board.letters);
        if !tinted.contains(&(letter, tint)) {
            assert!(tinted.len() >= view::GROUP_TINTS || !tinted.iter().any(clashes), "{tinted:?}");
            tinted.push((letter, tint));
        }
    }
}

/// Checks that each letter that a stage speaks of is on the board, in both languages.
fn check_stages(explanation: &Explanation, position: &Position, languages: &[Words]) {
    let mut walkthrough = Walkthrough::new(explanation.clone());
    let mut tinted = Vec::new();
    loop {
        let mut board = BoardView::still(position);
        paint_stage(&walkthrough, &mut board);
        assert!(board.letters.iter().all(|&(cell, _)| position.tile(cell).is_closed()));
        check_tints(&board, &mut tinted);
        for words in languages {
            let text = words.stage(&walkthrough);
            let alone = text.split(|next: char| !next.is_ascii_alphanumeric());
            for letter in alone.filter(|word| word.len() == 1).flat_map(str::chars) {
                let is_drawn = board.letters.iter().any(|&(_, (drawn, _))| drawn == letter);
                assert!(!letter.is_ascii_uppercase() || is_drawn, "{text}");
            }
        }
        if walkthrough.is_at_answer() {
            return;
        }
        walkthrough.advance();
    }
}

fn check(position: &Position, deduction: &Deduction, languages: &[Words]) -> Explanation {
    let explanation = Explanation::of(position, deduction);
    assert_eq!(explanation.cell(), deduction.cells[0]);
    assert!(deduction.cells.iter().all(|cell| explanation.cells.contains(cell)));
    for source in explanation.steps.iter().filter_map(Step::source) {
        check_source(source, position, deduction);
    }
    check_logic(&explanation);
    check_stages(&explanation, position, languages);
    for text in languages.iter().flat_map(|words| words.spoken_steps(&explanation)) {
        check_sentence(&text, position, deduction);
    }
    explanation
}

fn languages() -> [Words; 2] {
    [Language::English, Language::Chinese].map(Words::new)
}

/// Generates positions of every topology, with some flags right and some wrong.
fn positions() -> impl Strategy<Value = Position> {
    (harness::layouts(7, 4, false), vec(0..10_u8, 49)).prop_map(|(layout, rolls)| {
        let mut position = Position::covered(layout.topology().clone(), layout.mine_count());
        for cell in layout.topology().cells() {
            match (layout.number(cell), rolls[cell.index()]) {
                (Some(number), ..5) => position.set(cell, Tile::Open(number)),
                (Some(_), 9) | (None, 5..) => position.set(cell, Tile::Flag),
                _ => {}
            }
        }
        position
    })
}

#[test]
fn every_explanation_follows_and_matches_its_board() {
    let languages = languages();
    proptest!(harness::seeded(150), |(position in positions())| {
        let mut solver = Solver::new();
        let mut deductions = solver.deductions(&position).unwrap();
        deductions.extend(position.topology().cells().filter_map(|cell| solver.prove(&position, cell)));
        for deduction in deductions {
            check(&position, &deduction, &languages);
        }
    });
}

#[test]
fn nearly_every_hint_of_a_real_game_is_told_by_its_arithmetic() {
    let languages = languages();
    let square = Topology::new(30, 16).unwrap();
    let boards = [
        square.clone(),
        square.clone().with_grid(Grid::Hex, false).unwrap(),
        square.clone().with_grid(Grid::Square, true).unwrap(),
        square.with_holes(|at| (at.column * 7 + at.row * 3) % 11 == 0).unwrap(),
    ];
    let (mut long, mut told, mut cut_short) = (0, 0, 0);
    for board in boards {
        for (position, deduction) in harness::hard_hints(&Rules::new(board, 99).unwrap(), 150) {
            let explanation = check(&position, &deduction, &languages);
            let is_trial = matches!(explanation.answer, Answer::Remains(_));
            assert!(!is_trial || explanation.steps.len() <= 16, "{explanation:?}");
            cut_short += usize::from(explanation.steps.contains(&Step::NoWay));
            if deduction.clues.len() + usize::from(deduction.uses_count) > 2 {
                long += 1;
                told += usize::from(matches!(explanation.answer, Answer::Follows(_)));
            }
        }
    }
    assert!(long >= 100 && 100 * told >= 95 * long, "{told} of {long}");
    assert!(100 * cut_short <= long, "{cut_short} of {long}");
}

#[test]
fn a_guess_owns_up_to_any_cell_that_is_safer() {
    let [english, chinese] = languages();
    let mut solver = Solver::new();
    let rules = Rules::new(Topology::new(7, 7).unwrap(), 12).unwrap();
    let first = rules.topology().middle();
    let mut riskier = 0;
    for seed in (0..150).map(Seed) {
        let mut game = Game::on(solver.deal(&rules, first, seed).unwrap());
        game.play(Move::Open(first));
        while !game.state().is_over() {
            let hint = solver.hint(game.position(), first).unwrap().unwrap();
            if let Hint::Guess { probability, .. } = hint {
                let explanation = Explanation::of_hint(game.position(), &hint);
                let [text, translation] =
                    [&english, &chinese].map(|words| words.in_brief(&explanation).unwrap());
                let odds = solver.analyse(game.position()).unwrap();
                let lowest = odds.iter().map(|(_, risk)| risk).fold(1.0, f64::min);
                let is_riskier = probability > lowest + 1e-6;
                let owns_up =
                    ["are safer", "It is only", "a shade less"].iter().any(|it| text.contains(it));
                assert!(owns_up == is_riskier || text.contains("a true 50/50"), "{text}");
                assert!(!translation.contains(['{', '$']), "{translation}");
                riskier += usize::from(is_riskier);
            }
            let is_mine = hint.claim() == Some(Claim::Mine);
            game.play(if is_mine { Move::Flag(hint.cell()) } else { Move::Open(hint.cell()) });
        }
    }
    assert!(riskier >= 10, "{riskier}");
}
