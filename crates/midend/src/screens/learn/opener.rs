//! Opening a sitting, for which a drill may have to be dealt first.

use session::school::{Start, Subject};
use view::Tone;

use super::practice::PracticeScreen;
use crate::screens::shell::{Activity, Deferred, InputContext, Next};

#[derive(Default)]
pub(super) struct Opener(Option<Start>);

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
                let news = cx.words().nothing_to_practise(subject, school, cx.context.time_zone());
                cx.tell(Tone::Plain, news);
                Next::Stay
            }
        }
    }

    pub(super) fn call_off(&mut self) {
        self.0 = None;
    }

    /// While a drill is being dealt, keys that are typed ahead are kept for it.
    pub(super) fn activity(&self) -> Activity {
        let is_busy = self.is_busy();
        let deferred = if is_busy { Deferred::KeysButEsc } else { Deferred::Nothing };
        Activity { is_busy, deferred, ..Activity::default() }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}
