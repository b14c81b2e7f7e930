//! Packing the player's games into one file, which the frontend then offers as a download.

use session::host::Task;
use store::Bundle;
use view::{Line, Request, Tone};

use super::complaints;
use crate::{context::Context, screens::shell::InputContext};

/// A file of games that is being made. The default is no file at all.
#[derive(Default)]
pub(in crate::screens) struct Export(Task<Bundle>);

impl Export {
    /// Starts to pack all that the player has.
    pub(super) fn of_everything(context: &Context) -> Self {
        Self(context.pack_everything())
    }

    pub(in crate::screens) fn is_running(&self) -> bool {
        self.0.is_running()
    }

    /// Hands the file to the frontend once it is ready, and then gives what to tell the player.
    pub(in crate::screens) fn poll(&mut self, cx: &mut InputContext<'_>) -> Option<Vec<Line>> {
        let bundle = self.0.take()?;
        cx.redraw();

        let mut lines = Vec::new();
        if bundle.parts == 0 {
            lines.push(cx.viewing().line(Tone::Plain, "move-nothing"));
        } else {
            let name = cx.context.bundle_name();
            lines.push(Tone::Good.line(cx.words().bundled(&bundle, &name)));
            cx.request(Request::Download { name, text: bundle.text });
        }
        lines.extend(complaints(bundle.problems.iter().map(|error| cx.words().store_error(error))));
        Some(lines)
    }
}
