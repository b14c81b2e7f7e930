//! Cells that start open, and the rules that a grade or a puzzle brings.

use lovesweeper_engine::{
    Board, Cell, Grade, Grid, Move, Rules, RulesError, Start, State, Targets, Topology,
};

use crate::{cell, game, picture};

#[test]
fn a_puzzle_starts_under_way_and_no_blank_floods() {
    let mut game = game("# puzzle/o..*/o.../..*.");
    assert_eq!((game.state(), picture(&game)), (State::Playing, "0HHH/0HHH/HHHH".into()));
    assert_eq!(game.cells_left(), 8);
    game.play(Move::Chord(cell(&game, "1,1")));
    assert_eq!(picture(&game), "001H/012H/HHHH");
}

#[test]
fn a_cell_that_starts_open_is_no_part_of_the_3bv() {
    let bbbv = |picture| Targets::of(game(picture).layout().unwrap()).bbbv().total;
    assert_eq!(bbbv(".....*"), 1);
    assert_eq!(bbbv("# puzzle/.o...*"), 2);
    assert_eq!(bbbv("# puzzle/oooo.*"), 1);
}

#[test]
fn board_text_holds_a_puzzle() {
    let text = "# grid=hex puzzle\noo-\n.*.\n";
    assert_eq!(text.parse::<Board>().unwrap().to_string(), text);
    assert!("oo-\n.*.".parse::<Board>().is_err());
}

#[test]
fn only_safe_cells_start_open_and_not_all_of_them() {
    let layout = "..*".parse::<Board>().unwrap().layout;
    let opened = |cells: &[usize]| layout.clone().with_open(cells.iter().copied().map(Cell::new));
    assert_eq!(opened(&[2]), Err(RulesError::OpenNotSafe));
    assert_eq!(opened(&[3]), Err(RulesError::OpenNotSafe));
    assert_eq!(opened(&[0, 1]), Err(RulesError::NothingToOpen));
    assert_eq!(opened(&[1, 1]).unwrap().open_cells(), [Cell::new(1)]);
}

#[test]
fn a_grade_comes_and_goes_with_no_guessing() {
    let plain = Rules::new(Topology::new(9, 9).unwrap(), 10).unwrap();
    let hard = plain.clone().with_start(Start::Any).with_grade(Some(Grade::Hard));
    assert!(hard.no_guess() && hard.start() == Start::Opening);
    assert_eq!(hard.clone().with_grade(None), plain.clone().with_no_guess(true));
    assert_eq!(hard.with_no_guess(false), plain);
}

#[test]
fn a_puzzle_takes_another_grid_but_no_rule_of_dealing() {
    let rules = game("# puzzle/o.*/...").rules().clone();
    assert_eq!(rules.clone().with_start(Start::Safe).with_grade(Some(Grade::Easy)), rules);
    let hexagons = game("# puzzle hex/o.*/...").rules().clone();
    assert_eq!(rules.with_grid(Grid::Hex, false), Ok(hexagons));
}
