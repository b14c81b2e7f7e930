//! The questions that come before a level is removed, or a shipped one is changed.

use levels::Level;
use store::Draft;

use crate::{
    profile::{LevelChange, LevelRequest},
    screens::{
        question::{Answer, Question},
        shell::{InputContext, Next},
    },
    words::say,
};

pub(super) fn before_removing(level: &Level, draft: Option<Draft>, cx: &InputContext<'_>) -> Next {
    let words = cx.words();
    let question = Question {
        title: say!(words, "removal-title", name = words.title_of(level)),
        subtitle: words.size(level.rules()),
        explanation: say!(words, "removal-explained"),
        harmless: Answer::new("removal-keep", |_| Next::Close),
        costly: answer("removal-remove", LevelChange::Remove(level.clone()), draft),
    };
    question.ask()
}

/// A `new` level with a name of its own can stand beside the shipped one, so that is offered first.
pub(super) fn before_replacing(
    shipped: &Level,
    new: Level,
    draft: Option<Draft>,
    cx: &InputContext<'_>,
) -> Next {
    let words = cx.words();
    let harmless = if new.name() == shipped.name() {
        Answer::new("removal-keep", |_| Next::Close)
    } else {
        answer("shipped-add", LevelChange::Add(new.clone()), draft.clone())
    };
    let question = Question {
        title: say!(words, "shipped-title", name = words.title_of(shipped)),
        subtitle: words.size(shipped.rules()),
        explanation: say!(words, "shipped-explained"),
        harmless,
        costly: answer(
            "shipped-replace",
            LevelChange::Replace { old: shipped.clone().into(), new },
            draft,
        ),
    };
    question.ask()
}

/// The form under the question tells the player how the change ends.
fn answer(label: &'static str, change: LevelChange, draft: Option<Draft>) -> Answer {
    let request = LevelRequest { change, draft };
    Answer::new(label, move |cx| {
        cx.context.levels.change(request.clone());
        Next::Close
    })
}
