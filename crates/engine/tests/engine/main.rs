//! The rules, against a plain reference.

mod gestures;
mod laying;
mod lives;
mod puzzles;
mod reference;
mod rules;
mod text;

use lovesweeper_engine::{Board, Cell, Game};

/// A game on a picture whose rows are separated by `/`.
fn game(picture: &str) -> Game {
    Game::on(picture.replace('/', "\n").parse::<Board>().unwrap().layout)
}

fn cell(game: &Game, at: &str) -> Cell {
    game.rules().topology().cell_at(at.parse().unwrap()).unwrap()
}

fn picture(game: &Game) -> String {
    game.position().rows().join("/")
}
