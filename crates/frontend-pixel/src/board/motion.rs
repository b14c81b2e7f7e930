//! Ripples, landing flags, breaks and bursts. Each frame follows from the view alone.

use std::f32::consts::PI;

use engine::{Cell, Tile};
use view::{BoardView, Face, Motion, MotionKind, Pose, Rgb, Theme, layout::Area};

use super::{
    BoardPane,
    tiles::{Layer, VEIL_STEPS},
};
use crate::paint::{Canvas, Half, Sign, WHITE};

/// A burst throws about this many pieces, however many mines are in sight.
const PIECES: usize = 110;
const MOST_PIECES_OF_A_CELL: usize = 5;
const GOLD: Rgb = Rgb(0xFF, 0xB8, 0x1F);
const CONFETTI: [Rgb; 4] =
    [Rgb(0xE5, 0x39, 0x35), Rgb(0x1E, 0x88, 0xE5), Rgb(0x2E, 0xB0, 0x5A), GOLD];

/// Eases a progress from 0 to 1, so that it is quick at first and gentle at the end.
fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Returns a number from 0 to 1 that looks random, but is always the same for the same arguments.
fn noise(cell: Cell, piece: usize, purpose: u32) -> f32 {
    let seed = (cell.index() * MOST_PIECES_OF_A_CELL + piece) as u32 ^ (purpose << 26);
    let mixed = seed.wrapping_mul(0x9E37_79B1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 16) as f32 / 65536.0
}

/// What makes one piece of a burst differ from the others. Each field is from 0 to 1.
struct Piece {
    aim: f32,
    force: f32,
    bulk: f32,
    hue: f32,
}

impl Piece {
    fn new(cell: Cell, number: usize) -> Self {
        let [aim, force, bulk, hue] = [1, 2, 3, 4].map(|purpose| noise(cell, number, purpose));
        Self { aim, force, bulk, hue }
    }
}

impl BoardPane {
    /// Returns the top left of a cell's tile, and its face, if the cell is in sight.
    fn in_sight(&self, board: &BoardView<'_>, cell: Cell) -> Option<((i32, i32), Face)> {
        let (column, row) = board.place_of(cell);
        let (x, y) = self.corner(board, column as i32, row as i32);
        let seen =
            Area::new(x, y, self.lattice.across, self.lattice.tile_height()).overlap(self.area);
        if seen.width == 0 || seen.height == 0 {
            return None;
        }
        let (_, face) = board.face(column, row)?;
        Some(((x, y), face))
    }

    fn middle(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (x + self.lattice.across / 2, y + self.lattice.tile_height() / 2)
    }

    /// Draws each cell that is moving, over its still picture.
    pub(super) fn draw_moving_cells(&mut self, canvas: &mut Canvas, board: &BoardView<'_>) {
        for motion in &board.motions {
            for (cell, pose) in motion.poses() {
                if let Some((corner, face)) = self.in_sight(board, cell)
                    && motion.kind.moves(face.symbol())
                {
                    self.draw_pose(canvas, face, pose, corner);
                }
            }
        }
    }

    /// Draws one moving cell. Its pose is rounded to a few steps, so that the pictures can be cached.
    fn draw_pose(&mut self, canvas: &mut Canvas, face: Face, pose: Pose, (x, y): (i32, i32)) {
        // Every number has the same ground, so one picture serves them all.
        let ground = match face.tile {
            Tile::Open(_) => Face { tile: Tile::Open(0), ..face },
            _ => face,
        };
        let veil = (pose.veil * f32::from(VEIL_STEPS)).ceil() as u8;
        self.tiles.paste(canvas, ground, Layer::Ground(veil), (x, y));

        if face.tile != Tile::Open(0) {
            let tenths = (10.0 * (1.0 + pose.growth)).round() as u8;
            let sway = (pose.sway * self.lattice.across as f32).round() as i32;
            self.tiles.paste(canvas, face, Layer::Symbol(tenths), (x + sway, y));
        }
    }

