//! What a review has to say of a move, in plain sentences.

use engine::{Cell, Guesses, Move, Position, Tile};
use session::coach::{Debrief, Guessing};
use solver::{Choice, Claim, Consequence, Finding, Hint, Judgement, Verdict};

use super::{Words, percent, say, tenths};

impl Words {
    /// Joins a list with semicolons, because the names of cells have commas in them.
    pub(crate) fn spoken_list(&self, parts: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(parts).join(&say!(self, "talk-separator"))
    }

    /// Says what happened at one move, in a sentence or two that name cells by their coordinates.
    pub fn finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        FindingWriter { words: self, debrief, finding, names_cells: true }.sentences()
    }

    /// Says what happened at one move, for a board that shows the finding's marks. The steps of the
    /// reason are left until the player asks why. Cells are named by their coordinates only if the
    /// board has rulers.
    pub(crate) fn shown_finding(
        &self,
        debrief: &Debrief,
        finding: &Finding,
        has_rulers: bool,
    ) -> String {
        FindingWriter { words: self, debrief, finding, names_cells: has_rulers }.sentences()
    }

    /// Says what happened at one move. A mistake is followed by each step of what could have been
    /// worked out.
    pub(crate) fn spoken_finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        let mut sentences = vec![self.finding(debrief, finding)];
        let is_mistake = !matches!(finding.verdict, Verdict::Pause { .. });
        if is_mistake && let Some(explanation) = debrief.explanation(finding) {
            sentences.extend(self.spoken_steps(explanation));
        }
        self.passage(sentences)
    }

    /// Says that a move cost a life and the game went on, if that is so.
    pub(crate) fn cost_of(&self, debrief: &Debrief, finding: &Finding) -> Option<String> {
        let is_chord = matches!(debrief.moves[finding.index].made, Move::Chord(_));
        let key = if is_chord { "review-cost-lives" } else { "review-cost-life" };
        (finding.consequence == Consequence::LostLife).then(|| say!(self, key))
    }

    /// Says what the rules make of a guess, where the odds alone would mislead.
    pub(crate) fn guessing(&self, guessing: Guessing) -> Option<String> {
        let key = match guessing {
            Guessing::AtTheOdds => return None,
            Guessing::AtTheOddsButForTosses => "odds-fair-tosses",
            Guessing::AlwaysSafe => "odds-fair",
            Guessing::BenefitOfDoubt => "odds-fair-doubt",
            Guessing::AlwaysFatal => "odds-strict",
        };
        Some(say!(self, key))
    }
}

/// Puts one finding into words.
#[derive(Clone, Copy)]
struct FindingWriter<'a> {
    words: &'a Words,
    debrief: &'a Debrief,
    finding: &'a Finding,
    /// Whether cells are named by their coordinates, and not by their marks on the board.
    names_cells: bool,
}

