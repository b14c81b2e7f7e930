//! The solver's reasons, in plain sentences.

use engine::{Cell, Move, Position, Tile};
use solver::{Claim, Deduction, Finding, Hint, Verdict};

use super::{Words, percent, say, tenths};
use crate::coach::Debrief;

/// Cells that are named one by one.
const LISTED_CELLS: usize = 12;

impl Words {
    /// One sentence, which points at highlighted cells.
    pub(crate) fn hint(&self, position: &Position, hint: &Hint) -> String {
        match hint {
            Hint::Certain(proof) => self.reason(position, proof),
            Hint::WrongFlag(proof) => {
                say!(self, "hint-wrong-flag", reason = self.reason(position, proof))
            }
            Hint::Guess { probability, exact, .. } => {
                let key = if *exact { "hint-guess" } else { "hint-rough-guess" };
                let mut sentences = vec![say!(self, key, risk = percent(*probability))];
                if position.tile(hint.cell()) == Tile::Flag {
                    sentences.push(say!(self, "hint-guess-flagged"));
                }
                self.passage(sentences)
            }
            _ => name_of(position, hint.cell()),
        }
    }

    /// For where nothing can be highlighted: the hint, with its cells by name.
    pub(crate) fn spoken_hint(&self, position: &Position, hint: &Hint) -> String {
        let sentence = self.hint(position, hint);
        match hint.deduction() {
            Some(proof) => self.with_cells(position, proof, sentence),
            None => {
                say!(self, "spoken-guess", cell = name_of(position, hint.cell()), reason = sentence)
            }
        }
    }

    pub(super) fn with_cells(
        &self,
        position: &Position,
        proof: &Deduction,
        reason: String,
    ) -> String {
        let key = if proof.claim == Claim::Safe { "spoken-safe" } else { "spoken-mine" };
        self.with_clues(
            position,
            proof,
            say!(self, key, cells = self.cells(position, &proof.cells), reason = reason),
        )
    }

    fn with_clues(&self, position: &Position, proof: &Deduction, text: String) -> String {
        match proof.clues.len() {
            0 => text,
            count => say!(
                self,
                "spoken-clues",
                text = text,
                count = count,
                clues = self.cells(position, &proof.clues)
            ),
        }
    }

    fn cells(&self, position: &Position, cells: &[Cell]) -> String {
        let mut named =
            Vec::from_iter(cells.iter().take(LISTED_CELLS).map(|&cell| name_of(position, cell)));
        if cells.len() > LISTED_CELLS {
            named.push(say!(self, "spoken-more", count = cells.len() - LISTED_CELLS));
        }
        self.spoken_list(named)
    }

    /// With semicolons, because the cells' own names have commas in them.
    pub(crate) fn spoken_list(&self, parts: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(parts).join(&say!(self, "talk-separator"))
    }

    pub(super) fn reason(&self, position: &Position, proof: &Deduction) -> String {
        let number = |cell| if let Tile::Open(number) = position.tile(cell) { number } else { 0 };
        let touches = |clue| position.topology().neighbours(clue).contains(&proof.cells[0]);
        let key = |shape: &str| {
            format!("reason-{shape}-{}", if proof.claim == Claim::Safe { "safe" } else { "mine" })
        };
        let cells = proof.cells.len();
        match proof.clues[..] {
            [] => say!(self, &key("count")),
            _ if proof.uses_count => {
                let left = position.mines() - proof.known_mines.len();
                say!(self, &key("count-and-clues"), left = left, cells = cells)
            }
            [clue] if number(clue) == 0 => say!(self, "reason-blank"),
            [clue] => say!(
                self,
                &key("one"),
                number = number(clue),
                spelt = say!(self, "spelt", number = number(clue))
            ),
            [a, b] if touches(a) != touches(b) => {
                let (own, other) = if touches(a) { (a, b) } else { (b, a) };
                let shape = if number(own) == number(other) { "twins" } else { "two" };
                say!(self, &key(shape), own = number(own), other = number(other))
            }
            _ => say!(
                self,
                &key("group"),
                count = say!(self, "spelt", number = proof.clues.len()),
                cells = cells
            ),
        }
    }

    /// What happened at one move, in one sentence.
    pub fn finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        self.verdict("verdict", debrief, finding)
    }

    /// The same, with no coordinates: it points at highlighted cells.
    pub(crate) fn pointed_finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        self.verdict("pointed", debrief, finding)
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
            Verdict::ForcedGuess { probability, best, best_probability, exact, .. } => {
                let (risk, least) = (percent(*probability), percent(*best_probability));
                let kind = match (exact, risk == least) {
                    (false, _) => "too-hard",
                    (true, true) => "forced-best",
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

    /// The same, followed by where its clues are.
    pub(crate) fn spoken_finding(&self, debrief: &Debrief, finding: &Finding) -> String {
        let text = self.finding(debrief, finding);
        match &finding.verdict {
            Verdict::ProvenMine(proof) | Verdict::NeedlessGuess { instead: proof, .. } => {
                self.with_clues(&debrief.position, proof, text)
            }
            _ => text,
        }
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
