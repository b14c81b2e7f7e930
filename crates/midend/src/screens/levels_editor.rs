//! `levels.ron` as text, for a frontend that has an editor. It is checked as it is typed.

use std::{path::PathBuf, time::SystemTime};

use super::shell::{InputContext, Next, Screen, ViewContext};
use crate::{
    frontend::{
        Action,
        view::{
            Arrangement, Body, ButtonKind, Document, Fault, Handle, Icon, Meaning, Page, Tone, View,
        },
    },
    host::{Lane, Task},
    words::{Words, say},
};

/// The places of its buttons.
const SAVE: usize = 0;
const DISCARD: usize = 1;

pub(super) struct LevelsEditor {
    draft: Draft,
    /// How many times the text has been replaced under the frontend's editor.
    edition: u32,
    checking: Task<Verdict>,
    verdict: Option<Verdict>,
    saving: Task<Result<PathBuf, levels::Error>>,
    being_saved: String,
}

/// How many levels the text has, or what is wrong with it.
type Verdict = Result<usize, levels::Error>;

/// It outlasts the screen, for as long as it has changes.
struct Draft {
    text: String,
    saved: String,
    /// Of the file that `saved` came from.
    revision: Option<(PathBuf, SystemTime, u64)>,
}

impl Draft {
    fn read(cx: &InputContext<'_>) -> Result<Self, String> {
        let shelf = cx.context.levels.shelf();
        let revision = shelf.revision();
        let text = shelf.read_text().map_err(|error| cx.words().levels_error(&error))?;
        if text.len() > Document::LONGEST {
            return Err(too_long(cx.words()));
        }
        // An editor gives its lines back with these ends, which must not count as a change.
        let text = text.replace("\r\n", "\n");
        Ok(Self { saved: text.clone(), text, revision })
    }

    fn has_changes(&self) -> bool {
        self.text != self.saved
    }
}

fn too_long(words: &Words) -> String {
    say!(words, "editor-too-long", most = Document::LONGEST >> 10)
}

fn fault(error: &levels::Error, words: &Words) -> Fault {
    let excerpt = error.excerpt.as_deref();
    let message = words.levels_error(error);
    Fault {
        // The other lines are the excerpt, laid out for a terminal.
        text: message.lines().next().unwrap_or_default().into(),
        place: excerpt.map(|excerpt| (excerpt.line, excerpt.column)),
        excerpt: excerpt.map(|excerpt| (excerpt.before.clone(), excerpt.after.clone())),
    }
}

impl LevelsEditor {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        match cx.take_draft().map_or_else(|| Draft::read(cx), Ok) {
            Ok(draft) => Next::Open(Box::new(Self::new(draft, 0, cx))),
            Err(problem) => {
                cx.tell(Tone::Bad, problem);
                Next::Stay
            }
        }
    }

    fn new(draft: Draft, edition: u32, cx: &InputContext<'_>) -> Self {
        let mut editor = Self {
            draft,
            edition,
            checking: Task::default(),
            verdict: None,
            saving: Task::default(),
            being_saved: String::new(),
        };
        editor.check(cx);
        editor
    }

    fn check(&mut self, cx: &InputContext<'_>) {
        let (shelf, text) = (cx.context.levels.shelf().clone(), self.draft.text.clone());
        let check = move || shelf.check_text(&text).map(|list| list.levels.len());
        self.checking = Task::start(&**cx.context.host(), Lane::Thinking, check);
    }

    fn save(&mut self, cx: &mut InputContext<'_>) {
        let revision = cx.context.levels.shelf().revision();
        if std::mem::replace(&mut self.draft.revision, revision) != self.draft.revision {
            cx.tell(Tone::Bad, say!(cx.words(), "editor-changed-elsewhere"));
            return;
        }
        let text = self.draft.text.clone();
        self.being_saved.clone_from(&text);
        let host = &**cx.context.host();
        self.saving = cx.context.levels.change(host, move |shelf| shelf.write_text(&text));
    }

    fn discard(&mut self, cx: &mut InputContext<'_>) {
        match Draft::read(cx) {
            Ok(draft) => *self = Self::new(draft, self.edition + 1, cx),
            Err(problem) => cx.tell(Tone::Bad, problem),
        }
    }

    fn finish_saving(&mut self, cx: &mut InputContext<'_>) -> Next {
        self.draft.saved = std::mem::take(&mut self.being_saved);
        self.draft.revision = cx.context.levels.shelf().revision();
        cx.context.levels.reload();
        if cx.context.levels.error().is_some() {
            cx.tell(Tone::Plain, say!(cx.words(), "editor-saved-faulty"));
            return Next::Stay;
        }
        cx.tell(Tone::Good, say!(cx.words(), "editor-saved"));
        Next::Close
    }
}

impl Screen for LevelsEditor {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let words = cx.words();
        let arrangement = Arrangement::Editor;
        let page = Page { rows: Vec::new(), focus: 0, arrangement, columns: Vec::new() };
        let mut view = cx.view(say!(words, "button-edit_levels"), Body::Page(page));
        let error = self.verdict.as_ref().and_then(|verdict| verdict.as_ref().err());
        view.document = Some(Document {
            name: "levels.ron".into(),
            text: &self.draft.text,
            edition: self.edition,
            handle: Handle(Meaning::Document),
            fault: error.map(|error| fault(error, words)),
        });
        if let Some(Ok(count)) = self.verdict {
            view.message.push(Tone::Dim.line(say!(words, "editor-fine", count = count)));
        }
        let button = |place, label, icon| {
            let handle = Handle(Meaning::Choice(place));
            cx.button_for(handle, say!(words, label), String::new()).with_icon(icon)
        };
        view.buttons.push(cx.back_button("button-back"));
        if self.draft.has_changes() {
            view.subtitle = say!(words, "editor-unsaved");
            view.buttons.push(button(DISCARD, "editor-discard", Icon::Undo));
        }
        view.buttons.push(button(SAVE, "editor-save", Icon::Save).of_kind(ButtonKind::Primary));
        view
    }

    fn action(&mut self, _: Action, _: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    fn choose(&mut self, place: usize, cx: &mut InputContext<'_>) -> Next {
        match place {
            _ if self.saving.is_running() => {}
            // Until it is changed there may be no file, and the shipped levels need none.
            SAVE if !self.draft.has_changes() => return Next::Close,
            SAVE if self.draft.text.len() > Document::LONGEST => {
                cx.tell(Tone::Bad, too_long(cx.words()));
            }
            SAVE => self.save(cx),
            _ => self.discard(cx),
        }
        Next::Stay
    }

    fn set_text(&mut self, Handle(meaning): Handle, text: &str, cx: &mut InputContext<'_>) {
        if meaning == Meaning::Document {
            cx.dismiss_notice();
            text.clone_into(&mut self.draft.text);
            self.check(cx);
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if let Some(verdict) = self.checking.take() {
            self.verdict = Some(verdict);
            cx.redraw();
        }
        match self.saving.take() {
            Some(Ok(_)) => return self.finish_saving(cx),
            Some(Err(error)) => cx.tell(Tone::Bad, cx.words().levels_error(&error)),
            None => {}
        }
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        self.checking.is_running() || self.saving.is_running()
    }

    fn close(self: Box<Self>, cx: &mut InputContext<'_>) {
        if self.draft.has_changes() {
            cx.tell(Tone::Plain, say!(cx.words(), "editor-draft-kept"));
            cx.keep_draft(self.draft);
        }
    }
}
