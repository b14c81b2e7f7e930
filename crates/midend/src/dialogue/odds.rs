//! The request for the odds, either of named cells or of the few that matter most.

use engine::{Cell, Position, Start, Tile};
use session::{Command, coach::Guessing, host::Task};
use solver::Analysis;

use super::{
    Answer, Conversation,
    narration::Narrator,
    objection::{Objection, Reply},
};
use crate::words::{percent, say};

/// Risks that differ by less than this differ only in their rounding.
const SAME_RISK: f64 = 1e-9;

impl Conversation<'_> {
    pub(super) fn odds(&mut self, cells: &str) -> Reply {
        let position = self.undecided_position()?.clone();
        let cells = if cells.is_empty() { Vec::new() } else { self.cells_named(cells)? };
        let is_first_cell_safe = self
            .play()
            .is_ok_and(|play| play.log().layout.is_none() && play.rules().start() != Start::Any);
        if is_first_cell_safe {
            return Ok(Answer::information(vec![self.words().any_cell_is_safe()]));
        }
        // A slip onto a cell that is in plain sight tells the player nothing, and must not cost a
        // record.
        let is_in_sight =
            |&cell: &Cell| matches!(position.tile(cell), Tile::Open(_) | Tile::Exploded);
        let is_slip = !cells.is_empty() && cells.iter().all(is_in_sight);
        let is_free = is_slip || self.replay.is_some();
        let cost = if is_free { None } else { self.take_help(Command::UseOdds)? };

        let narrator = self.narrator();
        let analysis = self.analyse(position.clone())?;
        let guesses = self.game().map(|game| game.rules().guesses()).unwrap_or_default();
        let guessing = Guessing::of(guesses, &analysis);
        let mut sentences = if cells.is_empty() {
            narrator.outlook(&position, &analysis, guessing, self.focus(position.topology()))
        } else {
            cells.iter().map(|&cell| narrator.risk(&position, &analysis, guessing, cell)).collect()
        };
        if !analysis.is_exact() {
            sentences.push(say!(self.words(), "talk-odds-estimate"));
        }
        if speaks_of_a_guess(&analysis, &cells) {
            sentences.extend(self.words().guessing(guessing));
        }
        sentences.extend(cost);
        Ok(Answer::information(sentences))
    }

    fn analyse(&self, position: Position) -> Result<Analysis, Objection> {
        let host = &**self.context.host();
        let mut task = Task::think(host, move |solver| solver.analyse(&position).ok());
        task.wait(host, None);
        Ok(task.take().flatten().ok_or_else(|| say!(self.words(), "talk-no-odds"))?)
    }
}

/// Whether an answer about `cells`, or else about the whole board, gives the odds of a guess.
fn speaks_of_a_guess(analysis: &Analysis, cells: &[Cell]) -> bool {
    if cells.is_empty() {
        return analysis.iter().all(|(_, risk)| risk > 0.0);
    }
    let mut risks = cells.iter().filter_map(|&cell| analysis.probability(cell));
    risks.any(|risk| risk > 0.0 && risk < 1.0)
}

impl Narrator<'_> {
    fn risk(
        &self,
        position: &Position,
        analysis: &Analysis,
        guessing: Guessing,
        cell: Cell,
    ) -> String {
        let words = self.words;
        let name = self.name(position, cell);
        match (analysis.probability(cell), position.tile(cell)) {
            (_, Tile::Exploded) => say!(words, "talk-odds-exploded", cell = name),
            (None, _) => say!(words, "talk-odds-open", cell = name),
            (Some(0.0), Tile::Flag) => say!(words, "talk-odds-wrong-flags", cells = name),
            (Some(0.0), _) => say!(words, "talk-odds-safe", cell = name),
            (Some(1.0), _) => say!(words, "talk-odds-mine", cell = name),
            (Some(_), _) if !guessing.are_odds_risks() => {
                say!(words, "talk-odds-uncertain", cell = name)
            }
            (Some(risk), _) => say!(words, "talk-odds-risk", cell = name, risk = percent(risk)),
        }
    }

    /// Names the cells that are certain and not yet acted on. If none is safe, names the safest
    /// too.
    fn outlook(
        &self,
        position: &Position,
        analysis: &Analysis,
        guessing: Guessing,
        focus: Cell,
    ) -> Vec<String> {
        let mut safe = Vec::new();
        let mut mines = Vec::new();
        let mut wrong_flags = Vec::new();
        let mut unsure = Vec::new();
        for (cell, risk) in analysis.iter() {
            match (risk, position.tile(cell).counts_as_flag()) {
                (0.0, false) => safe.push(cell),
                (0.0, true) => wrong_flags.push(cell),
                (1.0, false) => mines.push(cell),
                (1.0, true) => {}
                _ => unsure.push((cell, risk)),
            }
        }
        let must_guess = safe.is_empty() && wrong_flags.is_empty();
        let certain = [
            ("talk-odds-safe-cells", safe),
            ("talk-odds-wrong-flags", wrong_flags),
            ("talk-odds-mines", mines),
        ];
        let mut sentences = Vec::new();
        for (key, cells) in certain.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            sentences.push(say!(self.words, key, cells = self.names_near(position, cells, focus)));
        }
        if must_guess && guessing.are_odds_risks() {
            let least = unsure.iter().map(|&(_, risk)| risk).fold(1.0, f64::min);
            let safest = unsure.iter().filter(|(_, risk)| risk - least < SAME_RISK);
            let cells = self.names_near(position, safest.map(|&(cell, _)| cell).collect(), focus);
            let risk = percent(least);
            sentences.push(say!(self.words, "talk-odds-safest", risk = risk, cells = cells));
        }
        sentences
    }
}
