//! The form that plays a friend's board.

use view::{Icon, Tone, View};

use crate::{
    screens::{
        launch_pasted,
        shell::{Caption, InputContext, List, Next, Role, TextBox, ViewContext},
    },
    words::say,
};

const LONGEST_CODE: usize = 300_000;

pub(super) struct CodeForm(TextBox);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Code,
    Play,
}

impl CodeForm {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        Next::open_list(cx.take_draft().unwrap_or_else(|| Self(TextBox::new("", LONGEST_CODE))))
    }
}

impl List for CodeForm {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "race-by-code")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Code, Row::Play]
    }

    fn role(row: Row) -> Role {
        if row == Row::Code { Role::Symbols } else { Role::Primary }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Code => cx.caption("race-code").value(self.0.shown()),
            Row::Play => cx.caption("race-play-code").icon(Icon::Play),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(cx.line(Tone::Plain, "race-by-code-explained"));
        view.buttons.extend(cx.paste_button());
    }

    fn activate(&mut self, _: Row, cx: &mut InputContext<'_>) -> Next {
        if self.0.text().trim().is_empty() {
            cx.tell(Tone::Bad, say!(cx.words(), "race-needs-code"));
            return Next::Stay;
        }
        launch_pasted(self.0.text(), cx)
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        (row == Row::Code).then_some(&mut self.0)
    }

    /// The way to the Paste button crosses the other row.
    fn take_paste(&mut self, text: &str, _: &mut InputContext<'_>) -> Next {
        self.0.paste(text);
        Next::Stay
    }

    fn close(self, cx: &mut InputContext<'_>) {
        cx.keep_draft(self);
    }
}
