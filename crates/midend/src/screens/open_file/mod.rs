//! Choosing a replay or a board from a folder.

mod folder;

use std::{
    io,
    path::{Path, PathBuf},
};

use files::{FormProblem, Storage, printable_path};
use folder::{Folder, MOST_LISTED};
use replay::ImportError;
use session::{
    FindError, Found, Launch,
    host::{Lane, Task},
    read_file,
};
use view::{Icon, Tone, View};

use super::{
    launch_screen,
    past_game::PastGameScreen,
    shell::{Activity, Caption, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext},
};
use crate::{context::Context, words::say};

const LONGEST_PATH: usize = 4096;

pub(super) struct OpenFile {
    folder: Folder,
    typed: TextBox,
    opening: Task<(PathBuf, Result<Opened, FindError>)>,
}

/// The folder that was on show when the screen was closed.
struct LastFolder(PathBuf);

enum Opened {
    Folder(Folder),
    Replay(Box<Found>),
    /// The bytes of a file that is not a replay, and so may be a board.
    Other(Vec<u8>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    /// The number in this variant and the next is a place in the folder's list.
    File(usize),
    Folder(usize),
    Up,
    Typed,
}

fn name_of(path: &Path) -> String {
    printable_path(path.file_name().map_or(path, Path::new))
}

fn open(storage: &dyn Storage, path: &Path) -> Result<Opened, FindError> {
    let unreadable = |problem: FormProblem| FindError::Unreadable(printable_path(path), problem);
    let failed = |error: io::Error| unreadable(error.into());
    if storage.inspect(path).map_err(failed)?.is_folder {
        return Folder::read(storage, path).map(Opened::Folder).map_err(failed);
    }
    let bytes = read_file(storage, path).map_err(unreadable)?;
    match Found::in_file(path, &bytes) {
        Err(FindError::Import(_, ImportError::Foreign)) => Ok(Opened::Other(bytes)),
        found => Ok(Opened::Replay(Box::new(found?))),
    }
}

impl OpenFile {
    /// Opens at the folder that was last on show, or else where the Save button puts replays.
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        if !cx.context.host().opens_files() {
            return Next::Stay;
        }
        if let Err(refusal) = cx.context.session.may_see_layout() {
            cx.refuse(refusal);
            return Next::Stay;
        }
        let last = cx.take_draft::<LastFolder>();
        let path =
            last.map_or_else(|| cx.context.profile.home().replays(), |LastFolder(path)| path);
        let storage = cx.context.host().storage();
        let folder = Folder { path: path.clone(), ..Folder::default() };
        let opening = Task::start(&**cx.context.host(), Lane::Waiting, move || {
            // Until a replay is saved, there is no such folder.
            let empty = || Folder { path: path.clone(), ..Folder::default() };
            let folder = Folder::read(&*storage, &path).unwrap_or_else(|_| empty());
            (path, Ok(Opened::Folder(folder)))
        });
        Next::open_list(Self { folder, typed: TextBox::new("", LONGEST_PATH), opening })
    }

    fn start_opening(&mut self, row: Row, context: &Context) {
        let path = match row {
            Row::File(place) => self.folder.files[place].path.clone(),
            Row::Folder(place) => self.folder.folders[place].clone(),
            Row::Up => self.folder.parent().unwrap_or(&self.folder.path).into(),
            Row::Typed => self.folder.path.join(self.typed.file_name()),
        };
        let storage = context.host().storage();
        self.opening = Task::start(&**context.host(), Lane::Waiting, move || {
            let opened = open(&*storage, &path);
            (path, opened)
        });
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let Some((path, opened)) = self.opening.take() else { return Next::Stay };
        cx.redraw();
        match opened {
            Ok(Opened::Folder(folder)) => {
                // Each folder is a new screen, so that the focus starts at the top.
                let typed = TextBox::new("", LONGEST_PATH);
                return Next::replace_list(Self { folder, typed, opening: Task::default() });
            }
            Ok(Opened::Replay(found)) => {
                cx.tell_of_damage(found.damage.as_ref());
                return PastGameScreen::review(found.log, cx.context);
            }
            Ok(Opened::Other(bytes)) => match Launch::from_file(&bytes) {
                Ok(board) => return launch_screen(board, cx),
                Err(error) => {
                    let problem = cx.words().not_a_board(&error);
                    let line = say!(cx.words(), "named", name = name_of(&path), value = problem);
                    cx.tell(Tone::Bad, line);
                }
            },
            Err(error) => cx.tell(Tone::Bad, cx.words().find_error(&error)),
        }
        Next::Stay
    }
}

impl List for OpenFile {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "open-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let mut rows = Vec::from_iter((0..self.folder.files.len()).map(Row::File));
        rows.extend((0..self.folder.folders.len()).map(Row::Folder));
        rows.extend(self.folder.parent().map(|_| Row::Up));
        rows.push(Row::Typed);
        rows
    }

    fn role(row: Row) -> Role {
        if row == Row::Typed { Role::Words } else { Role::Link }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::File(place) => {
                let file = &self.folder.files[place];
                let date = cx.context.time_zone().date(file.date_ms);
                Caption::new(name_of(&file.path)).value(date).icon(Icon::Play)
            }
            Row::Folder(place) => {
                Caption::new(name_of(&self.folder.folders[place]) + "/").icon(Icon::Folder)
            }
            Row::Up => cx.caption("open-up").icon(Icon::Back),
            Row::Typed => cx.caption("open-typed").value(self.typed.shown()),
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let words = cx.words();
        let folder = printable_path(&self.folder.path);
        view.message.push(Tone::Plain.line(if self.opening.is_running() {
            say!(words, "loading")
        } else if self.folder.files.is_empty() {
            say!(words, "open-empty", folder = folder)
        } else if self.folder.has_more {
            say!(words, "open-crowded", folder = folder, most = MOST_LISTED)
        } else {
            say!(words, "open-folder", folder = folder)
        }));
        let is_typing = focused == Some(Row::Typed);
        view.message.push(
            cx.line(Tone::Dim, if is_typing { "open-typed-explained" } else { "open-explained" }),
        );
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        (row == Row::Typed).then_some(&mut self.typed)
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(row) => self.start_opening(row, cx.context),
            ListEvent::Poll => return self.poll(cx),
            ListEvent::Closed => cx.keep_draft(LastFolder(self.folder.path.clone())),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.opening.is_running())
    }
}
