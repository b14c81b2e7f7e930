//! The ways in which a cursor can move over a board.

/// One move of the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// Some steps in one direction.
    Steps {
        /// Each step goes this far to the right.
        across: isize,
        /// Each step goes this far down.
        down: isize,
        /// The number of steps.
        count: usize,
    },
    /// As far as the board goes in one direction.
    ToEdge {
        /// 1 is to the right, and -1 to the left.
        across: isize,
        /// 1 is down, and -1 is up.
        down: isize,
    },
    /// To the next number in reading order that still has a covered neighbour with no flag.
    NextNumber,
    /// To the previous number that still has a covered neighbour with no flag.
    PreviousNumber,
}
