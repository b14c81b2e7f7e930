//! `lovesweeper levels report NAME` deals and plays a sample of a level.

use anyhow::{Result, anyhow};
use engine::Rules;
use levels::Level;
use midend::workshop::{self, Comparison, DealCheck, Report, Survey, Trial};
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use solver::Solver;
use unicode_width::UnicodeWidthStr;

use super::warnings;
use crate::shared::{Context, print};

pub(super) fn run(context: &Context, name: &str) -> Result<()> {
    let words = context.words();
    let list = context.levels()?;
    let level = list.find(name).ok_or_else(|| anyhow!(words.unknown_level(name, &list)))?;
    let verdict = DealCheck::new(level.rules()).map(|check| check.finish(&mut Solver::new()));
    warnings::tell(context, words.named_warnings_of(&list, level, verdict.as_ref()));
    if context.json {
        return print(json_of(level, &survey(level.rules())));
    }

    print(words.level(level))?;
    let shipped = context.shelf.built_in()?.levels;
    let nearest = workshop::nearest(&shipped, level.rules());
    let (report, beside) = rayon::join(
        || survey(level.rules()),
        || nearest.map(|other| (other.clone(), survey(other.rules()))),
    );
    if !report.has_boards() {
        let remedy = verdict.and_then(|verdict| verdict.remedy());
        return print(words.undealable(level.rules(), remedy));
    }
    print(words.level_report(level, &Comparison { report, beside }, str::width).join("\n"))
}

/// Runs a whole survey, with each round spread over every core.
fn survey(rules: &Rules) -> Report {
    let mut survey = Survey::new(rules.clone());
    while !survey.next_round().is_empty() {
        let trial = |solver: &mut Solver, index| Trial::run(solver, rules, index);
        let trials: Vec<Trial> =
            survey.next_round().into_par_iter().map_init(Solver::new, trial).collect();
        survey.add(trials);
    }
    survey.report()
}

fn json_of(level: &Level, report: &Report) -> Value {
    let grades =
        report.grade_shares().map(|(grade, share)| (grade.name().into(), share.rate().into()));
    json!({
        "name": level.name(),
        "boards": report.dealt.of,
        "dealt": report.dealt.rate(),
        "needs_guess": report.needs_guess.rate(),
        "solver_wins": report.solver_wins.rate(),
        "bbbv": report.bbbv,
        "grades": Map::from_iter(grades),
    })
}