    /// Draws the pieces that fly from the cells, and may leave the board.
    pub(super) fn draw_flying_pieces(&self, canvas: &mut Canvas, board: &BoardView<'_>) {
        for motion in &board.motions {
            match motion.kind {
                MotionKind::Break => self.shatter(canvas, board, motion),
                MotionKind::Burst => self.burst(canvas, board, motion),
                MotionKind::Ripple | MotionKind::Flag => {}
            }
        }
    }

    /// Returns the size of a flying piece. It follows the cell's size only within limits, because a
    /// tiny piece would not be seen and a huge one would be slow to draw.
    fn piece_size(&self, canvas: &Canvas) -> f32 {
        self.lattice.across.clamp(canvas.px(24), canvas.px(48)) as f32
    }

    fn shatter(&self, canvas: &mut Canvas, board: &BoardView<'_>, motion: &Motion) {
        let progress = motion.age_ms as f32 / motion.kind.cell_ms() as f32;
        let Some((corner, face)) = self.in_sight(board, motion.origin) else { return };
        if progress >= 1.0 || face.tile != Tile::Exploded {
            return;
        }
        let (x, y) = self.middle(corner);
        let size = self.piece_size(canvas);
        let (_, colour) = canvas.palette.paint(face);
        let opacity = 2.0 * (1.0 - progress);
        let side = (size * (1.0 + (4.0 * ease_out(progress)).round() / 4.0)) as i32;
        if canvas.theme.draws_hearts() {
            for half in Half::BOTH {
                let apart = half.direction() * 0.55 * size * progress * progress.sqrt();
                let at = (x + apart as i32, y + (0.7 * size * progress * progress) as i32);
                canvas.sign_at(at, Sign::HalfHeart(half), side, colour, opacity);
            }
        } else {
            canvas.sign_at((x, y), Sign::Star(9), side * 4 / 3, colour, opacity);
            canvas.sign_at((x, y), Sign::Star(9), side * 3 / 4, GOLD, opacity);
        }
    }

    fn burst(&self, canvas: &mut Canvas, board: &BoardView<'_>, motion: &Motion) {
        let seen = motion.cells.iter().filter(|(cell, _)| self.in_sight(board, *cell).is_some());
        let pieces_per_cell = PIECES as f32 / seen.count().max(1) as f32;
        for (cell, progress) in motion.moving() {
            let Some((corner, _)) = self.in_sight(board, cell) else { continue };
            let pieces =
                ((pieces_per_cell + noise(cell, 0, 0)) as usize).min(MOST_PIECES_OF_A_CELL);
            for number in 0..pieces {
                let piece = Piece::new(cell, number);
                draw_piece(canvas, self.middle(corner), self.piece_size(canvas), progress, piece);
            }
        }
    }
}

/// Draws one piece, which flies up and out from a point, then sinks and fades.
fn draw_piece(canvas: &mut Canvas, (x, y): (i32, i32), size: f32, progress: f32, piece: Piece) {
    let Piece { aim, force, bulk, hue } = piece;
    let angle = (aim - 0.5) * 0.9 * PI;
    let reach = size * (1.4 + 2.0 * force) * ease_out(progress);
    let fall = 1.3 * size * progress * progress;
    let at = (x + (reach * angle.sin()) as i32, y + (fall - reach * angle.cos()) as i32);
    // There are only a few sizes, so that their pictures can be cached.
    let eighths = ((4.0 + 4.0 * bulk) * (0.5 + 4.0 * progress).min(1.0)).round();
    let side = (size * eighths / 8.0) as i32;
    let opacity = 3.0 * (1.0 - progress);

    let palette = canvas.palette;
    let (sign, colours) = match canvas.theme {
        Theme::Classic => (Sign::Confetti((8.0 * aim + 14.0 * progress) as u8 % 8), CONFETTI),
        Theme::Contrast => (Sign::Heart, [palette.accent, palette.mine, palette.bad, palette.good]),
        Theme::Hearts => (
            Sign::Heart,
            [palette.mine, palette.mine.mix(WHITE, 0.35), Rgb(0xFF, 0x4D, 0x8D), GOLD],
        ),
    };
    canvas.sign_at(at, sign, side, colours[(hue * colours.len() as f32) as usize], opacity);
}
