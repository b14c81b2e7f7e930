//! The contract between the application and whatever shows it: the [`Input`] that a frontend sends,
//! the [`View`] that it draws, and the arithmetic of [laying that out](layout).
//!
//! A frontend can play with only the [`Body`], the panel, the message and the buttons. The other
//! fields of a view say how to make a screen look its best.
//!
//! The types that hold only plain data can be serialised and described in TypeScript, so that a
//! frontend in a browser gets them as they are.
//!
//! ```
//! use engine::{Position, Tile};
//! use lovesweeper_view::BoardView;
//!
//! let position: Position = "3x1x1\n01H".parse()?;
//! let board = BoardView::still(&position);
//! let (_, face) = board.face(1, 0).expect("the place is no hole");
//! assert_eq!(face.tile, Tile::Open(1));
//! # Ok::<(), engine::TextError>(())
//! ```

mod action;
mod alphabets;
mod board;
mod button;
mod cue;
mod device;
mod document;
mod face;
mod figures;
mod handle;
mod hint_frame;
mod icon;
mod input;
pub mod layout;
mod look;
mod minimap;
mod motion;
mod page;
mod qr_code;
mod row;
mod screen;

pub use action::Action;
pub use board::{BoardView, LifeGauge, Mood, Timeline};
pub use button::{Button, ButtonKind};
pub use cue::{Cue, CueKind, LEAST_FLOOD};
pub use device::{Abilities, Missing, Request};
pub use document::{Document, Fault};
pub use face::{Cursor, Face, Mark, Odds, Symbol};
pub use figures::{Chart, Figure, Headline, Section, Series, Stroke};
pub use handle::{Handle, Meaning, RowHandle, RowPart};
pub use hint_frame::{CellBox, HintFrame};
pub use icon::{GridPoint, Icon, IconPart, SvgPaths};
pub use input::{Copied, Input, Key, Target, narrow};
pub use look::{GROUP_TINTS, Look, Palette, Rgb, Shade, Theme, WARM_TINTS};
pub use minimap::{MapDot, Minimap};
pub use motion::{Motion, MotionKind, Pose};
pub use page::{Arrangement, Calendar, CardStyle, Column, Page, Table};
pub use qr_code::QrCode;
pub use row::{Access, Card, Progress, Row, RowKind, Typing};
pub use screen::{Body, Item, Line, Tone, View, ViewId};
