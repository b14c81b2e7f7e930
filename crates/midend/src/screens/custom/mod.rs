//! The form for a level of one's own. It starts from the level that the menu had selected.

mod form;
mod questions;
mod tryout;

use std::mem;

use engine::{Grade, Guesses, Lives, MAX_SIDE, Rules, Start};
use levels::{Level, Oddity, Source, check_start};
use store::Draft;

use self::{form::Form, tryout::Tryout};
use super::shell::{
    Activity, Caption, Deferred, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext,
};
use crate::{
    profile::{
        LevelChange, LevelOutcome, LevelRequest,
        settings::{Choices, cycle, word_for},
    },
    screens::deal_over,
    words::say,
};
use view::{Icon, Tone, View};

const STARTS: Choices<Start> =
    &[("rule-opening", Start::Opening), ("rule-safe", Start::Safe), ("rule-any", Start::Any)];
const GRADES: Choices<Option<Grade>> = &[
    ("grade-any", None),
    ("grade-easy", Some(Grade::Easy)),
    ("grade-medium", Some(Grade::Medium)),
    ("grade-hard", Some(Grade::Hard)),
    ("grade-evil", Some(Grade::Evil)),
];
const GUESSES: Choices<Guesses> = &[
    ("custom-chance", Guesses::Chance),
    ("custom-fair", Guesses::Fair),
    ("custom-strict", Guesses::Strict),
];

pub(super) struct Custom {
    form: Form,
    /// The form as it was last given to the store of drafts.
    draft: Option<Draft>,
    is_saving: bool,
    tryout: Tryout,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Puzzle,
    Shape,
    Width,
    Height,
    Mines,
    Start,
    NoGuess,
    Grade,
    Guesses,
    Lives,
    LastFlag,
    Hex,
    Wrap,
    Play,
    KeepHeading,
    Name,
    Change,
    Add,
    Remove,
}

impl Custom {
    /// Opens the form on `base`. What was typed last time is still there, if that started from the
    /// same level.
    pub(super) fn open(base: Level, cx: &mut InputContext<'_>) -> Next {
        let is_own = cx.context.level_list().is_own(&base);
        let is_shipped = cx.context.levels.shelf().ships(&base);
        let is_of_base =
            |draft: &Draft| matches!(draft, Draft::Form { level, .. } if level == base.name());
        let draft = cx.context.drafts.latest(is_of_base);

        let mut form = Form::new(base, is_own, is_shipped);
        if let Some(draft) = &draft {
            form.restore(draft);
        }
        // The outcome of an earlier screen's change must not be reported as this form's.
        cx.context.levels.take_outcome();
        let shipped = cx.context.levels.shelf().built_in().map(|list| list.levels);
        let tryout = Tryout::new(shipped.unwrap_or_default());
        let mut custom = Self { form, draft, is_saving: false, tryout };
        custom.try_out(cx);
        Next::open_list(custom)
    }

