//! A game's figures, and the list of its mistakes.

use engine::State;

use super::{PastGame, Side};
use crate::{
    coach::Debrief,
    frontend::{
        Action,
        view::{Item, Tone, View},
    },
    screens::shell::{Caption, InputContext, List, Next, Role, ViewContext, facts},
    words::{say, tenths},
};

/// Beyond this many, the earliest are left to the replay's "next mistake".
const MOST_FINDINGS: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Thinking,
    /// By its place in the review.
    Finding(usize),
    /// That there are no findings, or that there may be more.
    Remark,
}

impl List for PastGame {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "review-title", game = cx.context.game_title(self.player.log()))
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let Some(debrief) = self.player.debrief() else { return vec![Row::Thinking] };
        let findings = &debrief.review.findings;
        let mut places: Vec<usize> =
            (findings.len().saturating_sub(MOST_FINDINGS)..findings.len()).collect();
        places.sort_by_key(|&place| !findings[place].fatal);
        let mut rows: Vec<Row> = places.into_iter().map(Row::Finding).collect();
        if cx.words().review_remark(debrief).is_some() {
            rows.push(Row::Remark);
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Thinking | Row::Remark => Role::Text,
            Row::Finding(_) => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        match (row, self.player.debrief()) {
            (Row::Thinking, _) | (_, None) => cx.caption("thinking"),
            (Row::Remark, Some(debrief)) => {
                Caption::new(words.review_remark(debrief).unwrap_or_default())
            }
            (Row::Finding(place), Some(debrief)) => {
                let finding = &debrief.review.findings[place];
                let kind = say!(words, &format!("kind-{}", finding.verdict.name()));
                let label =
                    if finding.fatal { say!(words, "kind-fatal", kind = kind) } else { kind };
                let time = tenths(debrief.moves[finding.index].time_ms);
                Caption::new(label).value(say!(words, "seconds", time = time))
            }
        }
    }

    fn decorate(&self, view: &mut View<'_>, focused: Option<Row>, cx: ViewContext<'_>) {
        let Some(debrief) = self.player.debrief() else { return };
        let words = cx.words();
        if let Some(Row::Finding(place)) = focused {
            view.message
                .push(Tone::Plain.line(words.finding(debrief, &debrief.review.findings[place])));
            view.message.push(Tone::Dim.line(say!(
                words,
                "review-keys",
                open = cx.key_of(Action::Open)
            )));
        }
        view.panel = figures(debrief, cx);
        view.buttons = cx.buttons(&[Action::Replay]);
        if debrief.score.state != State::Won {
            view.buttons.extend(cx.buttons(&[Action::PlayOn]));
        }
        view.buttons.extend(cx.buttons(&[Action::Ghost, Action::Copy]));
        view.buttons.extend(cx.file_button(Action::Save));
    }

    fn activate(&mut self, row: Row, _: &mut InputContext<'_>) -> Next {
        if let Row::Finding(place) = row {
            self.player.show(place);
            self.show(Side::Replay);
        }
        Next::Stay
    }
}

fn figures(debrief: &Debrief, cx: ViewContext<'_>) -> Vec<Item> {
    let (score, clicks) = (&debrief.score, debrief.score.clicks);
    let tone = match score.state {
        State::Won => Tone::Good,
        State::Lost => Tone::Bad,
        State::Ready | State::Playing => Tone::Plain,
    };
    let mut panel = vec![Item::Heading(tone.line(cx.words().state(score.state)))];
    panel.extend(facts(cx.words().score_figures(score, Some(debrief.zini))));
    panel.push(
        cx.fact("fact-click-kinds", format!("{}/{}/{}", clicks.left, clicks.right, clicks.double)),
    );
    panel.push(cx.fact("fact-openings", score.bbbv.openings));
    panel.push(cx.fact("fact-islands", score.bbbv.islands));
    panel
}
