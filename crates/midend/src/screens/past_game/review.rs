//! A game's mistakes and figures, beside the board as it was at each mistake.

use engine::State;
use replay::Origin;
use session::coach::Debrief;
use solver::{Consequence, Verdict};
use store::Outcome;
use view::{Action, Arrangement, Headline, Tone, View};

use super::{
    PastGame, Side,
    replay::{about_finding, moment, why_button},
};
use crate::{
    screens::shell::{Caption, InputContext, List, ListEvent, Next, Role, ViewContext},
    words::{Figures, say, tenths},
};

/// With more findings than this, the earliest are left to the replay's "next mistake".
const MOST_FINDINGS: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Thinking,
    /// A heading, by the key of its message.
    Heading(&'static str),
    /// A finding, by its place in the review.
    Finding(usize),
    /// A figure, by its place among the figures.
    Figure(usize),
}

impl Row {
    pub(super) fn finding(self) -> Option<usize> {
        if let Self::Finding(place) = self { Some(place) } else { None }
    }
}

impl List for PastGame {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Exhibit
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "review-title", game = cx.context.game_title(self.player.log()))
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let Some(debrief) = self.player.debrief() else { return vec![Row::Thinking] };
        let mut count = debrief.review.findings.len();
        let mut rows = Vec::new();
        if debrief.fatal().is_some() {
            count -= 1;
            rows.extend([Row::Heading("review-why"), Row::Finding(count)]);
        }
        if count > 0 {
            rows.push(Row::Heading("review-on-the-way"));
            rows.extend((count.saturating_sub(MOST_FINDINGS)..count).map(Row::Finding));
        }
        rows.push(Row::Heading("review-figures"));
        rows.extend((0..figures(debrief, cx).len()).map(Row::Figure));
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Thinking | Row::Figure(_) => Role::Text,
            Row::Heading(_) => Role::Heading,
            Row::Finding(_) => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match (row, self.player.debrief()) {
            (Row::Thinking, _) | (_, None) => cx.caption("thinking"),
            (Row::Heading(label), _) => cx.caption(label),
            (Row::Figure(place), Some(debrief)) => {
                let (label, value) = figures(debrief, cx).swap_remove(place);
                Caption::new(label).value(value)
            }
            (Row::Finding(place), Some(debrief)) => {
                let finding = &debrief.review.findings[place];
                let value = match finding.verdict {
                    Verdict::Pause { duration_ms, .. } => {
                        say!(cx.words(), "seconds", time = tenths(duration_ms))
                    }
                    _ => {
                        let time = tenths(debrief.moves[finding.index].time_ms);
                        say!(cx.words(), "review-when", time = time)
                    }
                };
                let tone = match finding.consequence {
                    Consequence::Lost | Consequence::LostLife => Tone::Bad,
                    Consequence::Survived | Consequence::TakenBack => Tone::Plain,
                };
                cx.caption(&format!("kind-{}", finding.verdict.name())).value(value).tone(tone)
            }
        }
    }

    fn decorate<'a>(&'a self, view: &mut View<'a>, _: Option<Row>, cx: ViewContext<'a>) {
        view.exhibit = Some(Box::new(moment(&self.player, cx)));
        if self.player.log().dealt_ms > 0 {
            view.subtitle = cx.context.time_zone().date(self.player.log().dealt_ms);
        }
        view.buttons = vec![cx.usual_button(Action::Replay)];
        let Some(debrief) = self.player.debrief() else { return };
        view.headline = Some(self.headline(debrief, cx));
        let finding = self.player.finding();
        view.message.extend(about_finding(&self.player, cx));
        view.buttons.splice(..0, why_button(&self.player, cx));
        let tone = if finding.is_some() { Tone::Dim } else { Tone::Plain };
        view.message.extend(cx.words().review_remark(debrief).map(|remark| tone.line(remark)));
        let is_won = debrief.score.state == State::Won;
        view.buttons.push(cx.usual_button(if is_won { Action::Ghost } else { Action::PlayOn }));
        view.buttons.push(cx.usual_button(Action::More));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, _: &mut InputContext<'_>) -> Next {
        match event {
            // The first click on a finding only brings its board. The second opens the replay there.
            ListEvent::Activate(Row::Finding(place))
                if self.player.place_of_finding() == Some(place) =>
            {
                self.show(Side::Replay);
                Next::Stay
            }
            _ => Next::Unhandled,
        }
    }
}

impl PastGame {
    fn headline(&self, debrief: &Debrief, cx: ViewContext<'_>) -> Headline {
        let words = cx.words();
        let caption = match debrief.score.state {
            State::Won => Tone::Good.line(words.outcome(Outcome::Won)),
            State::Lost => Tone::Bad.line(words.outcome(Outcome::Lost)),
            state if self.player.log().origin == Origin::Import => {
                Tone::Plain.line(words.state(state))
            }
            State::Ready | State::Playing => Tone::Plain.line(words.outcome(Outcome::Abandoned)),
        };
        cx.time_headline(caption, debrief.score.time_ms)
    }
}

fn figures(debrief: &Debrief, cx: ViewContext<'_>) -> Figures {
    let words = cx.words();
    let score = &debrief.score;
    let clicks = debrief.score.clicks;
    let mut figures = words.debrief_figures(debrief);
    for (label, value) in [
        ("fact-left-clicks", clicks.left as usize),
        ("fact-right-clicks", clicks.right as usize),
        ("fact-chords", clicks.double as usize),
        ("fact-openings", score.bbbv.openings),
        ("fact-islands", score.bbbv.islands),
    ] {
        figures.push((say!(words, label), value.to_string()));
    }
    figures
}
