//! `levels.ron` as text, for a frontend that has an editor. The text is checked as it is typed, and
//! kept as a draft until it is saved or discarded.

use std::{cell::Cell, mem, rc::Rc};

use levels::{LevelList, Problem, Source};
use session::{
    coach::workshop::{DealCheck, DealChecks},
    host::{Lane, Task},
};
use store::Draft;
use view::{
    Arrangement, Body, ButtonKind, Document, Fault, Handle, Icon, Key, Line, Meaning, Page,
    Request, Tone, View,
};

use super::{
    question::{Answer, Question},
    shell::{Activity, InputContext, Next, Screen, ScreenEvent, ViewContext},
};
use crate::{
    profile::{LevelChange, LevelOutcome, LevelRequest},
    words::{Words, say},
};

/// The numbers that the editor's buttons send in a [`ScreenEvent::Choose`].
const SAVE: usize = 0;
const DISCARD: usize = 1;
/// More warnings than this would leave a phone no room for the text.
const MOST_WARNINGS: usize = 2;

#[derive(Default)]
pub(super) struct LevelsEditor {
    /// The file's text, as it was when the changes began.
    original: String,
    /// The original as the editor first showed it, which may have its notes translated.
    untouched: String,
    text: String,
    /// The changes as they were last given to the store of drafts.
    draft: Option<Draft>,
    /// When this number changes, the frontend's editor replaces its own copy with `text`.
    edition: u32,
    checking: Task<Verdict>,
    verdict: Option<Verdict>,
    /// Whether the levels of the latest text that had no mistake can be dealt.
    deal_checks: DealChecks,
    /// The loss that the player has just agreed to. The question is a screen of its own, so it
    /// leaves its answer here for `poll` to act on.
    agreed: Rc<Cell<Option<Loss>>>,
}

/// A step that loses text, and so is taken only once the player has agreed to it.
#[derive(Clone, Copy)]
enum Loss {
    Discard,
    Overwrite,
    /// The file is not UTF-8, and the editor has shown only what could be read of it.
    ReplaceUnreadable,
}

/// The levels of the text, or what is wrong with it.
type Verdict = Result<LevelList, levels::Error>;

/// Returns the file's text, or tells the player why it cannot be edited.
fn read_file(cx: &mut InputContext<'_>) -> Option<String> {
    // The shelf knows where the levels file is.
    let mut text = cx.context.levels.shelf().read_text();
    if text.as_ref().is_err_and(|error| error.problem.is_of_the_encoding()) {
        cx.tell(Tone::Bad, say!(cx.words(), "unreadable-shown"));
        text = cx.context.levels.shelf().read_unreadable_text();
    }
    let problem = match text {
        Ok(text) if text.len() <= Document::LONGEST => return Some(text),
        Ok(_) => too_long(cx.words()),
        Err(error) => cx.words().levels_error(&error),
    };
    cx.tell(Tone::Bad, problem);
    None
}

/// Returns a file's text as the editor first shows it. The notes at the top of the built-in levels
/// are ours, so they are given in the player's language.
fn as_first_shown(text: &str, cx: &InputContext<'_>) -> String {
    let is_built_in = cx.context.levels.shelf().source() == Source::BuiltIn;
    let Some(notes) = cx.words().translation("level-notes").filter(|_| is_built_in) else {
        return text.into();
    };
    let levels = text.lines().skip_while(|line| line.starts_with("//"));
    notes.lines().chain(levels).flat_map(|line| [line, "\n"]).collect()
}

