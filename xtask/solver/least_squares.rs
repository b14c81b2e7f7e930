//! Linear regression, one observation at a time.

/// Each weight is drawn towards zero as if by this share of the observations. This keeps features
/// that nearly repeat each other from getting large weights of opposite signs.
const RIDGE: f64 = 0.001;

#[derive(Clone)]
pub(crate) struct LeastSquares<const N: usize> {
    products: [[f64; N]; N],
    moments: [f64; N],
    squared_outputs: f64,
}

impl<const N: usize> LeastSquares<N> {
    pub(crate) fn new() -> Self {
        Self { products: [[0.0; N]; N], moments: [0.0; N], squared_outputs: 0.0 }
    }

    pub(crate) fn observe(&mut self, inputs: [f64; N], output: f64) {
        self.squared_outputs += output * output;
        for ((row, moment), input) in self.products.iter_mut().zip(&mut self.moments).zip(inputs) {
            for (product, other) in row.iter_mut().zip(inputs) {
                *product += input * other;
            }
            *moment += input * output;
        }
    }

    /// Returns the share of the outputs' squares that fitted `weights` account for.
    pub(crate) fn explained_by(&self, weights: [f64; N]) -> f64 {
        dot(weights, self.moments) / self.squared_outputs
    }

    /// Finds the weights by Gauss-Jordan elimination. An input that was always 0 gets a weight of 0.
    pub(crate) fn solve(mut self) -> [f64; N] {
        for (at, row) in self.products.iter_mut().enumerate() {
            row[at] = if row[at] == 0.0 { 1.0 } else { row[at] * (1.0 + RIDGE) };
        }
        for pivot in 0..N {
            let pivot_row = self.products[pivot];
            let moment = self.moments[pivot];
            for at in (0..N).filter(|&at| at != pivot) {
                let factor = self.products[at][pivot] / pivot_row[pivot];
                for (product, of_pivot) in self.products[at].iter_mut().zip(pivot_row) {
                    *product -= factor * of_pivot;
                }
                self.moments[at] -= factor * moment;
            }
        }
        std::array::from_fn(|at| self.moments[at] / self.products[at][at])
    }
}

pub(crate) fn dot<const N: usize>(left: [f64; N], right: [f64; N]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
