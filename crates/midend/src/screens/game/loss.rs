//! The headline of a loss, which is its reason in a few words.

use replay::figures::whole_percent;
use session::{Play, coach::Debrief};
use solver::{Choice, Verdict};
use view::{Headline, Tone};

use crate::{
    screens::shell::{ViewContext, cleared_share},
    words::say,
};

pub(super) fn headline(play: &Play, cx: ViewContext<'_>) -> Headline {
    let percent = whole_percent(cleared_share(play.rules(), play.game().cells_left()));
    Headline {
        notes: vec![Tone::Plain.line(say!(cx.words(), "loss-cleared", percent = percent))],
        ..Headline::of_words(cx.line(Tone::Bad, reason(play)))
    }
}

/// Returns the key of the reason's message. Until the review has come, or if it could not judge the
/// move, the reason is only what happened.
fn reason(play: &Play) -> &'static str {
    match play.debrief().and_then(Debrief::fatal).map(|fatal| &fatal.verdict) {
        Some(Verdict::ProvenMine) => "loss-missed-clue",
        Some(Verdict::NeedlessGuess { .. }) => "loss-needless-guess",
        Some(Verdict::ForcedGuess { choice: Choice::Toss(_), .. }) => "loss-toss",
        Some(Verdict::ForcedGuess { .. }) => "loss-forced-guess",
        Some(Verdict::FirstClick) => "loss-first-click",
        Some(Verdict::WrongFlag | Verdict::FatalFlag { .. }) => "loss-wrong-flag",
        _ if play.playback().ended_by_flag() => "loss-wrong-flag",
        Some(Verdict::TooHard { .. } | Verdict::Pause { .. }) | None => "loss-opened-mine",
    }
}
