//! Putting things on the clipboard, and saying what came of that.

use view::{Copied, Request, Tone, View};

use super::{Caption, InputContext, List, ListEvent, Next, Role, ViewContext};
use crate::words::say;

/// What the frontend was last asked to copy.
pub(super) enum Copying {
    /// An invitation, which is short enough to show.
    Line(String),
    Position,
    Board {
        share: Share,
        /// The player has just asked for the same thing again, as if the first copy had failed.
        is_second_try: bool,
    },
}

/// A board's share code, or a link that holds it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Share {
    text: String,
    is_link: bool,
}

impl InputContext<'_> {
    pub(crate) fn copy(&mut self, text: String) {
        self.request_copy(Copying::Line(text.clone()), text);
    }

    pub(crate) fn copy_position(&mut self, file: String) {
        self.request_copy(Copying::Position, file);
    }

    /// Copies a share code, as a link if the game has an address on the web.
    pub(crate) fn copy_code(&mut self, code: &str) {
        let share = match self.context.host().app_address() {
            Some(address) => Share { text: format!("{address}#{code}"), is_link: true },
            None => Share { text: code.into(), is_link: false },
        };
        let is_second_try =
            matches!(&self.shell.copying, Copying::Board { share: last, .. } if *last == share);
        let text = share.text.clone();
        self.request_copy(Copying::Board { share, is_second_try }, text);
    }

    fn request_copy(&mut self, copying: Copying, text: String) {
        self.shell.copying = copying;
        self.request(Request::Copy(text));
        if !self.shell.abilities.confirms_copy {
            // A copy that has worked leads to no other screen.
            _ = self.report_copy(Copied::Yes);
        }
    }

    /// Tells the player how the copy went. A board that may not have reached the clipboard gets a
    /// page of its own, from which it can be copied by hand.
    pub(crate) fn report_copy(&mut self, copied: Copied) -> Next {
        let words = self.words();
        let (tone, outcome) = match copied {
            Copied::Yes => (Tone::Good, "copied"),
            Copied::ToTmux => (Tone::Good, "copied-to-tmux"),
            Copied::Unconfirmed => (Tone::Plain, "copied-unconfirmed"),
            Copied::No => (Tone::Bad, "copied-not"),
        };
        let sentence = match (&self.shell.copying, copied) {
            (_, Copied::ToTmux) => say!(words, outcome),
            // The text stays in sight, to be selected or read out.
            (Copying::Line(text), _) => say!(words, outcome, text = text),
            (Copying::Position, _) => say!(words, &format!("position-{outcome}")),
            (Copying::Board { share, .. }, Copied::No)
            | (Copying::Board { share, is_second_try: true }, Copied::Unconfirmed) => {
                let page = Next::replace_list(share.clone());
                self.dismiss_notice();
                return page;
            }
            (Copying::Board { share, .. }, _) => {
                say!(words, &format!("share-{outcome}"), kind = share.kind())
            }
        };
        self.tell(tone, sentence);
        Next::Stay
    }
}

impl Share {
    /// The word by which a message chooses between its wordings.
    fn kind(&self) -> &'static str {
        if self.is_link { "link" } else { "code" }
    }
}

/// The page that shows the text in full.
impl List for Share {
    type Row = ();

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "button-copy")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<()> {
        vec![()]
    }

    fn role((): ()) -> Role {
        Role::Text
    }

    fn caption(&self, (): (), cx: ViewContext<'_>) -> Caption {
        Caption::new(say!(cx.words(), "share-by-hand", kind = self.kind()))
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<()>, _: ViewContext<'_>) {
        view.message.push(Tone::Plain.line(&self.text));
    }

    fn handle(&mut self, _: ListEvent<'_, ()>, _: &mut InputContext<'_>) -> Next {
        Next::Unhandled
    }
}
