//! Opening a sitting, for which a drill may have to be dealt first.

use session::school::{Start, Subject};
use view::{Input, Key, Tone};

use super::practice::PracticeScreen;
use crate::screens::shell::{InputContext, Next};

#[derive(Default)]
pub(super) struct Opener(Option<Start>);

/// Keys that are typed ahead are for the screen that comes next, but Esc calls that off.
pub(super) fn can_wait(input: &Input) -> bool {
    matches!(input, Input::Key(key) if *key != Key::Esc)
}

impl Opener {
    pub(super) fn open(&mut self, subject: Subject, cx: &mut InputContext<'_>) -> Next {
        self.0 = Some(Start::new(subject, &cx.context.school));
        self.poll(cx)
    }

    pub(super) fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        let school = &cx.context.school;
        let Some(start) = self.0.take_if(|start| start.is_ready(school)) else { return Next::Stay };
        let subject = start.subject();
        match start.begin(school) {
            Some(sitting) => PracticeScreen::open(sitting),
            None => {
                cx.tell(
                    Tone::Plain,
                    cx.words().nothing_to_practise(subject, school, cx.context.time_zone()),
                );
                Next::Stay
            }
        }
    }

    pub(super) fn defers(&self, input: &Input) -> bool {
        self.is_busy() && can_wait(input)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}
