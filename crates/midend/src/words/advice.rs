//! What a review has to say of a move, in plain sentences.

use engine::{Cell, Move, Position, Tile};
use solver::{Claim, Deduction, Finding, Verdict};

use super::{Words, percent, say, tenths};
use crate::coach::Debrief;

impl Words {
    /// With semicolons, because the cells' own names have commas in them.
    pub(crate) fn spoken_list(&self, parts: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(parts).join(&say!(self, "talk-separator"))
    }

    /// What happened at one move, in one sentence.
    pub fn finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        self.verdict("verdict", debrief, finding)
    }

    /// For a board that has the finding's marks on it. A reason of one step is given whole, and a
    /// longer one by its name. Cells go by their coordinates only where there are rulers.
    pub(crate) fn shown_finding(
        &self,
        debrief: &Debrief,
        finding: &Finding,
        has_rulers: bool,
    ) -> String {
        let explanation = debrief.explanation(finding);
        let verdict =
            self.verdict(if has_rulers { "verdict" } else { "pointed" }, debrief, finding);
        let Some(brief) = explanation.and_then(|explanation| self.in_brief(explanation)) else {
            return self.passage(
                [verdict].into_iter().chain(explanation.and_then(|it| self.short_naming(it))),
            );
        };
        let lead = match &finding.verdict {
            _ if has_rulers => verdict,
            Verdict::ProvenMine(_) => say!(self, "brief-proven-mine"),
            Verdict::NeedlessGuess { probability, .. } => {
                say!(self, "brief-needless", risk = percent(*probability))
            }
            Verdict::Pause { duration_ms, .. } => {
                say!(self, "brief-pause", time = tenths(*duration_ms))
            }
            _ => verdict,
        };
        self.passage([lead, brief])
    }

    /// Each `style` has a message for every verdict, and they take the same blanks.
    fn verdict(&self, style: &str, debrief: &Debrief, finding: &Finding) -> String {
        let key = |kind: &str| format!("{style}-{kind}");
        let name = |cell| name_of(&debrief.position, cell);
        let cell = name(finding.cell);
        match &finding.verdict {
            Verdict::FirstClick => say!(self, &key("first-click"), cell = cell),
            Verdict::ProvenMine(proof) => {
                say!(self, &key("proven-mine"), cell = cell, basis = self.basis(style, proof))
            }
            Verdict::NeedlessGuess { probability, instead, .. } => {
                let (risk, safe, basis) =
                    (percent(*probability), name(instead.cells[0]), self.basis(style, instead));
                say!(self, &key("needless"), cell = cell, risk = risk, safe = safe, basis = basis)
            }
            Verdict::ForcedGuess { toss: Some(_), .. } => say!(self, &key("toss"), cell = cell),
            Verdict::ForcedGuess {
                probability,
                best,
                best_probability,
                exact,
                is_worth_the_risk,
                ..
            } => {
                let (risk, least) = (percent(*probability), percent(*best_probability));
                let kind = match (exact, risk == least) {
                    (false, _) => "too-hard",
                    (true, true) => "forced-best",
                    (true, false) if *is_worth_the_risk => "forced-worth",
                    (true, false) => "forced",
                };
                say!(self, &key(kind), cell = cell, risk = risk, best = name(*best), least = least)
            }
            Verdict::WrongFlag => match (finding.fatal, debrief.moves[finding.index].made) {
                (false, _) => say!(self, &key("wrong-flag"), cell = cell),
                (true, Move::Chord(number)) => {
                    say!(self, &key("chord"), cell = cell, number = name(number))
                }
                (true, Move::Open(_) | Move::Flag(_) | Move::Mark(_)) => {
                    let tiles = debrief.position.tiles().iter();
                    let wrong = tiles.filter(|&&tile| tile == Tile::WrongFlag).count();
                    say!(self, &key("last-flag"), cell = cell, wrong = wrong)
                }
            },
            Verdict::Pause { duration_ms, hint, .. } => {
                let kind = match hint.claim() {
                    Some(Claim::Safe) => "pause-safe",
                    Some(Claim::Mine) => "pause-mine",
                    None => "pause-guess",
                };
                say!(self, &key(kind), time = tenths(*duration_ms), cell = cell)
            }
            _ => cell,
        }
    }

    /// The same, followed for a mistake by each step of what could have been worked out.
    pub(crate) fn spoken_finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        let is_mistake = !matches!(finding.verdict, Verdict::Pause { .. });
        let steps = debrief
            .explanation(finding)
            .filter(|_| is_mistake)
            .map(|explanation| self.spoken_steps(explanation));
        self.passage(
            [self.finding(debrief, finding)].into_iter().chain(steps.into_iter().flatten()),
        )
    }

    fn basis(&self, style: &str, proof: &Deduction) -> String {
        match (proof.uses_count, proof.clues.len()) {
            (true, _) => say!(self, "basis-count"),
            (false, count) => say!(
                self,
                &format!("{style}-clues"),
                count = count,
                spelt = say!(self, "spelt", number = count)
            ),
        }
    }
}

pub(super) fn name_of(position: &Position, cell: Cell) -> String {
    position.topology().coord(cell).to_string()
}