fn too_long(words: &Words) -> String {
    let kibibytes = Document::LONGEST / 1024;
    say!(words, "editor-too-long", most = kibibytes)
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
    /// Opens on the latest draft, if there is one, with whatever the file has gained since.
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        let Some(current) = read_file(cx) else { return Next::Stay };
        let draft = cx.context.drafts.latest(|draft| matches!(draft, Draft::Levels { .. }));
        let (original, text) = match &draft {
            Some(Draft::Levels { original, text }) => {
                match cx.context.levels.shelf().merge(original, text, &current) {
                    Some(merged) => (current, merged),
                    // The draft clashes with the file. It stays as it was, and saving it will ask first.
                    None => (original.clone(), text.clone()),
                }
            }
            _ => (current.clone(), as_first_shown(&current, cx)),
        };

        let untouched = as_first_shown(&original, cx);
        let mut editor = Self { original, untouched, text, draft, ..Self::default() };
        editor.note_change(cx);
        // The outcome of an earlier screen's change must not be reported as this editor's.
        cx.context.levels.take_outcome();
        Next::Open(Box::new(editor))
    }

    fn has_changes(&self) -> bool {
        self.text != self.untouched
    }

    /// Stores the text as a draft, and starts to check it.
    fn note_change(&mut self, cx: &mut InputContext<'_>) {
        let draft = Draft::Levels { original: self.original.clone(), text: self.text.clone() };
        let draft = self.has_changes().then_some(draft);
        let old_draft = mem::replace(&mut self.draft, draft.clone());
        cx.context.drafts.replace(old_draft, draft);

        let shelf = cx.context.levels.shelf().clone();
        let text = self.text.clone();
        let check = move || shelf.check_text(&text);
        self.checking = Task::start(&**cx.context.host(), Lane::Thinking, check);
    }

    fn save(&self, cx: &mut InputContext<'_>) {
        if self.text.len() > Document::LONGEST {
            cx.tell(Tone::Bad, too_long(cx.words()));
            return;
        }
        let change =
            LevelChange::Merge { original: self.original.clone(), text: self.text.clone() };
        self.request(change, cx);
    }

    fn request(&self, change: LevelChange, cx: &mut InputContext<'_>) {
        cx.context.levels.change(LevelRequest { change, draft: self.draft.clone() });
    }

    fn ask_before(&self, loss: Loss, words: &Words) -> Next {
        let (title, explanation, yes) = match loss {
            Loss::Discard => {
                ("editor-discard-title", "editor-discard-explained", "editor-discard-yes")
            }
            Loss::Overwrite => ("editor-clash-title", "editor-clash-explained", "editor-overwrite"),
            Loss::ReplaceUnreadable => {
                ("unreadable-title", "unreadable-explained", "unreadable-replace")
            }
        };
        let agreed = self.agreed.clone();
        let question = Question {
            title: say!(words, title),
            subtitle: String::new(),
            explanation: say!(words, explanation),
            harmless: Answer::new("editor-keep-editing", |_| Next::Close),
            costly: Answer::new(yes, move |_| {
                agreed.set(Some(loss));
                Next::Close
            }),
        };
        question.ask()
    }

    fn discard(&mut self, cx: &mut InputContext<'_>) {
        let Some(current) = read_file(cx) else { return };
        self.untouched = as_first_shown(&current, cx);
        self.text.clone_from(&self.untouched);
        self.original = current;
        self.edition += 1;
        self.note_change(cx);
    }

    fn report(&mut self, outcome: LevelOutcome, cx: &mut InputContext<'_>) -> Next {
        match (outcome.result, outcome.request.change) {
            (Err(error), _) if error.problem == Problem::ChangedElsewhere => {
                self.ask_before(Loss::Overwrite, cx.words())
            }
            (Err(error), _) if error.problem.is_of_the_encoding() => {
                self.ask_before(Loss::ReplaceUnreadable, cx.words())
            }
            (Err(error), _) => {
                cx.tell(Tone::Bad, cx.words().levels_error(&error));
                Next::Stay
            }
            (Ok(_), LevelChange::Merge { text, .. } | LevelChange::Overwrite { text }) => {
                self.finish_saving(text, cx)
            }
            (Ok(_), _) => Next::Stay,
        }
    }

    fn finish_saving(&mut self, saved: String, cx: &mut InputContext<'_>) -> Next {
        self.untouched.clone_from(&saved);
        self.original = saved;
        self.note_change(cx);
        // The player may have typed on while the disk was slow.
        if self.has_changes() {
            return Next::Stay;
        }
        // Text with a mistake is saved too, but the editor stays open for the player to mend it.
        if cx.context.levels.error().is_some() {
            cx.tell(Tone::Plain, say!(cx.words(), "editor-saved-faulty"));
            return Next::Stay;
        }
        cx.tell(Tone::Good, say!(cx.words(), "editor-saved"));
        Next::Close
    }

    /// Gives the first few warnings about `list`, or says that there is nothing to mend.
    fn remarks(&self, list: &LevelList, words: &Words) -> Vec<Line> {
        let mut warnings = list.levels.iter().flat_map(|level| {
            words.named_warnings_of(list, level, self.deal_checks.verdict(level.rules()))
        });
        let first = warnings.by_ref().take(MOST_WARNINGS);
        let mut lines = Vec::from_iter(first.map(|warning| Tone::Bad.line(warning)));
        let more = warnings.count();
        if lines.is_empty() {
            lines.push(Tone::Dim.line(say!(words, "editor-fine", count = list.levels.len())));
        } else if more > 0 {
            lines.push(Tone::Plain.line(say!(words, "warnings-more", count = more)));
        }
        lines
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        match self.agreed.take() {
            Some(Loss::Discard) => self.discard(cx),
            Some(Loss::Overwrite | Loss::ReplaceUnreadable) => {
                self.request(LevelChange::Overwrite { text: self.text.clone() }, cx)
            }
            None => {}
        }
        if let Some(verdict) = self.checking.take() {
            if let Ok(list) = &verdict {
                self.deal_checks.set(DealCheck::of_each(&list.levels));
            }
            self.verdict = Some(verdict);
            cx.redraw();
        }
        if self.deal_checks.poll(&**cx.context.host()) {
            cx.redraw();
        }
        cx.context.levels.take_outcome().map_or(Next::Stay, |outcome| self.report(outcome, cx))
    }
}

