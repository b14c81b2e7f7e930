//! `lovesweeper history` lists past games as a table, as CSV or as JSON.

mod args;

use anyhow::Result;
pub(crate) use args::HistoryArgs;
use args::Order;
use serde::Serialize;
use store::{Entry, Outcome};
use unicode_width::UnicodeWidthStr;

use crate::shared::{Context, notice, print, print_bytes};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One game, as JSON and CSV give it.
#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    level: String,
    state: Outcome,
    won: bool,
    time_ms: u64,
    bbbv: u32,
    ranked: bool,
    bbbv_solved: u32,
    width: u32,
    height: u32,
    mines: u32,
    left: u32,
    right: u32,
    double: u32,
    date: String,
    no_flags: bool,
}

impl<'a> Row<'a> {
    fn of(entry: &'a Entry) -> Self {
        let [width, height, mines] = entry.size;
        let [left, right, double] = entry.clicks;
        let date = jiff::Timestamp::from_second((entry.dealt_ms / 1000) as i64).unwrap_or_default();
        Self {
            id: entry.id.as_str(),
            level: entry.level.clone(),
            state: entry.outcome,
            won: entry.is_won(),
            time_ms: entry.time_ms,
            bbbv: entry.bbbv,
            ranked: entry.ranked,
            bbbv_solved: entry.solved,
            width,
            height,
            mines,
            left,
            right,
            double,
            date: date.to_string(),
            no_flags: entry.no_flags == Some(true),
        }
    }
}

pub(crate) fn run(context: &Context, args: &HistoryArgs) -> Result<()> {
    let is_csv = args.csv || args.excel;
    if is_csv && context.json {
        return Err(context.mistake("csv-or-json", &[]));
    }
    let words = context.words();
    let is_table = !is_csv && !context.json;
    let levels = if is_table || args.names_a_level() {
        context.levels().inspect_err(|error| notice(error)).ok()
    } else {
        None
    };

    let all = context.history_to_show(|_| !is_table || args.no_flags).entries;
    let has_played = !all.is_empty();
    // Programs count on the order in which games ended, where the last line is the game `last`.
    let usual_order = if is_table { Some(Order::Date) } else { None };
    let games = args.choose(all, usual_order, levels.as_ref(), context)?;
    if games.is_empty() {
        if has_played && !context.json {
            notice(context.say("no-game-matches", &[]));
        }
        Ok(())
    } else if is_table {
        let zone = context.profile.time_zone();
        print(words.game_table(levels.as_ref(), &games, zone, |text| text.width()).join("\n"))
    } else if is_csv {
        // Excel takes a file for UTF-8 only if it has the mark. A script would take the mark for a
        // part of the first column's name.
        write_csv(&games, if args.excel { BYTE_ORDER_MARK } else { "" })
    } else {
        games.iter().try_for_each(|game| print(serde_json::to_string(&Row::of(game))?))
    }
}

fn write_csv(entries: &[Entry], mark: &str) -> Result<()> {
    // Every text is quoted, for the spreadsheets that split on semicolons too.
    let mut table = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(mark));
    for mut row in entries.iter().map(Row::of) {
        // A spreadsheet would run a name that begins like a formula.
        if row.level.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            row.level.insert(0, '\'');
        }
        table.serialize(row)?;
    }
    print_bytes(&table.into_inner()?)
}
