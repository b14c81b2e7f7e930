//! Jumps, numbers that flag, and how few keys a game then takes.

use engine::{Board, Cell, Coord, Position, Rules, Seed, State, Tile, Topology};
use lovesweeper_midend::{Input, Key, Launch};
use player::{Player, SMALL};
use solver::{Claim, Solver};

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];
const JUMPS: [Key; 14] = [
    Key::Char('7'),
    Key::Char('9'),
    Key::Char('1'),
    Key::Char('3'),
    Key::ShiftUp,
    Key::ShiftDown,
    Key::ShiftLeft,
    Key::ShiftRight,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
    Key::Tab,
    Key::BackTab,
];

fn around(position: &Position, cell: Cell, tile: Tile) -> usize {
    position.topology().neighbours(cell).iter().filter(|&&next| position.tile(next) == tile).count()
}

/// Works out where a key leads on a rectangle, independently of the code under test.
fn landing(position: &Position, from: Cell, key: Key) -> Cell {
    let board = position.topology();
    let (across, down) = match key {
        Key::Tab | Key::BackTab => {
            let by = if key == Key::Tab { 1 } else { board.area() - 1 };
            let mut others = (1..board.area())
                .map(|count| Cell::new((from.index() + count * by) % board.area()));
            let is_stop = |&cell: &Cell| {
                matches!(position.tile(cell), Tile::Open(1..))
                    && around(position, cell, Tile::Covered) > 0
            };
            return others.find(is_stop).unwrap_or(from);
        }
        Key::Up => (0, -1),
        Key::Down => (0, 1),
        Key::Left => (-1, 0),
        Key::Right => (1, 0),
        Key::Char('7') => (-1, -1),
        Key::Char('9') => (1, -1),
        Key::Char('1') => (-1, 1),
        Key::Char('3') => (1, 1),
        Key::ShiftUp => (0, -5),
        Key::ShiftDown => (0, 5),
        Key::ShiftLeft => (-5, 0),
        Key::ShiftRight => (5, 0),
        Key::PageUp => (0, -99),
        Key::PageDown => (0, 99),
        Key::Home => (-99, 0),
        _ => (99, 0),
    };
    let at = board.coord(from);
    let column = at.column.saturating_add_signed(across).min(board.width() - 1);
    board
        .cell_at(Coord::new(column, at.row.saturating_add_signed(down).min(board.height() - 1)))
        .unwrap()
}

/// A player who takes the nearest sure move, and of those equally near, the one that does most.
struct Bot {
    moves: Vec<Key>,
    numbers_flag: bool,
    cursor_moves_on: bool,
}

impl Bot {
    /// Returns the key to press on `cell`, and how many cells that settles.
    fn sure_move(
        &self,
        position: &Position,
        claims: &[Option<Claim>],
        cell: Cell,
    ) -> Option<(Key, usize)> {
        match (position.tile(cell), claims[cell.index()]) {
            (Tile::Covered, Some(Claim::Safe)) => Some((Key::Char(' '), 1)),
            (Tile::Covered, Some(Claim::Mine)) if !self.numbers_flag => Some((Key::Char('f'), 1)),
            (Tile::Open(number), _) => {
                let covered = around(position, cell, Tile::Covered);
                let needed = usize::from(number) - around(position, cell, Tile::Flag);
                let is_sure = needed == 0 || (self.numbers_flag && needed == covered);
                (is_sure && covered > 0).then_some((Key::Char(' '), covered))
            }
            _ => None,
        }
    }

