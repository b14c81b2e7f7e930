//! This module reads the input of `lovesweeper solve`. A board stands for its starting position.

use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, bail};
use engine::{Board, Coord, Game, Move, Position, State, TextProblem};
use files::Text;
use midend::Launch;
use replay::{BoardError, Challenge, CodeError};

use crate::shared::{Context, boards_in, known_boards, notice, read, shown};

#[derive(Debug, clap::Args)]
pub(crate) struct SolveArgs {
    /// A file of positions or boards, such as a .mine or .board file; a share code or a link; or - for stdin
    pub(super) file: PathBuf,
    /// The number of mines, for positions that have no header
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// The cell to open first on a board [default: the board's own, if it names one]
    #[arg(long, value_name = "C,R")]
    first: Option<Coord>,
}

/// Each position, or why it cannot be read.
type Positions = Vec<Result<Position, String>>;

impl SolveArgs {
    /// Reads the positions to solve. Fails if the file holds neither positions nor boards.
    pub(super) fn positions(&self, context: &Context) -> Result<Positions> {
        let file = &self.file;
        let typed = file.to_string_lossy();
        let is_code = typed.parse::<Challenge>().err() != Some(CodeError::NotACode)
            && file.extension().is_none();
        let is_board = is_code || typed.contains("://") || Launch::from_text(&typed).is_ok();
        if is_board && !file.exists() {
            return self
                .starting_positions(known_boards(file.as_os_str(), context.words())?, context);
        }
        let bytes = read(file)?;
        let positions = Text::decode(bytes.clone())
            .map(|text| replay::read_positions(text.as_str(), self.mines));
        let has_position = positions.iter().flatten().any(Result::is_ok);
        if has_position && self.first.is_some() {
            return Err(context.mistake("first-needs-board", &[]));
        }
        if !has_position && midend::is_replay(&bytes) {
            return Err(anyhow!(context.words().replay_is_not_a_position()).context(shown(file)));
        }
        if !has_position && midend::holds_boards(&bytes) {
            let boards = boards_in(file, &bytes, context.words()).with_context(|| shown(file))?;
            return self.starting_positions(boards, context);
        }
        let explain = |error| self.unreadable(&error, context);
        let positions = positions.with_context(|| shown(file))?.into_iter();
        let positions = Vec::from_iter(positions.map(|position| position.map_err(explain)));
        if let [Err(cause)] = &positions[..] {
            return Err(anyhow!(cause.clone()).context(shown(file)));
        }
        Ok(positions)
    }

    fn starting_positions(&self, boards: Vec<Board>, context: &Context) -> Result<Positions> {
        let mut positions = Vec::new();
        let mut has_untouched = false;
        for mut board in boards {
            board.first = context.first_cell(board.layout.topology(), self.first)?.or(board.first);
            context.check_first_is_safe(&board)?;
            let found = board.layout.mine_count();
            if self.mines.is_some_and(|given| given != found) {
                bail!(context.say("board-has-other-mines", &[("found", &found.to_string())]));
            }
            let mut game = Game::on(board.layout);
            if let Some(first) = board.first {
                game.play(Move::Open(first));
            }
            has_untouched |= game.state() == State::Ready;
            positions.push(Ok(game.position().clone()));
        }
        // An untouched board may have been meant as a position, in a notation that is not known here.
        if has_untouched {
            notice(context.say("board-untouched", &[]));
        }
        Ok(positions)
    }

    /// Says why a position cannot be read, and asks for `--mines` if that would help.
    fn unreadable(&self, error: &BoardError, context: &Context) -> String {
        match error {
            BoardError::Text(text)
                if text.problem == TextProblem::Dimensions && self.mines.is_none() =>
            {
                context.words().position_needs_mines(error)
            }
            _ => context.words().board_error(error),
        }
    }
}