    /// The rows about the board's size, which a puzzle has no use for.
    fn size_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        if self.form.base.rules().topology().has_holes() {
            rows.push(Row::Shape);
        }
        if !self.form.keeps_shape {
            rows.extend([Row::Width, Row::Height]);
        }
        rows.push(Row::Mines);
        rows
    }

    fn add(&self, cx: &mut InputContext<'_>) -> Next {
        match self.form.new_level() {
            Ok(level) => self.save(LevelChange::Add(level), cx),
            Err(_) => Next::Stay,
        }
    }

    fn change(&self, cx: &mut InputContext<'_>) -> Next {
        let old = self.form.base.clone();
        match self.form.changed_level() {
            Ok(new) if self.form.is_shipped && new != old => {
                questions::before_replacing(&old, new, self.draft.clone(), cx)
            }
            Ok(new) => self.save(LevelChange::Replace { old: old.into(), new }, cx),
            Err(_) => Next::Stay,
        }
    }

    fn save(&self, change: LevelChange, cx: &mut InputContext<'_>) -> Next {
        cx.context.levels.change(LevelRequest { change, draft: self.draft.clone() });
        Next::Stay
    }

    /// Tells the player how a change ended, and leaves the form if all of it has been saved.
    fn report(
        &self,
        LevelOutcome { request, result }: LevelOutcome,
        cx: &mut InputContext<'_>,
    ) -> Next {
        let file = match result {
            Ok(file) => Source::File(file).to_string(),
            Err(error) => {
                cx.tell(Tone::Bad, cx.words().levels_error(&error));
                return Next::Stay;
            }
        };
        let (message, level, next) = match &request.change {
            LevelChange::Add(new) => ("custom-saved", new, Next::ToLevel(new.name().into())),
            LevelChange::Replace { new, .. } => {
                ("custom-changed", new, Next::ToLevel(new.name().into()))
            }
            LevelChange::Remove(old) => ("removal-done", old, Next::ToMenu),
            LevelChange::Merge { .. } | LevelChange::Overwrite { .. } => return Next::Stay,
        };
        cx.tell(Tone::Good, say!(cx.words(), message, name = level.name(), file = file));
        if request.draft == self.draft { next } else { Next::Stay }
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        let form = &mut self.form;
        match row {
            Row::Puzzle => form.keeps_puzzle = !form.keeps_puzzle,
            Row::Shape => form.keeps_shape = !form.keeps_shape,
            Row::NoGuess => form.set_no_guess(!form.no_guess()),
            Row::LastFlag => form.options.last_flag_ends = !form.options.last_flag_ends,
            Row::Hex => form.is_hex = !form.is_hex,
            Row::Wrap => form.wraps = !form.wraps,
            Row::Width | Row::Height | Row::Mines | Row::Play => {
                if let Ok(level) = form.level_to_play() {
                    return deal_over::play(level, cx);
                }
            }
            Row::Name if form.is_own => return self.change(cx),
            Row::Name | Row::Add => return self.add(cx),
            Row::Change => return self.change(cx),
            Row::Remove => return questions::before_removing(&form.base, self.draft.clone(), cx),
            Row::Start | Row::Grade | Row::Guesses | Row::Lives | Row::KeepHeading => {}
        }
        Next::Stay
    }

    fn step(&mut self, row: Row, by: isize) {
        let options = &mut self.form.options;
        match row {
            Row::Start => self.step_start(by),
            Row::Grade => {
                cycle(GRADES, &mut options.grade, by);
                options.no_guess |= options.grade.is_some();
            }
            Row::Guesses => cycle(GUESSES, &mut options.guesses, by),
            Row::Lives => {
                let lives = options.lives.get().saturating_add_signed(by);
                options.lives = Lives::try_from(lives).unwrap_or(options.lives);
            }
            _ => self.step_number(row, by),
        }
    }

    /// Choosing a start turns off the rules that need an opening, and passes over a start that fair
    /// guesses would overrule.
    fn step_start(&mut self, by: isize) {
        let mut start = self.form.start();
        self.form.set_no_guess(false);
        let guesses = self.form.options.guesses;
        let mut starts = STARTS.to_vec();
        starts.retain(|&(_, start)| check_start(start, guesses).is_ok());
        cycle(&starts, &mut start, by);
        self.form.options.start = start;
    }

    fn step_number(&mut self, row: Row, by: isize) {
        let Some(typed) = self.text_box(row) else { return };
        let most = if row == Row::Mines { MAX_SIDE * MAX_SIDE } else { MAX_SIDE };
        let number = typed.number().unwrap_or(0).saturating_add_signed(by);
        typed.set(&number.clamp(1, most).to_string());
    }

    fn try_out(&mut self, cx: &mut InputContext<'_>) {
        if self.tryout.poll(self.form.rules().ok().as_ref(), cx.context) {
            cx.redraw();
        }
    }

    /// What the file says of the base stands only until the form changes its rules.
    fn warnings(&self, rules: &Rules, cx: ViewContext<'_>) -> Vec<String> {
        let base = &self.form.base;
        if self.form.is_own && rules == base.rules() {
            // The summary says if there is no board.
            let verdict =
                cx.context.levels.checks().verdict(rules).filter(|it| it.remedy().is_none());
            cx.words().named_warnings_of(cx.context.level_list(), base, verdict)
        } else {
            Oddity::of_rules(rules).iter().map(|oddity| cx.words().oddity(oddity)).collect()
        }
    }

    /// This follows every input, so whatever is typed is stored at once.
    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let old = mem::replace(&mut self.draft, self.form.draft());
        cx.context.drafts.replace(old, self.draft.clone());
        self.try_out(cx);

        let levels = &mut cx.context.levels;
        // A change that has failed once may take any time, so input no longer waits for it.
        self.is_saving = levels.is_saving() && levels.failure().is_none();
        levels.take_outcome().map_or(Next::Stay, |outcome| self.report(outcome, cx))
    }
}

