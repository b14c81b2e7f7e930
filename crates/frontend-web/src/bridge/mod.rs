//! Between a page and an app: messages become input, and views become frames.
//!
//! Both are JSON, whose shape is that of the types in this module: start at `Frame` and `Message`.
//! Plain data from the `view` crate is sent as it is. A type here that is named after one there has
//! the same meaning, with handles as numbers and boards as rows of dots. The page's own types are
//! generated from all of these.

mod board;
mod download;
mod face;
mod figures;
mod frame;
#[cfg(not(target_family = "wasm"))]
mod games;
mod handles;
mod look;
mod message;
mod minimap;
mod motion;
mod page;
mod region;
mod request;
mod screen;
mod style;
#[cfg(feature = "typescript")]
mod typescript;
mod upload;

use std::{error::Error, fmt, mem};

use board::Place;
use download::{Downloads, PIECE_BYTES};
use engine::Cell;
use frame::Frames;
#[cfg(not(target_family = "wasm"))]
pub(crate) use games::GamesMessage;
use message::{Message, PageTarget};
use midend::App;
use request::Request;
#[cfg(feature = "typescript")]
pub use typescript::typescript_declarations;
use upload::Upload;
use view::{Abilities, Body, Copied, Handle, Input, Key, Shade, Target};
use web_time::Instant;

/// Serves one page, from when it connects until it goes.
#[derive(Default)]
pub struct Bridge {
    /// The shade is unknown until the page has said what it runs on.
    shade: Option<Shade>,
    frames: Frames,
    /// The page has asked for something that the app knows nothing of.
    owes_frame: bool,
    upload: Upload,
    downloads: Downloads,
    /// The page is on someone else's phone, and so deals in no files.
    is_visitor: bool,
}

/// The page sent what no page of ours would.
#[derive(Debug)]
pub struct BadMessage(String);

impl fmt::Display for BadMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "not a message of the page's: {}", self.0)
    }
}

impl Error for BadMessage {}

impl Bridge {
    /// The most bytes in a message, which leaves room for the code of the largest board.
    pub const LONGEST_MESSAGE: usize = 2 << 20;

    /// Makes a bridge for an app that is [visiting](App::visiting).
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn for_visitor() -> Self {
        Self { is_visitor: true, ..Self::default() }
    }

    /// Returns what a page on a phone can do.
    pub fn abilities_of_a_phone() -> Abilities {
        abilities(true, false)
    }

    /// Returns the first frame that a page would get of `app`, which is all that it needs to draw it.
    pub fn first_frame(app: &App, shade: Shade) -> String {
        let mut frames = Frames::default();
        frames.owes_icons = true;
        frames.write(app, shade, Vec::new())
    }

    /// Takes one message from the page, which came at `now`. One that names a control or a cell
    /// that has since gone does nothing.
    pub fn hear(&mut self, app: &mut App, json: &str, now: Instant) -> Result<(), BadMessage> {
        if json.len() > Self::LONGEST_MESSAGE {
            return Err(BadMessage("it is too long".into()));
        }
        // The error's own text could quote the message, and logs are read in terminals.
        let message = serde_json::from_str(json).map_err(|error| {
            BadMessage(format!("{:?} error at column {}", error.classify(), error.column()))
        })?;
        for input in self.inputs(message, app) {
            app.handle(input, now);
        }
        Ok(())
    }

    /// Lets time pass, and gives a frame if there is anything new for the page. Call it after each
    /// burst of messages, and at the latest after [`App::patience`].
    pub fn frame(&mut self, app: &mut App, now: Instant) -> Option<String> {
        let has_changed = app.tick(now);
        let shade = self.shade?;
        let requests = self.requests(app);
        let is_owed = mem::take(&mut self.owes_frame);
        let is_due = is_owed || has_changed || !requests.is_empty();
        is_due.then(|| self.frames.write(app, shade, requests))
    }

    /// Returns what the page is to do with its next frame.
    fn requests(&mut self, app: &mut App) -> Vec<Request> {
        let mut requests = Vec::new();
        for request in app.take_requests() {
            requests.push(match request {
                view::Request::Copy(text) => Request::Copy { text },
                view::Request::Paste => Request::Paste,
                view::Request::Zoom(steps) => Request::Zoom { steps },
                view::Request::Fit => Request::Fit,
                view::Request::Type(key) => Request::Type { key: key.to_string() },
                view::Request::Cue(view::Cue { kind, sound, buzz }) => {
                    Request::Cue { cue: kind, sound, buzz }
                }
                view::Request::PickFile { most_bytes } => Request::PickFile { most_bytes },
                view::Request::Download { name, text } => {
                    self.downloads.add(name, text);
                    continue;
                }
            });
        }
        // A phone's games are few, and the frame that brings them may be its last.
        let most_bytes = if self.is_visitor { usize::MAX } else { PIECE_BYTES };
        requests.extend(self.downloads.next_piece(most_bytes).map(Request::Download));
        requests.extend(self.upload.ask_for_more());
        requests
    }

