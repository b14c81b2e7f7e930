//! What the command line prints for people.

use engine::{Cell, Position, Tile};
use levels::Level;
use session::coach::{Debrief, Explanation};
use solver::{Analysis, Consequence, Deduction};
use store::Record;

use super::{TimeZone, Words, advice::name_of, percent, say, tenths};

impl Words {
    /// Reports the certain cells with their reasons, a map of the odds, and the best move.
    pub fn solution(
        &self,
        position: &Position,
        analysis: &Analysis,
        proofs: &[Deduction],
        best: Option<Cell>,
    ) -> String {
        let mut lines = Vec::new();
        for proof in proofs {
            let explanation = Explanation::of(position, proof).without_doubts();
            lines.push(self.spoken_explanation(&explanation, &proof.cells));
        }
        lines.push(say!(self, if analysis.is_exact() { "solve-exact" } else { "solve-estimate" }));
        lines.extend(odds_map(position, analysis));
        lines.push(self.best_move(position, analysis, best));
        lines.join("\n")
    }

    fn best_move(&self, position: &Position, analysis: &Analysis, best: Option<Cell>) -> String {
        let Some(best) = best else { return say!(self, "solve-done") };
        let cell = name_of(position, best);
        match analysis.probability(best) {
            Some(0.0) => say!(self, "solve-best-safe", cell = cell),
            Some(risk) => say!(self, "solve-best-guess", cell = cell, risk = percent(risk)),
            None => say!(self, "solve-done"),
        }
    }

    /// Reports how many of the solver's games were won. `interval` is the 95% confidence interval
    /// of that rate.
    pub fn win_rate(&self, games: u64, won: u64, interval: [f64; 2]) -> String {
        let rate = replay::figures::rate(won, games).unwrap_or_default();
        let precise_percent = |share: f64| format!("{:.2}%", 100.0 * share);
        let rate = precise_percent(rate);
        let [low, high] = interval.map(precise_percent);
        say!(self, "autoplay-result", games = games, won = won, rate = rate, low = low, high = high)
    }

    /// Reports a game's figures, and then each finding.
    pub fn review(&self, debrief: &Debrief) -> Vec<String> {
        let board = debrief.position.topology();
        let size = say!(
            self,
            "level-size",
            width = board.width(),
            height = board.height(),
            mines = debrief.position.mines()
        );
        let mut lines = vec![
            self.list([size, self.state(debrief.score.state)]),
            self.in_a_line(self.debrief_figures(debrief)),
        ];
        lines.extend(debrief.review.findings.iter().map(|finding| {
            let time = tenths(debrief.moves[finding.index].time_ms);
            let key = match finding.consequence {
                Consequence::Lost => "review-fatal-at",
                Consequence::LostLife => "review-life-at",
                Consequence::Survived | Consequence::TakenBack => "review-at",
            };
            say!(self, key, time = time, text = self.spoken_finding(debrief, finding))
        }));
        lines.extend(self.review_remark(debrief));
        lines
    }

    /// Returns a remark if the review is incomplete, or if it has found nothing.
    pub(crate) fn review_remark(&self, debrief: &Debrief) -> Option<String> {
        if !debrief.review.is_complete {
            Some(say!(self, "review-partial"))
        } else if debrief.review.findings.is_empty() {
            Some(say!(self, "review-clean"))
        } else {
            None
        }
    }

    /// Reports a level's record and its best times. `listed` is the one of `levels` that has the
    /// record's rules, if one does.
    pub fn record(
        &self,
        levels: &[Level],
        listed: Option<&Level>,
        record: &Record,
        zone: TimeZone<'_>,
    ) -> String {
        let level = self.entry_title(levels, listed, &record.latest);
        let figures = self.in_a_line(self.record_figures(record));
        let mut lines = vec![say!(self, "named", name = level, value = figures)];
        for (rank, entry) in (1..).zip(&record.best_times) {
            let time = self.time(entry.time_ms);
            let date = zone.date(entry.dealt_ms);
            lines.push(format!("  {rank}. {time:>11}  {date}  {}", entry.id));
        }
        lines.join("\n")
    }

    /// Says that the history has games, but that none of them is ranked.
    pub fn nothing_ranked(&self) -> String {
        say!(self, "records-unranked")
    }

    /// Says that the history is empty.
    pub fn nothing_yet(&self) -> String {
        say!(self, "records-empty")
    }
}

/// Draws each row of the board, with four characters for a cell: its risk if it is covered, and its
/// number if it is open.
fn odds_map(position: &Position, analysis: &Analysis) -> Vec<String> {
    let draw = |index| match (analysis.probability(Cell::new(index)), position.tiles()[index]) {
        (Some(0.0), _) => "   o".into(),
        (Some(1.0), _) => "   *".into(),
        (Some(chance), _) => format!("{:3.0}%", (100.0 * chance).clamp(1.0, 99.0)),
        (None, Tile::Open(0)) => "   .".into(),
        (None, Tile::Open(number)) => format!("{number:4}"),
        (None, _) => "    ".into(),
    };
    let (width, height) = (position.topology().width(), position.topology().height());
    (0..height).map(|row| (row * width..(row + 1) * width).map(draw).collect()).collect()
}
