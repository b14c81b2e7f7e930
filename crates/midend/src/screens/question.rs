//! A question with two answers, for the few steps that cannot be taken back.

use view::{Arrangement, Icon, Tone, View};

use super::shell::{Caption, InputContext, List, ListEvent, Next, Role, ViewContext};

/// The harmless answer comes first and has the focus, so a key that is struck twice does no harm.
pub(super) struct Question {
    pub(super) title: String,
    /// What the question is about, in a few words, or an empty string.
    pub(super) subtitle: String,
    /// What the costly answer would cost.
    pub(super) explanation: String,
    pub(super) harmless: Answer,
    pub(super) costly: Answer,
}

pub(super) struct Answer {
    /// The key of a message.
    label: &'static str,
    icon: Option<Icon>,
    then: Box<dyn Fn(&mut InputContext<'_>) -> Next>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Harmless,
    Costly,
}

impl Answer {
    /// The question is still open while `then` runs, so `then` must lead away from it.
    pub(super) fn new(
        label: &'static str,
        then: impl Fn(&mut InputContext<'_>) -> Next + 'static,
    ) -> Self {
        Self { label, icon: None, then: Box::new(then) }
    }

    pub(super) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

impl Question {
    /// The question takes the place of any other that is open.
    pub(super) fn ask(self) -> Next {
        Next::replace_list(self)
    }

    fn answer(&self, row: Row) -> &Answer {
        match row {
            Row::Harmless => &self.harmless,
            Row::Costly => &self.costly,
        }
    }
}

impl List for Question {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Sheet
    }

    fn title(&self, _: ViewContext<'_>) -> String {
        self.title.clone()
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Harmless, Row::Costly]
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Harmless => Role::Primary,
            Row::Costly => Role::Secondary,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let answer = self.answer(row);
        Caption { icon: answer.icon, ..cx.caption(answer.label) }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, _: ViewContext<'_>) {
        view.subtitle.clone_from(&self.subtitle);
        view.message.push(Tone::Plain.line(self.explanation.clone()));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(row) => (self.answer(row).then)(cx),
            _ => Next::Unhandled,
        }
    }
}