impl FindingWriter<'_> {
    /// Returns the key of the message for a `kind` of verdict. Each kind has one message that names
    /// cells and one that points at marks, and both take the same blanks.
    fn key(self, kind: &str) -> String {
        format!("{}-{kind}", if self.names_cells { "verdict" } else { "pointed" })
    }

    fn name(self, cell: Cell) -> String {
        name_of(&self.debrief.position, cell)
    }

    /// Whether the move failed under strict guesses, where a guess has no risk to speak of, because
    /// it always loses.
    fn is_strict(self) -> bool {
        self.debrief.rules.guesses() == Guesses::Strict
            && self.finding.consequence != Consequence::Survived
    }

    /// Gives the verdict, and adds that the move was taken back if it was.
    fn sentences(self) -> String {
        let is_taken_back = self.finding.consequence == Consequence::TakenBack;
        let ending = is_taken_back.then(|| say!(self.words, "review-taken-back"));
        self.words.passage([self.verdict()].into_iter().chain(ending))
    }

    fn verdict(self) -> String {
        let words = self.words;
        let cell = self.name(self.finding.cell);
        match &self.finding.verdict {
            Verdict::FirstClick => say!(words, &self.key("first-click"), cell = cell),
            Verdict::ProvenMine => {
                say!(words, &self.key("proven-mine"), cell = cell, basis = self.basis())
            }
            Verdict::NeedlessGuess { risk, safe } => say!(
                words,
                &self.key(if self.is_strict() { "strict" } else { "needless" }),
                cell = cell,
                risk = percent(*risk),
                safe = self.name(*safe),
                basis = self.basis()
            ),
            Verdict::ForcedGuess { risk, choice } => self.forced_guess(*risk, choice),
            Verdict::TooHard { .. } => say!(words, &self.key("too-hard"), cell = cell),
            Verdict::WrongFlag => say!(words, &self.key("wrong-flag"), cell = cell),
            Verdict::FatalFlag { judgement: Judgement::Needless { .. }, .. }
                if self.is_strict() =>
            {
                self.strict_flag()
            }
            Verdict::FatalFlag { flags, judgement } => {
                words.passage([self.fatal_flag(flags.len()), self.judgement_of_flag(judgement)])
            }
            Verdict::Pause { duration_ms, hint } => {
                let kind = match (hint, hint.claim()) {
                    (_, Some(Claim::Safe)) => "pause-safe",
                    (_, Some(Claim::Mine)) => "pause-mine",
                    (Hint::Guess { exact: true, .. }, None) => "pause-guess",
                    (_, None) => "pause-too-hard",
                };
                say!(words, &self.key(kind), time = tenths(*duration_ms), cell = cell)
            }
        }
    }

    fn forced_guess(self, risk: f64, choice: &Choice) -> String {
        let words = self.words;
        let cell = self.name(self.finding.cell);
        let risk = percent(risk);
        let kind = match *choice {
            Choice::Toss(_) => return say!(words, &self.key("toss"), cell = cell),
            Choice::Riskier { safest, lowest } => {
                return say!(
                    words,
                    &self.key("forced"),
                    cell = cell,
                    risk = risk,
                    best = self.name(safest),
                    least = percent(lowest)
                );
            }
            Choice::Safest => "forced-best",
            Choice::NearlySafest => "forced-near",
            Choice::WorthTheRisk => "forced-worth",
        };
        say!(words, &self.key(kind), cell = cell, risk = risk)
    }

    /// Says which move relied on the `wrong` flags.
    fn fatal_flag(self, wrong: usize) -> String {
        let words = self.words;
        let cell = self.name(self.finding.cell);
        match self.debrief.moves[self.finding.index].made {
            Move::Chord(number) => {
                let number = self.name(number);
                say!(words, &self.key("chord"), cell = cell, number = number, wrong = wrong)
            }
            _ => say!(words, &self.key("last-flag"), cell = cell, wrong = wrong),
        }
    }

    /// Says that strict guesses failed a move for relying on a flag that might have been right.
    fn strict_flag(self) -> String {
        let words = self.words;
        let verdict = say!(words, &self.key("strict-flag"), cell = self.name(self.finding.cell));
        let way_on = self.finding.evidence.as_ref().map(|evidence| {
            let safe = self.name(evidence.cells[0]);
            say!(words, &self.key("was-safe"), safe = safe, basis = self.basis())
        });
        words.passage([verdict].into_iter().chain(way_on))
    }

    /// Says whether relying on a wrong flag could have been avoided.
    fn judgement_of_flag(self, judgement: &Judgement) -> String {
        let words = self.words;
        match (judgement, &self.finding.evidence) {
            (Judgement::Needless { risk }, Some(evidence)) => say!(
                words,
                &self.key("flag-needless"),
                risk = percent(*risk),
                safe = self.name(evidence.cells[0]),
                basis = self.basis()
            ),
            (Judgement::Needless { risk }, None) => {
                say!(words, "flag-needless", risk = percent(*risk))
            }
            (Judgement::Forced { toss: Some(_), .. }, _) => say!(words, "flag-toss"),
            (Judgement::Forced { risk, .. }, _) => {
                say!(words, "flag-forced", risk = percent(*risk))
            }
            (Judgement::TooHard { .. }, _) => say!(words, "pointed-too-hard"),
            (Judgement::Safe | Judgement::Fatal, _) => say!(words, "flag-avoidable"),
        }
    }

    /// Says what the finding's evidence rests on.
    fn basis(self) -> String {
        let words = self.words;
        let Some(evidence) = &self.finding.evidence else {
            return say!(words, &self.key("everything"));
        };
        if evidence.uses_count {
            return say!(words, &self.key("count"));
        }
        if let [clue] = evidence.clues[..]
            && let Tile::Open(number) = self.debrief.position.tile(clue)
        {
            return say!(words, &self.key("clue"), number = number, cell = self.name(clue));
        }
        let spelt = say!(words, "spelt", number = evidence.clues.len());
        say!(words, &self.key("clues"), spelt = spelt)
    }
}

pub(super) fn name_of(position: &Position, cell: Cell) -> String {
    position.topology().coord(cell).to_string()
}
