//! Taking a step in a race, with a question first if that would end somebody's round.

use session::{Command, Cost, RaceStep};

use crate::{
    screens::{
        question::{Answer, Question},
        shell::{InputContext, Next},
    },
    words::say,
};

/// Takes `step` at once if it is harmless, as it always is outside a race. Otherwise this asks.
pub(in crate::screens) fn attempt(step: RaceStep, cx: &mut InputContext<'_>) -> Next {
    let Some(cost) = cx.context.session.cost_of(step) else { return take(step, Next::Stay, cx) };
    let (title, harmless, costly) = match (step, &cost) {
        (RaceStep::NextRound, _) => ("race-ask-rematch", "race-answer-wait", "race-answer-rematch"),
        (RaceStep::StopRound, _) => ("race-ask-stop", "race-answer-wait", "race-answer-stop"),
        (RaceStep::Leave, Cost::Room) => {
            ("race-ask-close", "race-answer-stay", "race-answer-close")
        }
        (RaceStep::Quit, Cost::Room) => {
            ("race-ask-close", "race-answer-stay", "race-answer-close-and-quit")
        }
        (RaceStep::Leave, _) => ("race-ask-leave", "race-answer-stay", "race-answer-leave"),
        (RaceStep::Quit, _) => ("race-ask-leave", "race-answer-stay", "race-answer-leave-and-quit"),
    };
    Question {
        title: say!(cx.words(), title),
        subtitle: String::new(),
        explanation: cx.words().cost(&cost),
        harmless: Answer::new(harmless, |_| Next::Close),
        costly: Answer::new(costly, move |cx| take(step, Next::Close, cx)),
    }
    .ask()
}

/// `in_room` is where the step leads if the player is still in the room after it.
fn take(step: RaceStep, in_room: Next, cx: &mut InputContext<'_>) -> Next {
    match step {
        RaceStep::NextRound => cx.send(Command::NextRound),
        RaceStep::StopRound => cx.send(Command::StopRound),
        RaceStep::Quit => cx.context.quit(),
        RaceStep::Leave => {
            cx.send(Command::LeaveRace);
            return Next::ToMenu;
        }
    }
    in_room
}