    fn keys_to_next_move(&self, position: &Position, cursor: Cell) -> Vec<Key> {
        let mut claims = vec![None; position.topology().area()];
        for proof in Solver::new().deductions(position).unwrap() {
            proof.cells.iter().for_each(|cell| claims[cell.index()] = Some(proof.claim));
        }
        let mut is_seen = vec![false; claims.len()];
        let mut reached = vec![(cursor, Vec::new())];
        loop {
            let sure = reached
                .iter()
                .filter_map(|(cell, way)| Some((self.sure_move(position, &claims, *cell)?, way)));
            if let Some(((key, _), way)) = sure.max_by_key(|&((_, settled), _)| settled) {
                return [&way[..], &[key]].concat();
            }
            let mut further = Vec::new();
            for (cell, way) in reached {
                for &key in &self.moves {
                    let next = landing(position, cell, key);
                    if !std::mem::replace(&mut is_seen[next.index()], true) {
                        further.push((next, [&way[..], &[key]].concat()));
                    }
                }
            }
            assert!(!further.is_empty(), "a no-guess board always has a sure move");
            reached = further;
        }
    }

    /// Wins an Expert board in the real game, checking every jump, and returns how many keys it
    /// took.
    fn win(&self, seed: u64) -> usize {
        let rules = Rules::new(Topology::new(30, 16).unwrap(), 99).unwrap().with_no_guess(true);
        let mut cursor = rules.topology().middle();
        let layout = Solver::new().deal(&rules, cursor, Seed(seed)).unwrap();
        let Self { numbers_flag, cursor_moves_on, .. } = self;
        let settings =
            format!("(numbers_flag: {numbers_flag}, cursor_moves_on: {cursor_moves_on})");
        let mut player = Player::with_settings(&settings);
        player.app.launch(Launch::Board(Board { layout, first: Some(cursor) }, Some(rules)));
        // One key would have opened the first cell.
        let mut pressed = 1;
        while player.state() != State::Won {
            let position = player.position().clone();
            let keys = self.keys_to_next_move(&position, cursor);
            for &key in &keys[..keys.len() - 1] {
                cursor = landing(&position, cursor, key);
                player.key(key);
            }
            assert_eq!(player.board().follow, Some(cursor), "after {keys:?}");
            player.send(Input::Key(keys[keys.len() - 1]));
            assert_ne!(player.position(), &position, "{keys:?} did nothing");
            pressed += keys.len();
            if let Some(moved) = player.board().follow.filter(|&moved| moved != cursor) {
                let position = player.board().position;
                assert!(*cursor_moves_on && matches!(position.tile(moved), Tile::Open(1..)));
                cursor = moved;
            }
        }
        pressed
    }
}

/// Run this test with `--nocapture` to see the counts.
#[test]
fn a_bot_wins_expert_in_under_400_keys() {
    let with_jumps = [&ARROWS[..], &JUMPS].concat();
    let mut counts = Vec::new();
    for (name, moves, numbers_flag, cursor_moves_on) in [
        ("arrows alone", &ARROWS[..], false, false),
        ("with jumps", &with_jumps, false, false),
        ("and numbers that flag", &with_jumps, true, false),
        ("and a cursor that moves on", &with_jumps, true, true),
    ] {
        let bot = Bot { moves: moves.to_vec(), numbers_flag, cursor_moves_on };
        counts = Vec::from_iter((1..=5).map(|seed| bot.win(seed)));
        println!("{name}: {counts:?}");
    }
    assert!(counts.iter().all(|&keys| keys < 400), "{counts:?}");
}

#[test]
fn an_edge_is_the_last_cell_of_the_line_whatever_holes_lie_between() {
    let mut player = Player::on_board("-.-..-\n.....*\n");
    player.key(Key::PageUp);
    player.key(Key::Home);
    assert_eq!(player.cursor(), Some(Cell::new(1)));
    player.key(Key::End);
    assert_eq!(player.cursor(), Some(Cell::new(4)));
}

#[test]
fn a_number_flags_only_when_asked_to_and_only_what_must_be_mines() {
    // Opening 1,1 gives `001H`, `012H`, `12HH`, `HHHH`: the 1 at 2,2 has one covered neighbour.
    for (settings, keys, left) in
        [("()", "jlf", 3), ("(numbers_flag: true)", "jlf", 2), ("(numbers_flag: true)", "jllf", 3)]
    {
        let mut player = Player::with_settings(settings);
        player.start_board(SMALL);
        player.click(0);
        player.keys(keys);
        assert_eq!(player.board().counter, left, "{settings} {keys}");
    }
}
