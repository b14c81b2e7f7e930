//! Past games, as a table for the command line.

use levels::LevelList;
use store::Entry;

use super::{TimeZone, Words, ratio, say, seconds};

#[derive(Clone, Copy)]
enum Align {
    Left,
    Right,
}

const COLUMNS: [(&str, Align); 9] = [
    ("cli-column-id", Align::Left),
    ("cli-column-date", Align::Left),
    ("cli-column-level", Align::Left),
    ("cli-column-outcome", Align::Left),
    ("cli-column-time", Align::Right),
    ("cli-column-bbbv", Align::Right),
    ("cli-column-speed", Align::Right),
    ("cli-column-ioe", Align::Right),
    ("cli-column-ranked", Align::Left),
];

type Row = [String; COLUMNS.len()];

impl Words {
    /// Returns a line of headings, and then a line for each game. `width_of` counts the terminal
    /// columns that a text takes up.
    pub fn game_table(
        &self,
        levels: Option<&LevelList>,
        games: &[Entry],
        zone: TimeZone<'_>,
        width_of: impl Fn(&str) -> usize,
    ) -> Vec<String> {
        let mut rows = vec![COLUMNS.map(|(head, _)| say!(self, head))];
        rows.extend(games.iter().map(|game| self.game_row(levels, game, zone)));
        let widest = |column: usize| rows.iter().map(|row| width_of(&row[column])).max();
        let widths = Vec::from_iter((0..COLUMNS.len()).filter_map(widest));

        let line_of = |row: &Row| {
            let mut line = String::new();
            for ((text, width), (_, align)) in row.iter().zip(&widths).zip(COLUMNS) {
                let padding = " ".repeat(width - width_of(text));
                line.extend(match align {
                    Align::Left => [text.as_str(), &padding, "  "],
                    Align::Right => [&padding, text.as_str(), "  "],
                });
            }
            line.trim_end().to_owned()
        };
        rows.iter().map(line_of).collect()
    }

    fn game_row(&self, levels: Option<&LevelList>, game: &Entry, zone: TimeZone<'_>) -> Row {
        let title = levels.map(|levels| self.level_title(levels, &game.level));
        [
            files::printable(&game.id, 100),
            zone.date(game.dealt_ms),
            files::printable(title.as_ref().unwrap_or(&game.level), 100),
            self.outcome(game.outcome),
            seconds(game.time_ms),
            self.bbbv(game.solved as usize, game.bbbv as usize),
            ratio(game.speed()),
            ratio(game.efficiency()),
            say!(self, if game.ranked { "cli-ranked" } else { "cli-unranked" }),
        ]
    }
}
