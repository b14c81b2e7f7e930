//! `lovesweeper race host` opens a room for a race, and `lovesweeper race join` enters one.

use anyhow::{Error, Result};
use clap::value_parser;
use engine::Seed;
use midend::Hosting;
use race::{Invitation, RoomCode};

use super::play::run_app;
use crate::shared::{Context, LevelArgs, RuleArgs, notice};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum RaceAction {
    /// Open a room. Its boards need no guess, unless you allow guessing
    Host {
        #[command(flatten)]
        level: LevelArgs,
        #[command(flatten)]
        rules: RuleArgs,
        /// Where to listen [default: every address of this machine, port 15683]
        #[arg(long, value_name = "ADDR:PORT")]
        listen: Option<String>,
        /// The code that lets players in [default: a random one]
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
        /// Start once this many are in, you included
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=race::MAX_PLAYERS as i64))]
        players: Option<u8>,
        /// What the others see you as [default: your login name]
        #[arg(long)]
        name: Option<String>,
        /// Deal ordinary boards
        #[arg(long, conflicts_with_all = ["no_guess", "grade"])]
        allow_guessing: bool,
    },
    /// Join a room
    Join {
        /// The address that the host's screen shows, or its whole link
        #[arg(value_name = "ADDR:PORT")]
        address: String,
        /// The room code that it shows, unless the link has it
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
        /// What the others see you as [default: as last time, or else your login name]
        #[arg(long)]
        name: Option<String>,
    },
}

pub(crate) fn run(context: Context, action: RaceAction) -> Result<()> {
    match action {
        RaceAction::Join { address, room, name } => {
            let (address, room) = match (Invitation::find(&address), room) {
                (Some(invitation), room) => (invitation.address, room.unwrap_or(invitation.room)),
                (None, Some(room)) => (address, room),
                (None, None) => return Err(context.mistake("join-needs-room", &[])),
            };
            run_app(context, |app| app.join(&address, room, name.as_deref()).map_err(Error::msg))
        }
        RaceAction::Host { level, rules, listen, room, players, name, allow_guessing } => {
            let mut hosting = Hosting::new(context.required_level(&level, &rules)?);
            hosting.listen = listen.unwrap_or(hosting.listen);
            hosting.room = room.unwrap_or(hosting.room);
            hosting.name = name.unwrap_or(hosting.name);
            hosting.players = players.map(usize::from);
            hosting.allow_guessing = allow_guessing;

            // Every screen shows the invitation, but JSON has no place for it.
            let prints_invitation = context.json;
            run_app(context, |app| {
                if let Some(seed) = level.seed {
                    app.set_seed(Seed(seed));
                }
                let invitation = app.host(hosting).map_err(Error::msg)?;
                if prints_invitation {
                    notice(invitation);
                    app.phone_invitation().into_iter().for_each(notice);
                }
                Ok(())
            })
        }
    }
}
