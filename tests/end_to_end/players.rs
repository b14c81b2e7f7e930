//! One way of making moves for each frontend. The terminal and the window find the cells by
//! looking at the screen, so a board that is drawn in one place and clicked in another fails.

use engine::{Board, Cell, Coord, Grid, Topology};
use harness::{Display, Gui, Image, Pty, Sandbox, Talk, eventually};
use serde_json::Value;

pub(crate) trait Player {
    fn open(&mut self, at: Coord);
    fn flag(&mut self, at: Coord);
    /// Quits, and returns the state of the game.
    fn leave(self: Box<Self>) -> Value;
}

/// The board that `level`, with its seed, deals for a first click in the middle.
pub(crate) fn dealt(sandbox: &Sandbox, level: &str) -> Board {
    let board: Board = sandbox.run(&format!("generate {level}")).success().parse().unwrap();
    Board { first: Some(board.layout.topology().middle()), ..board }
}

/// The first click, then every safe cell.
pub(crate) fn winning_clicks(board: &Board) -> Vec<Coord> {
    let cells = board.layout.topology().cells().filter(|&cell| !board.layout.is_mine(cell));
    let cells: Vec<Cell> = board.first.into_iter().chain(cells).collect();
    cells.into_iter().map(|cell| board.layout.topology().coord(cell)).collect()
}

fn is_shifted(board: &Topology, at: Coord) -> bool {
    board.grid() == Grid::Hex && at.row % 2 == 1
}

pub(crate) struct Typist(pub(crate) Talk);

impl Typist {
    pub(crate) fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut talk = Talk::start(sandbox.command(&format!("--frontend text --json {arguments}")));
        talk.hear();
        Self(talk)
    }
}

impl Player for Typist {
    fn open(&mut self, at: Coord) {
        self.0.ask(&format!("open {at}"));
    }

    fn flag(&mut self, at: Coord) {
        self.0.ask(&format!("flag {at}"));
    }

    fn leave(mut self: Box<Self>) -> Value {
        self.0.ask("quit")["state"].take()
    }
}

pub(crate) struct AtTerminal {
    pub(crate) pty: Pty,
    board: Topology,
    /// Of its cells, in reading order.
    places: Vec<(u16, u16)>,
}

impl AtTerminal {
    /// The board must start covered.
    pub(crate) fn start(sandbox: &Sandbox, arguments: &str, board: &Topology) -> Self {
        let mut command = sandbox.command(&format!("--json {arguments}"));
        command.env("NO_COLOR", "1");
        let pty = Pty::start(command);
        let places = pty.covered_cells(board.cell_count());
        Self { pty, board: board.clone(), places }
    }

    pub(crate) fn place(&self, at: Coord) -> (u16, u16) {
        self.places[self.board.cells().position(|cell| self.board.coord(cell) == at).unwrap()]
    }
}

impl Player for AtTerminal {
    fn open(&mut self, at: Coord) {
        self.pty.click(self.place(at), 0);
    }

    fn flag(&mut self, at: Coord) {
        self.pty.click(self.place(at), 2);
    }

    fn leave(self: Box<Self>) -> Value {
        self.pty.quit()["state"].take()
    }
}

pub(crate) struct AtWindow<'a> {
    pub(crate) gui: Gui<'a>,
    board: Topology,
    /// The left, top, right and bottom of the covered cells.
    bounds: [usize; 4],
}

/// Where the pink of covered cells is, left of the side panel.
pub(crate) fn covered_pixels(image: &Image) -> impl Iterator<Item = (usize, usize)> {
    let pink = image
        .pixels
        .iter()
        .enumerate()
        .filter(|(_, pixel)| matches!(pixel, [243..=247, 132..=154, 163..=178]));
    let places = pink.map(|(index, _)| (index % image.width, index / image.width));
    places.filter(|&(x, y)| y > 66 && y < 640 && x < image.width * 4 / 5)
}

impl<'a> AtWindow<'a> {
    /// The board must start covered.
    pub(crate) fn start(
        display: &'a Display,
        sandbox: &Sandbox,
        arguments: &str,
        board: &Topology,
    ) -> Self {
        Self::at(
            display.open(sandbox.command(&format!("--frontend pixel --json {arguments}"))),
            board,
        )
    }

    pub(crate) fn at(gui: Gui<'a>, board: &Topology) -> Self {
        // A frame arrives in strips, from the top.
        let image =
            eventually(|| Some(gui.image()).filter(|image| image.pixels.last() != Some(&[0; 3])))
                .unwrap();
        let grow = |[left, top, right, bottom]: [usize; 4], (x, y)| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        };
        let bounds = covered_pixels(&image).fold([usize::MAX, usize::MAX, 0, 0], grow);
        Self { gui, board: board.clone(), bounds }
    }

    pub(crate) fn place(&self, at: Coord) -> (usize, usize) {
        let [left, top, right, bottom] = self.bounds;
        let halves = 2 * self.board.width() + usize::from(self.board.grid() == Grid::Hex);
        let half = 2 * at.column + 1 + usize::from(is_shifted(&self.board, at));
        (
            left + (right - left) * half / halves,
            top + (bottom - top) * (2 * at.row + 1) / (2 * self.board.height()),
        )
    }
}

impl Player for AtWindow<'_> {
    fn open(&mut self, at: Coord) {
        self.gui.click(self.place(at), 1);
    }

    fn flag(&mut self, at: Coord) {
        self.gui.click(self.place(at), 3);
    }

    fn leave(self: Box<Self>) -> Value {
        self.gui.quit()["state"].take()
    }
}

/// Flags 200 cells all over a board, each with a press and release that come back to back, and
/// checks that just those are flagged. `sandbox` must be logging.
pub(crate) fn expect_200_instant_clicks_seen(display: &Display, sandbox: &Sandbox) {
    let board = Topology::new(30, 16).unwrap();
    let mut player = AtWindow::start(display, sandbox, "--size 30x16 --mines 300", &board);
    // A stride that shares no factor with the number of cells visits none twice.
    let cells = Vec::from_iter((0..200).map(|step| step * 77 % 480));
    for (made, index) in (1..).zip(&cells) {
        player.flag(Coord::new(index % 30, index / 30));
        // Openbox holds each click for a moment, and X moves it if the pointer leaps meanwhile.
        if display.has_manager() {
            sandbox.expect_logged("Release(Right", made);
        }
    }
    sandbox.expect_logged("Release(Right", 200);
    player.gui.quit();

    let resumed = sandbox.run("--frontend text --json --resume").json().remove(0);
    let rows = resumed["rows"].as_array().unwrap().iter();
    let seen: String = rows.map(|row| row.as_str().unwrap()).collect();
    let wanted = (0..480).map(|index| if cells.contains(&index) { 'F' } else { 'H' });
    assert_eq!(seen, String::from_iter(wanted));
}
