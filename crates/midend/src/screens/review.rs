//! A game's figures, and the list of its mistakes.

use engine::State;

use super::facts;
use crate::{
    App,
    action::Action,
    describe::tenths,
    keymap::Command,
    view::{Item, Row, Tone, View},
    viewer::Viewer,
    words::say,
};

/// Beyond this many, the earliest are left to the replay's "next mistake".
const MOST_FINDINGS: usize = 500;

impl App {
    pub(super) fn review_view(&self, viewer: &Viewer) -> View<'_> {
        let words = self.words();
        let title = say!(words, "review-title", game = self.game_title(&viewer.log));
        let Some(debrief) = viewer.debrief.get() else {
            return self.page_view(title, vec![Row::text(say!(words, "thinking"))]);
        };
        let mut findings: Vec<_> =
            viewer.findings().iter().enumerate().rev().take(MOST_FINDINGS).collect();
        findings.sort_by_key(|&(index, finding)| (!finding.fatal, index));
        let mut rows: Vec<Row> = (findings.iter())
            .map(|&(index, finding)| {
                let kind = &format!("kind-{}", finding.verdict.name());
                let label = if finding.fatal {
                    say!(words, "kind-fatal", kind = say!(words, kind))
                } else {
                    say!(words, kind)
                };
                let time = tenths(debrief.moves[finding.index].time_ms);
                Row::link(label, Action::Finding(index)).value(say!(words, "seconds", time = time))
            })
            .collect();
        rows.extend(words.review_remark(debrief).map(Row::text));

        let mut view = self.page_view(title, rows);
        if let Some((_, finding)) = findings.get(view.focus()) {
            view.message.push(Tone::Plain.line(words.finding(debrief, finding)));
            view.message.push(Tone::Dim.line(say!(
                words,
                "review-keys",
                open = self.key_of(Command::Open)
            )));
        }
        let (score, clicks) = (&debrief.score, debrief.score.clicks);
        view.panel.push(Item::Heading(match score.state {
            State::Won => Tone::Good.line(say!(words, "outcome-won")),
            State::Lost => Tone::Bad.line(say!(words, "outcome-lost")),
            _ => Tone::Plain.line(say!(words, "outcome-unfinished")),
        }));
        view.panel.extend(facts(words.score_figures(score, Some(debrief.zini))));
        view.panel.extend([
            self.fact(
                "fact-click-kinds",
                format!("{}/{}/{}", clicks.left, clicks.right, clicks.double),
            ),
            self.fact("fact-openings", score.bbbv.openings),
            self.fact("fact-islands", score.bbbv.islands),
        ]);
        let play_on = (score.state != State::Won).then_some(Command::PlayOn);
        let commands: Vec<Command> = [Command::Replay]
            .into_iter()
            .chain(play_on)
            .chain([Command::Ghost, Command::Copy])
            .collect();
        view.buttons.splice(0..0, self.buttons(&commands));
        view
    }
}
