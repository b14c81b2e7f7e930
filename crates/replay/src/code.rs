//! A share code holds a board, its rules and its first click, as one word.
//!
//! After `love` and the version comes base 32 of these bytes: a header, the holes if
//! there are any, the mines, a puzzle's open cells, and a CRC-32 of the version and all of that.
//! Everything before the checksum is masked with fixed noise, so that the board cannot be read by
//! eye.

use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use engine::{Board, Dice, Grid, Guesses, RuleOptions, Rules, Seed, Start, Topology};

use crate::{Log, Playback, bitmap};

/// The most cells that a board with a code may have.
pub const MAX_CODE_CELLS: usize = 10_000;

const PREFIX: &str = "LOVE";
/// The bits that the header gives to its width, height, first cell, start, hexagons, wrapping,
/// holes, no-guess rule, last-flag rule, guesses, and lives beyond the first. Then one bit is set
/// for a puzzle, if the version does not say that already, and one if each piece has an opening.
const FIELDS: [u32; 13] = [10, 10, 14, 2, 1, 1, 1, 1, 1, 2, 7, 1, 1];
const STARTS: [Start; 3] = [Start::Opening, Start::Safe, Start::Any];
const GUESSES: [Guesses; 3] = [Guesses::Chance, Guesses::Fair, Guesses::Strict];
const LONGEST_TEXT: usize = 1 << 20;

/// A code has the lowest version that can hold its board, so that a friend with an older release
/// can play it too.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Version {
    Plain = b'1',
    Puzzle = b'2',
    LongHeader = b'3',
}

impl Version {
    const ALL: [Self; 3] = [Self::Plain, Self::Puzzle, Self::LongHeader];

    fn of(Challenge { rules, board }: &Challenge) -> Self {
        match rules.puzzle() {
            _ if rules.has_guesses_or_lives() || board.layout.opens_each_piece() => {
                Self::LongHeader
            }
            Some(_) => Self::Puzzle,
            None => Self::Plain,
        }
    }

    fn header_bytes(self) -> usize {
        if self == Self::LongHeader { 7 } else { 6 }
    }
}

/// A board that someone else can play just as it was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    rules: Rules,
    board: Board,
}

/// Why a text is not a usable share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// The text does not begin with `love`.
    #[error("this is not a share code: those begin with \"love\"")]
    NotACode,
    /// The code fails its checksum, or does not decode to a board.
    #[error("this share code is mistyped or incomplete: copy it again")]
    Mistyped,
    /// The code's checksum is right, but its version is unknown.
    #[error("this share code is from a newer lovesweeper")]
    Newer,
}

impl Challenge {
    /// Returns `None` unless the layout fits the rules. A first click on a mine is left out.
    pub fn new(rules: Rules, mut board: Board) -> Option<Self> {
        let layout = &board.layout;
        board.first.take_if(|first| !layout.topology().contains(*first) || layout.is_mine(*first));
        layout.fits(&rules).then_some(Self { rules, board })
    }

    /// Returns the board of a game, or `None` if its mines are not laid yet.
    pub fn of(log: &Log, playback: &Playback) -> Option<Self> {
        Self::new(log.rules.clone(), Board { layout: log.layout.clone()?, first: playback.first() })
    }

    /// Returns the rules that the board was dealt under, which its layout fits.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the mines, and any first click, which is on a safe cell.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns the share code, or `None` for a board of more than [`MAX_CODE_CELLS`].
    pub fn code(&self) -> Option<String> {
        let rules = &self.rules;
        let topology = rules.topology();
        if topology.cell_count() > MAX_CODE_CELLS {
            return None;
        }
        let first = topology.cells().position(|cell| Some(cell) == self.board.first);
        // The grade is left out, since the board itself shows it.
        let RuleOptions { start, no_guess, grade: _, last_flag_ends, guesses, lives } =
            rules.options();
        let version = Version::of(self);
        let fields = [
            topology.width(),
            topology.height(),
            first.map_or(0, |rank| rank + 1),
            STARTS.iter().position(|&known| known == start)?,
            (topology.grid() == Grid::Hex).into(),
            topology.wraps().into(),
            topology.has_holes().into(),
            no_guess.into(),
            last_flag_ends.into(),
            GUESSES.iter().position(|&known| known == guesses)?,
            lives.get() - 1,
            (rules.puzzle().is_some() && version != Version::Puzzle).into(),
            self.board.layout.opens_each_piece().into(),
        ];
        let header =
            fields.iter().zip(FIELDS).rfold(0, |all, (&field, bits)| all << bits | field as u64);
        let mut bytes = header.to_le_bytes()[..version.header_bytes()].to_vec();
        if topology.has_holes() {
            bytes.extend(bitmap::of_holes(topology));
        }
        bytes.extend(bitmap::of_mines(&self.board.layout));
        bytes.extend(rules.puzzle().into_iter().flat_map(bitmap::of_open));
        mask(&mut bytes);
        bytes.extend(checksum(version as u8, &bytes));
        let code = format!("{PREFIX}{}{}", char::from(version as u8), BASE32_NOPAD.encode(&bytes));
        Some(code.to_lowercase())
    }