impl List for Custom {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "custom-title")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let mut rows = Vec::new();
        if self.form.base.rules().puzzle().is_some() {
            rows.push(Row::Puzzle);
        }
        if !self.form.keeps_puzzle {
            rows.extend(self.size_rows());
        }
        // Most players want only a size, so Play comes before the rules, where no screen hides it.
        rows.push(Row::Play);
        if !self.form.keeps_puzzle {
            rows.extend([Row::Start, Row::NoGuess, Row::Grade]);
        }
        rows.extend([Row::Guesses, Row::Lives, Row::LastFlag, Row::Hex, Row::Wrap]);
        rows.extend([Row::KeepHeading, Row::Name]);
        if self.form.is_own {
            rows.extend([Row::Change, Row::Add, Row::Remove]);
        } else {
            rows.push(Row::Add);
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Width | Row::Height | Row::Mines => Role::Number,
            Row::Start | Row::Grade | Row::Guesses | Row::Lives => Role::Stepper,
            Row::Puzzle | Row::Shape | Row::NoGuess | Row::LastFlag | Row::Hex | Row::Wrap => {
                Role::Switch
            }
            Row::Play => Role::Primary,
            Row::Change | Row::Add | Row::Remove => Role::Link,
            Row::KeepHeading => Role::Heading,
            Row::Name => Role::Words,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let form = &self.form;
        let options = form.options;
        match row {
            Row::Puzzle => cx.caption("custom-puzzle").on(form.keeps_puzzle),
            Row::Shape => cx.caption("custom-shape").on(form.keeps_shape),
            Row::Width => cx.caption("custom-width").value(form.width.shown()),
            Row::Height => cx.caption("custom-height").value(form.height.shown()),
            Row::Mines => cx.caption("fact-mines").value(form.mines.shown()),
            Row::Start => {
                cx.caption("custom-start").value(say!(cx.words(), word_for(STARTS, form.start())))
            }
            Row::NoGuess => cx.caption("custom-no-guess").on(form.no_guess()),
            Row::Grade => {
                cx.caption("fact-grade").value(say!(cx.words(), word_for(GRADES, options.grade)))
            }
            Row::Guesses => cx
                .caption("custom-guesses")
                .value(say!(cx.words(), word_for(GUESSES, options.guesses))),
            Row::Lives => cx.caption("custom-lives").value(options.lives.to_string()),
            Row::LastFlag => cx.caption("custom-last-flag").on(options.last_flag_ends),
            Row::Hex => cx.caption("custom-hex").on(form.is_hex),
            Row::Wrap => cx.caption("custom-wrap").on(form.wraps),
            Row::Play => cx.caption("custom-play").icon(Icon::Play),
            Row::KeepHeading => cx.caption("custom-keep"),
            Row::Name => cx.caption("custom-name").value(form.name.shown()),
            Row::Change => cx.caption("custom-change"),
            Row::Add if form.is_own => cx.caption("custom-copy"),
            Row::Add => cx.caption("custom-save"),
            Row::Remove => cx.caption("custom-remove").tone(Tone::Bad),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        if self.form.is_own && self.draft.is_some() {
            view.subtitle = say!(cx.words(), "editor-unsaved");
        }
        view.message.extend(cx.context.not_saving().map(|warning| Tone::Bad.line(warning)));
        match self.form.new_level() {
            Ok(level) => {
                view.panel = self.tryout.panel(level.rules(), cx);
                let warnings = self.warnings(level.rules(), cx);
                view.message.extend(warnings.into_iter().map(|warning| Tone::Bad.line(warning)));
                view.message.push(self.tryout.summary(cx));
                if !cx.abilities().touch && !self.form.keeps_puzzle {
                    view.message.push(cx.line(Tone::Dim, "custom-keys"));
                }
            }
            Err(error) => view.message.push(Tone::Bad.line(error.describe(cx.words()))),
        }
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        match row {
            Row::Width => Some(&mut self.form.width),
            Row::Height => Some(&mut self.form.height),
            Row::Mines => Some(&mut self.form.mines),
            Row::Name => Some(&mut self.form.name),
            _ => None,
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(row) => self.activate(row, cx),
            ListEvent::Step(row, by) => {
                self.step(row, by);
                Next::Stay
            }
            ListEvent::Poll => self.poll(cx),
            _ => Next::Unhandled,
        }
    }

    fn activity(&self) -> Activity {
        let deferred = if self.is_saving { Deferred::All } else { Deferred::Nothing };
        Activity { deferred, ..Activity::busy_if(self.tryout.is_busy()) }
    }
}
