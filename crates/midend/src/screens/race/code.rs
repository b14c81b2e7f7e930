//! The form that plays a friend's board.

use view::{Icon, Tone, View};

use crate::{
    screens::{
        launch_pasted,
        shell::{Caption, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext},
    },
    words::say,
};

const LONGEST_CODE: usize = 300_000;

#[derive(Clone)]
pub(super) struct CodeForm {
    code: TextBox,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Code,
    Play,
}

impl CodeForm {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        let form = cx.take_draft().unwrap_or_else(|| Self { code: TextBox::new("", LONGEST_CODE) });
        Next::open_list(form)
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
            Row::Code => cx.caption("race-code").value(self.code.shown()),
            Row::Play => cx.caption("race-play-code").icon(Icon::Play),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(cx.line(Tone::Plain, "race-by-code-explained"));
        view.buttons.extend(cx.paste_button());
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        (row == Row::Code).then_some(&mut self.code)
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(_) if self.code.text().trim().is_empty() => {
                cx.tell(Tone::Bad, say!(cx.words(), "race-needs-code"));
            }
            ListEvent::Activate(_) => return launch_pasted(self.code.text(), cx),
            // The box may have lost the focus, as the pointer crosses Play on its way to Paste.
            ListEvent::Paste(text) => self.code.paste(text),
            ListEvent::Closed => cx.keep_draft(self.clone()),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }
}
