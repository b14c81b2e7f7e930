//! The `lovesweeper` command: its arguments, its subcommands, and its registry of frontends.

mod args;
mod autoplay;
mod batch;
mod context;
mod convert;
mod debug_log;
mod export;
mod frontends;
mod generate;
mod help;
mod history;
mod history_args;
mod import;
mod level_args;
mod level_list;
mod manual;
mod mistake;
mod named_input;
mod play;
mod review;
mod solve;
mod solve_input;
mod stray_word;

use std::{
    env,
    io::{self, Write},
    panic,
    process::{self, ExitCode},
};

use args::{Args, Command, PlayArgs};
use clap::Parser;
use context::{Context, explained};
use midend::{Home, Profile};
use mistake::Mistake;

fn main() -> ExitCode {
    debug_log::start();
    end_on_any_panic();
    let parsed = Args::try_parse();
    debug_log::note_arguments(&parsed);
    let args = parsed.unwrap_or_else(|error| mistake::exit_with(&error, env::args_os()));
    let language = args.global.lang;
    let Err(error) = run(args) else { return ExitCode::SUCCESS };
    log::error!("{error:#}");
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // A game takes the profile with it.
    let profile = Profile::load(Home::find(), language);
    let words = profile.words();
    if let Some(mistake) = error.downcast_ref::<Mistake>() {
        mistake.exit(words);
    }
    _ = writeln!(io::stderr(), "{}", explained(&error, words));
    if frontends::was_double_clicked() {
        _ = writeln!(io::stderr(), "{}", words.command_line("press-enter", &[]));
        _ = io::stdin().read_line(&mut String::new());
    }
    ExitCode::FAILURE
}

/// A game that went on without one of its threads could seem to be saving when it was not.
fn end_on_any_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        report(panic);
        process::exit(101);
    }));
}

fn run(args: Args) -> anyhow::Result<()> {
    // Unhandled, a limit on file size would kill the game. Handled, it is a full disk.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    let context = Context::new(args.global);
    if args.command.is_some() && args.play != PlayArgs::default() {
        return Err(context.mistake("before-subcommand", &[]));
    }
    match args.command {
        None => play::run(context, &args.play),
        Some(Command::Levels { action }) => level_list::run(&context, action),
        Some(Command::Generate(args)) => generate::run(&context, &args),
        Some(Command::Solve(args)) => solve::run(&context, &args),
        Some(Command::Autoplay(args)) => autoplay::run(&context, &args),
        Some(Command::Learn) => play::learn(context),
        Some(Command::Records) => history::records(&context),
        Some(Command::History(args)) => history::list(&context, &args),
        Some(Command::Review { games }) => review::run(&context, &games),
        Some(Command::Watch { game }) => play::watch(context, &game),
        Some(Command::Export { game, out }) => export::run(&context, &game, &out),
        Some(Command::Import { paths }) => import::run(&context, &paths),
        Some(Command::Convert(args)) => convert::run(&context, &args),
        Some(Command::Race(action)) => play::race(context, action),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::page(),
    }
}