    fn inputs(&mut self, message: Message, app: &mut App) -> Vec<Input> {
        let input = match message {
            Message::Device { dark, touch } => {
                self.shade = Some(if dark { Shade::Dark } else { Shade::Light });
                self.owes_frame = true;
                self.frames.owes_icons = true;
                app.set_abilities(abilities(touch, self.is_visitor));
                None
            }
            Message::Look { region } => {
                self.frames.wanted_region = Some(region);
                self.owes_frame = true;
                None
            }
            Message::Minimap { shown } => {
                self.owes_frame |= shown && !self.frames.wants_minimap;
                self.frames.wants_minimap = shown;
                None
            }
            Message::Click { handle } => {
                // The page takes silence for a broken connection.
                self.owes_frame = true;
                return self.frames.handles.get(handle).map_or(vec![], click);
            }
            Message::Seek { along } => return timeline_handle(app, along).map_or(vec![], click),
            Message::Key { key, repeat: Some(true), .. } => Key::named(&key).map(Input::Repeat),
            Message::Key { key, latin, .. } => key_input(&key, latin),
            Message::Aim { x, y, finger: false } => Some(Input::Aim(x as i32, y as i32)),
            Message::Aim { x, y, finger: true } => Some(Input::FingerAim(x as i32, y as i32)),
            Message::Tap { place } => cell_at(app, place).map(Input::Tap),
            Message::Hold { place } => cell_at(app, place).map(Input::Hold),
            Message::At { x, y } => Some(Input::PointerAt(x as i32, y as i32)),
            Message::Hover { target } => Some(Input::Hover(self.target(target, app))),
            Message::Press { button, target } => {
                Some(Input::Press(button.into(), self.target(target, app)))
            }
            Message::Release { button, target } => {
                Some(Input::Release(button.into(), self.target(target, app)))
            }
            Message::Text { handle, text } => {
                self.frames.handles.get(handle).map(|handle| Input::Text(handle, text))
            }
            Message::FocusRow { handle } => self.frames.handles.get(handle).map(Input::FocusRow),
            Message::File { .. } | Message::FileTooLarge { .. } if self.is_visitor => None,
            Message::File { name, size, piece, first, last } => {
                if first {
                    self.upload.begin(size as usize);
                }
                self.upload.add(&piece);
                last.then(|| match self.upload.finish() {
                    Some(text) => Input::File { name, text },
                    None => Input::FileTooLarge(name),
                })
            }
            Message::FileTooLarge { name } => Some(Input::FileTooLarge(name)),
            Message::NextPiece => {
                self.downloads.go_on();
                None
            }
            Message::Paste { text } => Some(Input::Paste(text)),
            Message::Copied { done } => {
                Some(Input::Copied(if done { Copied::Yes } else { Copied::No }))
            }
            Message::Focus { focused } => Some(Input::Focus(focused)),
            Message::CardColumns { columns } => Some(Input::CardColumns(columns.max(1).into())),
            Message::CellSize { size } => Some(Input::CellSize(size.round() as u16)),
            Message::FittedCellSize { size } => Some(Input::FittedCellSize(size.round() as u16)),
        };
        Vec::from_iter(input)
    }

    fn target(&self, target: Option<PageTarget>, app: &App) -> Target {
        let found = target.and_then(|target| match target {
            PageTarget::Place(place) => cell_at(app, place).map(Target::Cell),
            PageTarget::Handle(id) => self.frames.handles.get(id).map(Target::Control),
        });
        found.unwrap_or(Target::Nothing)
    }
}

fn abilities(touch: bool, is_visitor: bool) -> Abilities {
    Abilities {
        zoom: true,
        paste: true,
        confirms_copy: true,
        runs_motions: true,
        cues: true,
        tells_repeats: true,
        touch,
        edits_text: !is_visitor,
        moves_files: !is_visitor,
        ..Abilities::default()
    }
}

/// No pointer stays over the control: a finger has gone, and a mouse says where it is by itself.
fn click(handle: Handle) -> Vec<Input> {
    let (button, target) = (engine::Button::Left, Target::Control(handle));
    vec![
        Input::Press(button, target),
        Input::Release(button, target),
        Input::Hover(Target::Nothing),
    ]
}

/// Returns `None` for a key that the game has no use for.
fn key_input(name: &str, latin: Option<char>) -> Option<Input> {
    Some(match (Key::named(name)?, latin) {
        (Key::Char(typed), Some(latin)) => Input::NonLatinKey { typed, latin },
        (key, _) => Input::Key(key),
    })
}

fn cell_at(app: &App, (column, row): Place) -> Option<Cell> {
    let Body::Board(board) = app.view().body else { return None };
    board.face(column, row).map(|(cell, _)| cell)
}

fn timeline_handle(app: &App, along: f32) -> Option<Handle> {
    let Body::Board(board) = app.view().body else { return None };
    board.timeline.map(|timeline| timeline.handle(along))
}
