//! The `lovesweeper` command: its arguments, its subcommands, and its registry of frontends.

mod args;
mod context;
mod frontends;
mod generate;
mod level_list;
mod play;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Args, Command};
use clap::Parser;
use context::Context;

fn main() -> ExitCode {
    let Err(error) = run(Args::parse()) else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "lovesweeper: {error:#}");
    ExitCode::FAILURE
}

fn run(args: Args) -> anyhow::Result<()> {
    args.check()?;
    let context = Context::new(args.global);
    match args.command {
        None => play::run(context, &args.play),
        Some(Command::Levels { action: None }) => level_list::list(&context),
        Some(Command::Levels { action: Some(args::LevelsAction::Edit) }) => {
            level_list::edit(&context)
        }
        Some(Command::Generate(args)) => generate::run(&context, &args),
    }
}
