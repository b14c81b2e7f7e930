//! The rules of Minesweeper on square, hexagonal, wrapped and shaped boards.
//!
//! Nothing here does I/O or reads a clock. A [`Layout`] knows where the mines are; a
//! [`Position`] is what the player sees; a [`Game`] holds both and plays [`Move`]s.
//!
//! ```
//! use lovesweeper_engine::{Board, Game, Move};
//!
//! let board: Board = "...*\n....\n..*.\n.*..".parse()?;
//! let corner = board.layout.topology().cell_at("1,1".parse()?).unwrap();
//! let mut game = Game::on(board.layout);
//! game.play(Move::Open(corner));
//! assert_eq!(game.position().rows(), ["001H", "012H", "12HH", "HHHH"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bbbv;
mod cell;
mod dice;
mod flood;
mod game;
mod gestures;
mod grade;
mod layout;
mod lives;
mod pieces;
mod position;
mod rules;
mod stride;
mod text;
mod topology;

pub use bbbv::{Bbbv, Targets};
pub use cell::{Cell, Coord, CoordError};
pub use dice::{Dice, Seed};
pub use game::{Effect, Game, Move, State};
pub use gestures::{Button, Clicks, GestureRules, Gestures, Signal};
pub use grade::Grade;
pub use layout::{Board, Layout};
pub use lives::Lives;
pub use position::{Position, Tile};
pub use rules::{Guesses, MAX_JUDGED_CELLS, RuleOptions, Rules, RulesError, Start};
pub use stride::Stride;
pub use text::{TextError, TextProblem};
pub use topology::{Grid, MAX_SIDE, Neighbours, Topology};
