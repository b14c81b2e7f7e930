//! What the command line prints for people.

use engine::{Cell, Position, Tile};
use levels::Level;
use session::coach::{Debrief, Explanation};
use solver::{Analysis, Deduction};
use store::{Entry, Record};

use super::{TimeZone, Words, advice::name_of, percent, say, tenths};

impl Words {
    /// The certain cells with their reasons, a map of the odds, and the best move.
    pub fn solution(
        &self,
        position: &Position,
        analysis: &Analysis,
        proofs: &[Deduction],
        best: Option<Cell>,
    ) -> String {
        let spoken = |proof: &Deduction| {
            self.spoken_explanation(
                &Explanation::of(position, proof).without_doubts(),
                &proof.cells,
            )
        };
        let mut lines: Vec<String> = proofs.iter().map(spoken).collect();
        lines.push(say!(self, if analysis.is_exact() { "solve-exact" } else { "solve-estimate" }));
        let shown = |index| match (analysis.probability(Cell::new(index)), position.tiles()[index])
        {
            (Some(0.0), _) => "   o".into(),
            (Some(1.0), _) => "   *".into(),
            (Some(chance), _) => format!("{:3.0}%", (100.0 * chance).clamp(1.0, 99.0)),
            (None, Tile::Open(0)) => "   .".into(),
            (None, Tile::Open(number)) => format!("{number:4}"),
            (None, _) => "    ".into(),
        };
        let (width, height) = (position.topology().width(), position.topology().height());
        lines.extend((0..height).map(|row| (row * width..(row + 1) * width).map(shown).collect()));
        lines.push(
            match best.and_then(|cell| Some((name_of(position, cell), analysis.probability(cell)?)))
            {
                Some((cell, 0.0)) => say!(self, "solve-best-safe", cell = cell),
                Some((cell, risk)) => {
                    say!(self, "solve-best-guess", cell = cell, risk = percent(risk))
                }
                None => say!(self, "solve-done"),
            },
        );
        lines.join("\n")
    }

    /// `interval` is the 95% interval of the win rate.
    pub fn win_rate(&self, games: u64, won: u64, interval: [f64; 2]) -> String {
        let rate = replay::figures::rate(won, games).unwrap_or_default();
        let [rate, low, high] =
            [rate, interval[0], interval[1]].map(|rate| format!("{:.2}%", 100.0 * rate));
        say!(self, "autoplay-result", games = games, won = won, rate = rate, low = low, high = high)
    }

    /// A game's figures, then each finding.
    pub fn review(&self, debrief: &Debrief) -> Vec<String> {
        let (score, board) = (&debrief.score, debrief.position.topology());
        let outcome = self.state(score.state);
        let (width, height, mines) = (board.width(), board.height(), debrief.position.mines());
        let mut lines = vec![
            self.list([
                say!(self, "level-size", width = width, height = height, mines = mines),
                outcome,
            ]),
            self.in_a_line(self.debrief_figures(debrief)),
        ];
        lines.extend(debrief.review.findings.iter().map(|finding| {
            let time = tenths(debrief.moves[finding.index].time_ms);
            let key = if finding.is_fatal() { "review-fatal-at" } else { "review-at" };
            say!(self, key, time = time, text = self.spoken_finding(debrief, finding))
        }));
        lines.extend(self.review_remark(debrief));
        lines
    }

    pub(crate) fn review_remark(&self, debrief: &Debrief) -> Option<String> {
        match &debrief.review {
            review if !review.is_complete => Some(say!(self, "review-partial")),
            review => review.findings.is_empty().then(|| say!(self, "review-clean")),
        }
    }

    /// `listed` is the level that has the record's rules, if one still does.
    pub fn record(&self, listed: Option<&Level>, record: &Record, zone: TimeZone<'_>) -> String {
        let level = self.record_title(listed, record);
        let mut lines = vec![say!(
            self,
            "named",
            name = level,
            value = self.in_a_line(self.record_figures(record))
        )];
        let best = |(rank, entry): (usize, &Entry)| {
            format!(
                "  {rank}. {:>11}  {}  {}",
                self.time(entry.time_ms),
                zone.date(entry.dealt_ms),
                entry.id
            )
        };
        lines.extend((1..).zip(&record.best_times).map(best));
        lines.join("\n")
    }

    /// For a history that has games, but no records.
    pub fn nothing_ranked(&self) -> String {
        say!(self, "records-unranked")
    }

    /// For a history with nothing in it.
    pub fn nothing_yet(&self) -> String {
        say!(self, "records-empty")
    }
}