    fn unpack(bytes: &[u8], version: Version) -> Option<Self> {
        let (header, mut rest) = bytes.split_at_checked(version.header_bytes())?;
        let mut header = header.iter().rfold(0, |all, &byte| all << 8 | u64::from(byte));
        let [
            width,
            height,
            first,
            start,
            hex,
            wrap,
            holes,
            no_guess,
            last_flag,
            guesses,
            spare_lives,
            puzzle,
            each_piece,
        ] = FIELDS.map(|bits| {
            let field = header % (1 << bits);
            header >>= bits;
            field as usize
        });
        let is_puzzle = puzzle == 1 || version == Version::Puzzle;
        let grid = if hex == 1 { Grid::Hex } else { Grid::Square };
        let mut topology = Topology::new(width, height).ok()?.with_grid(grid, wrap == 1).ok()?;
        if holes == 1 {
            let holes = rest.split_off(..topology.area().div_ceil(8))?;
            topology = bitmap::with_holes(topology, holes).ok()?;
        }
        let cells = topology.cell_count();
        let (mines, open) = rest.split_at_checked(cells.div_ceil(8))?;
        let open_length = if is_puzzle { mines.len() } else { 0 };
        if header != 0 || cells > MAX_CODE_CELLS || open.len() != open_length {
            return None;
        }
        let layout = bitmap::with_open(bitmap::to_layout(&topology, mines).ok()?, open).ok()?;
        let layout = layout.opening_each_piece(each_piece == 1);
        let first = match first.checked_sub(1) {
            Some(rank) => Some(topology.cells().nth(rank)?),
            None => None,
        };
        let rules = if is_puzzle { Rules::of_puzzle(layout.clone()) } else { layout.rules() };
        let options = RuleOptions {
            start: *STARTS.get(start)?,
            no_guess: no_guess == 1,
            grade: None,
            last_flag_ends: last_flag == 1,
            guesses: *GUESSES.get(guesses)?,
            lives: (spare_lives + 1).try_into().ok()?,
        };
        Self::new(rules.try_with_options(options).ok()?, Board { layout, first })
    }
}

/// Returns each offset in `text` at which a code's prefix stands, with a version after it.
pub(crate) fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_start = |word: &[u8]| {
        let (prefix, version) = word.split_at(PREFIX.len());
        prefix.eq_ignore_ascii_case(PREFIX.as_bytes()) && version[0].is_ascii_digit()
    };
    let words = text.as_bytes().windows(PREFIX.len() + 1).enumerate();
    words.filter_map(move |(start, word)| is_start(word).then_some(start))
}

impl FromStr for Challenge {
    type Err = CodeError;

    /// Letter case, spaces, line breaks and the invisible marks that chat programs add are ignored.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let is_filler = |symbol: char| {
            symbol.is_whitespace()
                || matches!(symbol, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        };
        let word: String =
            text.chars().take(LONGEST_TEXT).filter(|&symbol| !is_filler(symbol)).collect();
        let word = word.to_ascii_uppercase();
        let rest = word.strip_prefix(PREFIX).ok_or(CodeError::NotACode)?;
        let (&version, digits) = rest.as_bytes().split_first().ok_or(CodeError::Mistyped)?;
        let mut bytes = BASE32_NOPAD.decode(digits).map_err(|_| CodeError::Mistyped)?;
        let (body, sum) = bytes.split_last_chunk_mut().ok_or(CodeError::Mistyped)?;
        if checksum(version, body) != *sum {
            return Err(CodeError::Mistyped);
        }
        let known = Version::ALL.into_iter().find(|&known| known as u8 == version);
        let version = known.ok_or(CodeError::Newer)?;
        mask(body);
        Self::unpack(body, version).ok_or(CodeError::Mistyped)
    }
}

/// Masks bytes with fixed noise. Masking them again gives the same bytes back.
fn mask(bytes: &mut [u8]) {
    let mut noise = Dice::new(Seed(u64::from_be_bytes(*b"lovecode")));
    bytes.iter_mut().for_each(|byte| *byte ^= noise.below(256) as u8);
}

fn checksum(version: u8, body: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], body].concat()).to_le_bytes()
}
