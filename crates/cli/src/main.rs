//! The `lovesweeper` command: its arguments, its subcommands, and its registry of frontends.
//!
//! This crate's manifest is the `Cargo.toml` at the root of the repository, so that `cargo run` and
//! `cargo install --path .` work from there.
//!
//! Each module uses only those below it:
//!
//! | Module | Holds |
//! |---|---|
//! | `usage`, `debug_log` | The help and the complaints about a command line; the log |
//! | `args` | The command line as a whole |
//! | `commands` | A module for each command, with its options |
//! | `frontends` | The frontends of this build, and the choice among them |
//! | `shared` | The `Context` that each command is given, common options, input and output |

mod args;
mod commands;
mod debug_log;
mod frontends;
mod shared;
mod usage;

use std::{
    env,
    io::{self, Write},
    panic,
    process::{self, ExitCode},
};

use args::{Args, Command};
use clap::{CommandFactory, Parser};
use commands::{
    autoplay, convert, export, generate, history, import, levels, manual,
    play::{self, PlayArgs},
    race, records, review, solve,
};
use midend::{Home, Profile};
use shared::{Context, Mistake, Progress, explained};

/// The exit status that Rust gives a program whose main thread panics.
const PANIC_STATUS: i32 = 101;

fn main() -> ExitCode {
    debug_log::start();
    end_on_any_panic();
    let parsed = Args::try_parse();
    debug_log::note_arguments(&parsed);
    let args = parsed.unwrap_or_else(|error| usage::exit_after_parsing(&error, env::args_os()));
    let language = args.global.lang;

    let outcome = run(args);
    Progress::end_waiting();
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    log::error!("{error:#}");
    // A reader such as `head` closes the pipe once it has all that it wants.
    if is_broken_pipe(&error) {
        return ExitCode::SUCCESS;
    }

    // The profile is loaded again, because `run` has consumed the first one.
    let profile = Profile::load(Home::find(), language);
    let words = profile.words();
    if let Some(mistake) = error.downcast_ref::<Mistake>() {
        usage::exit_after_mistake(mistake, words);
    }
    _ = writeln!(io::stderr(), "{}", explained(&error, words));
    if frontends::was_double_clicked() {
        _ = writeln!(io::stderr(), "{}", words.command_line("press-enter", &[]));
        _ = io::stdin().read_line(&mut String::new());
    }
    ExitCode::FAILURE
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<io::Error>();
    io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Makes a panic on any thread end the program. A game that went on without one of its threads
/// could seem to be saving when it was not.
fn end_on_any_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        report(panic);
        process::exit(PANIC_STATUS);
    }));
}

fn run(args: Args) -> anyhow::Result<()> {
    // Reaching a limit on file size would kill the game. With a handler, the write fails instead.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    let context = Context::new(args.global);
    if args.command.is_some() && args.play != PlayArgs::default() {
        return Err(context.mistake("before-subcommand", &[]));
    }
    if args.command.as_ref().is_some_and(Command::may_take_long) {
        Progress::begin_waiting(&context)?;
    }
    match args.command {
        None => play::run(context, &args.play),
        Some(Command::Levels { action }) => levels::run(&context, action),
        Some(Command::Generate(args)) => generate::run(&context, &args),
        Some(Command::Solve(args)) => solve::run(&context, &args),
        Some(Command::Autoplay(args)) => autoplay::run(&context, &args),
        Some(Command::Daily { date }) => play::daily(context, date),
        Some(Command::Learn) => play::learn(context),
        Some(Command::Records) => records::run(&context),
        Some(Command::History(args)) => history::run(&context, &args),
        Some(Command::Review { games }) => review::run(&context, &games),
        Some(Command::Watch { game }) => play::watch(context, &game),
        Some(Command::Export { game, out }) => export::run(&context, &game, &out),
        Some(Command::Import { paths }) => import::run(&context, &paths),
        Some(Command::Convert(args)) => convert::run(&context, &args),
        Some(Command::Race(action)) => race::run(context, action),
        Some(Command::Completions { shell }) => manual::completions(Args::command(), shell),
        Some(Command::Man) => manual::page(Args::command()),
    }
}
