//! `lovesweeper records` shows the bests of each level.

use anyhow::Result;
use levels::Level;
use serde_json::{Value, json};
use store::{Entry, Record};

use crate::shared::{Context, notice};

pub(crate) fn run(context: &Context) -> Result<()> {
    let listed = context
        .levels()
        .inspect_err(|error| notice(error))
        .map(|list| list.levels)
        .unwrap_or_default();
    let history = context.history_to_show(Entry::may_be_best_without_flags);
    let has_ranked_game = history.entries.iter().any(|entry| entry.ranked);
    if !history.entries.is_empty() && !has_ranked_game && !context.json {
        notice(context.words().nothing_ranked());
    }

    for (record, level) in history.records_of(&listed, Level::rules) {
        context.print(
            || json_of(&record, level),
            || context.words().record(&listed, level, &record, context.profile.time_zone()),
        )?;
    }
    Ok(())
}

fn json_of(record: &Record, level: Option<&Level>) -> Value {
    let [width, height, mines] = record.latest.size;
    let best = |entry: &Entry| json!({ "id": entry.id, "time_ms": entry.time_ms });
    json!({
        "level": level.map_or(record.latest.level.as_str(), |level| level.name()),
        "width": width,
        "height": height,
        "mines": mines,
        "games": record.played,
        "won": record.won,
        "win_rate": record.win_rate(),
        "streak": record.streak,
        "best_streak": record.best_streak,
        "mastery": record.mastery,
        "best_time_ms": record.best_times.first().map(|entry| entry.time_ms),
        "best_no_flags_time_ms": record.best_no_flags.as_ref().map(|entry| entry.time_ms),
        "best_bbbv_per_s": record.best_speed.as_ref().and_then(Entry::speed),
        "best_times": Vec::from_iter(record.best_times.iter().map(best)),
    })
}
