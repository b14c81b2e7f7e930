//! `lovesweeper autoplay` lets the solver play, and counts its wins.

use std::ffi::OsString;

use anyhow::Result;
use clap::{ValueHint, value_parser};
use engine::{Board, Coord, Rules, Seed};
use replay::{KnownBoard, figures};
use serde_json::json;
use solver::Solver;

use crate::shared::{Context, LevelArgs, RuleArgs, batch, known_boards_with_rules, needs_guess};

pub(crate) const MOST_THREADS: i64 = 1024;

#[derive(Debug, clap::Args)]
pub(crate) struct AutoplayArgs {
    #[command(flatten)]
    level: LevelArgs,
    #[command(flatten)]
    rules: RuleArgs,
    /// Play known boards: a share code, a board in any notation, or what `generate` printed
    #[arg(long, conflicts_with = "LevelArgs", value_hint = ValueHint::FilePath)]
    board: Option<OsString>,
    /// The first click [default: a known board's own, or else the solver's choice]
    #[arg(long, value_name = "C,R")]
    first: Option<Coord>,
    /// How many games. Without it, each known board or puzzle is played once
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// How many at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

struct Tally {
    games: u64,
    won: u64,
    /// How many different boards were played. A repeat adds nothing to the confidence interval,
    /// because the solver always plays a board the same way.
    boards: u64,
}

pub(crate) fn run(context: &Context, args: &AutoplayArgs) -> Result<()> {
    // Given 0, rayon chooses the number of threads itself.
    let threads = args.threads.unwrap_or(0);
    rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    if let Some(boards) = &args.board {
        return on_known_boards(context, known_boards_with_rules(boards, context.words())?, args);
    }
    let level = context.required_level(&args.level, &args.rules)?;
    match level.rules().puzzle().cloned() {
        Some(layout) => {
            let board = Board { layout, first: None };
            let puzzle = KnownBoard { board, rules: Some(level.rules().clone()) };
            on_known_boards(context, vec![puzzle], args)
        }
        None => on_dealt_boards(context, level.rules(), args),
    }
}

fn on_dealt_boards(context: &Context, rules: &Rules, args: &AutoplayArgs) -> Result<()> {
    let games = args.games.ok_or_else(|| context.mistake("needs-games", &[]))?;
    let first = context
        .first_cell(rules.topology(), args.first)?
        .unwrap_or_else(|| Solver::first_cell(rules));
    let seed = Seed(args.level.seed.unwrap_or_else(rand::random));
    // If no board fits the rules, one trial deal reports that before every game searches in vain.
    Solver::new().deal(rules, first, seed)?;

    let mut tally = Tally { games, won: 0, boards: games };
    let play = |solver: &mut Solver, index| {
        let seed = seed.nth(index);
        let dealt = solver.deal(rules, first, seed);
        dealt.map(|layout| solver.play_under(rules, &layout, Some(first), seed))
    };
    batch::run(context, games, rules.topology().area(), play, |_, outcome| {
        tally.won += u64::from(outcome?);
        Ok(())
    })?;
    context.print(|| tally.json(Some(seed)), || tally.win_rate(context))
}

/// Plays the boards in turn, and from the first again if more games are asked for.
fn on_known_boards(context: &Context, known: Vec<KnownBoard>, args: &AutoplayArgs) -> Result<()> {
    let mut boards = Vec::new();
    for KnownBoard { mut board, rules } in known {
        board.first = context.first_cell(board.layout.topology(), args.first)?.or(board.first);
        let rules = context.rules_of_known_board(&board, rules, &args.rules)?;
        boards.push((board, rules));
    }
    let count = boards.len() as u64;
    let games = args.games.unwrap_or(count);
    let largest = boards.iter().map(|(_, rules)| rules.topology().area()).max().unwrap_or(0);

    let mut tally = Tally { games, won: 0, boards: count.min(games) };
    let play = |solver: &mut Solver, index| {
        let (board, rules) = &boards[(index % count) as usize];
        solver.play_board(rules, board)
    };
    batch::run(context, games, largest, play, |_, has_won| {
        tally.won += u64::from(has_won);
        Ok(())
    })?;
    let text = || match (tally.boards, tally.won) {
        (1, 0) => context.say("board-lost", &[]),
        (1, _) if needs_guess(&boards[0].0) => context.say("board-won-by-luck", &[]),
        (1, _) => context.say("board-won", &[]),
        _ => tally.win_rate(context),
    };
    context.print(|| tally.json(None), text)
}

impl Tally {
    fn rate(&self) -> f64 {
        figures::rate(self.won, self.games).expect("there is at least one game")
    }

    fn interval(&self) -> [f64; 2] {
        figures::interval_of_rate(self.rate(), self.boards)
    }

    fn json(&self, seed: Option<Seed>) -> serde_json::Value {
        json!({
            "games": self.games,
            "won": self.won,
            "rate": self.rate(),
            "interval": self.interval(),
            "seed": seed.map(|seed| seed.0),
        })
    }

    fn win_rate(&self, context: &Context) -> String {
        context.words().win_rate(self.games, self.won, self.interval())
    }
}