impl Screen for LevelsEditor {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let words = cx.words();

        let page = Page { rows: Vec::new(), focus: 0, arrangement: Arrangement::Editor };
        let mut view = cx.view(say!(words, "button-edit_levels"), Body::Page(page));
        let error = self.verdict.as_ref().and_then(|verdict| verdict.as_ref().err());
        view.document = Some(Document {
            name: "levels.ron".into(),
            text: &self.text,
            edition: self.edition,
            handle: Handle(Meaning::Document),
            fault: error.map(|error| fault(error, words)),
        });
        view.message.extend(cx.context.not_saving().map(|warning| Tone::Bad.line(warning)));
        if let Some(Ok(list)) = &self.verdict {
            view.message.extend(self.remarks(list, words));
        }
        let button = |place, label, icon| {
            let handle = Handle(Meaning::Choice(place));
            cx.button_for(handle, say!(words, label), String::new()).with_icon(icon)
        };
        view.buttons.push(cx.back_button("button-back"));
        if self.has_changes() {
            view.subtitle = say!(words, "editor-unsaved");
            view.buttons.push(button(DISCARD, "editor-discard", Icon::Undo));
        }
        view.buttons.push(button(SAVE, "editor-save", Icon::Save).of_kind(ButtonKind::Primary));
        view
    }

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            // A key that types is never a command here. Such a key comes only if it was pressed
            // before the frontend had drawn its editor, so it is handed back to be typed there.
            ScreenEvent::Key(key @ (Key::Char(_) | Key::Enter | Key::Backspace), _) => {
                cx.request(Request::Type(key));
            }
            // Unchanged text is not written. It may be the built-in levels, which need no file.
            ScreenEvent::Choose(SAVE) if !self.has_changes() => return Next::Close,
            ScreenEvent::Choose(SAVE) => self.save(cx),
            ScreenEvent::Choose(DISCARD) => return self.ask_before(Loss::Discard, cx.words()),
            ScreenEvent::SetText(Handle(Meaning::Document), text) => {
                cx.dismiss_notice();
                text.clone_into(&mut self.text);
                self.note_change(cx);
            }
            ScreenEvent::Poll => return self.poll(cx),
            ScreenEvent::Closed if self.has_changes() => {
                cx.tell(Tone::Plain, say!(cx.words(), "editor-draft-kept"));
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.checking.is_running() || self.deal_checks.is_busy())
    }
}
