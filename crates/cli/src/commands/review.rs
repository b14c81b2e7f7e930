//! `lovesweeper review` shows the statistics and mistakes of past games.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use engine::State;
use levels::LevelList;
use midend::{Debrief, Words};
use replay::Log;
use serde_json::{Value, json};
use solver::{Consequence, Finding, Solver};

use crate::shared::{Context, explained, notice, place, shown};

pub(crate) fn run(context: &Context, games: &[PathBuf]) -> Result<()> {
    let words = context.words();
    let store = context.store();
    let levels = context.levels().ok();
    let mut solver = Solver::new();
    let mut reviewed = 0;
    let mut failures = 0;

    for name in games {
        let logs = match context.games(&store, name) {
            Ok(logs) => logs,
            Err(error) if games.len() == 1 => return Err(error),
            Err(error) => {
                notice(explained(&error, words));
                failures += 1;
                continue;
            }
        };
        for (number, log) in (1..).zip(&logs) {
            let name =
                if logs.len() > 1 { format!("{}#{number}", shown(name)) } else { shown(name) };
            let debrief = Debrief::of(log, &mut solver);
            context.print(
                || json_of(&name, log, &debrief, words),
                || text_of(&name, log, &debrief, levels.as_ref(), words),
            )?;
        }
        reviewed += logs.len();
    }

    let failed = failures.to_string();
    let count = (reviewed + failures).to_string();
    ensure!(failures == 0, context.say("games-unread", &[("failed", &failed), ("count", &count)]));
    Ok(())
}

fn text_of(
    name: &str,
    log: &Log,
    debrief: &Debrief,
    levels: Option<&LevelList>,
    words: &Words,
) -> String {
    let level = levels.map_or(log.level.clone(), |levels| words.level_title(levels, &log.level));
    let heading = [name, &log.player, &level].into_iter().filter(|part| !part.is_empty());
    format!("{}\n  {}", Vec::from_iter(heading).join(", "), words.review(debrief).join("\n  "))
}

fn json_of(name: &str, log: &Log, debrief: &Debrief, words: &Words) -> Value {
    let score = &debrief.score;
    let board = log.rules.topology();
    let finding = |finding: &Finding| {
        json!({
            "kind": finding.verdict.name(),
            "time_ms": debrief.moves[finding.index].time_ms,
            "cell": place(board, finding.cell),
            "fatal": finding.is_fatal(),
            "lost_life": finding.consequence == Consequence::LostLife,
            "taken_back": finding.consequence == Consequence::TakenBack,
            "text": words.finding(debrief, finding),
        })
    };
    let (pauses, mistakes): (Vec<_>, Vec<_>) =
        debrief.review.findings.iter().map(finding).partition(|found| found["kind"] == "pause");
    json!({
        "game": name,
        "player": log.player,
        "width": board.width(),
        "height": board.height(),
        "mines": log.rules.mines(),
        "won": score.state == State::Won,
        "time_ms": score.time_ms,
        "bbbv": score.bbbv.total,
        "bbbv_solved": score.solved,
        "openings": score.bbbv.openings,
        "islands": score.bbbv.islands,
        "left": score.clicks.left,
        "right": score.clicks.right,
        "double": score.clicks.double,
        "zini": debrief.zini,
        "grade": debrief.grade,
        "lives_lost": debrief.lives_lost,
        "forced_guesses": debrief.review.guesses.forced,
        "needless_guesses": debrief.review.guesses.needless,
        "mistakes": mistakes,
        "pauses": pauses,
    })
}
