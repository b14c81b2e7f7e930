//! A table of each cell's neighbours, in the shape that the inner loops want.

use engine::{Cell, Topology};

/// Above this many cells a table costs more memory than it saves time.
const LARGEST_TABLE: usize = 1 << 16;

pub(crate) struct Graph {
    topology: Topology,
    /// Each cell's neighbours, by its index. A board that is too large has an empty table.
    table: Vec<[Cell; 8]>,
}

impl Graph {
    pub(crate) fn of(topology: &Topology) -> Self {
        let mut graph = Self { topology: topology.clone(), table: Vec::new() };
        if topology.area() <= LARGEST_TABLE {
            graph.table = (0..topology.area()).map(|index| graph.ask(Cell::new(index))).collect();
        }
        graph
    }

    pub(crate) fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Returns the neighbours of `cell`. So that loops over them unroll, they are padded to eight
    /// with the *padding hole*, whose index is just past the board.
    #[inline]
    pub(crate) fn around(&self, cell: Cell) -> [Cell; 8] {
        match self.table.get(cell.index()) {
            Some(&around) => around,
            None => self.ask(cell),
        }
    }

    /// Works out one row of the table. This is kept out of line so that `around` stays small.
    #[inline(never)]
    fn ask(&self, cell: Cell) -> [Cell; 8] {
        let mut around = [Cell::new(self.topology.area()); 8];
        let neighbours = self.topology.neighbours(cell);
        around[..neighbours.len()].copy_from_slice(&neighbours);
        around
    }
}

/// Sorts `cells` with the nearest to `from` first. Cells that are as near keep their order.
pub(crate) fn sort_by_distance(cells: &mut [Cell], from: Cell, board: &Topology) {
    cells.sort_by_cached_key(|&cell| board.squared_distance(from, cell));
}

/// A list of up to eight items. Unlike an `ArrayVec` it is `Copy`, and can be filled without
/// branches.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Few<T> {
    items: [T; 8],
    len: u8,
}

impl<T> Few<T> {
    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T: Copy + Default> Few<T> {
    #[inline]
    pub(crate) fn filter(all: [T; 8], keep: impl Fn(T) -> bool) -> Self {
        let mut few = Self::default();
        for item in all {
            // Every item is written, and only a kept one moves the end on. The `% 8` changes
            // nothing, but spares a bounds check.
            few.items[usize::from(few.len) % 8] = item;
            few.len += u8::from(keep(item));
        }
        few
    }
}

impl<T> std::ops::Deref for Few<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len).min(8)]
    }
}

impl<T> IntoIterator for Few<T> {
    type Item = T;
    type IntoIter = std::iter::Take<std::array::IntoIter<T, 8>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter().take(self.len.into())
    }
}
