//! Incremental sums over a shape's stones, which quickly rule out most asymmetric shapes.

use std::f64::consts::TAU;
use std::ops::{Add, Sub};
use std::sync::LazyLock;

use super::{MAX_SIZE, Stones};
use crate::Point;

pub(super) trait Sums: Copy + Default + Add<Output = Self> + Sub<Output = Self> {
    /// The sums of one stone, on the board that `stones` are on.
    fn of(at: Point, stones: &Stones) -> Self;

    fn count(self) -> i32;

    /// This holds for every symmetric shape, and for few others.
    fn allow_a_mirror(self) -> bool;
}

/// A count of stones, and `N` other sums over them.
#[derive(Clone, Copy)]
pub(super) struct Totals<T, const N: usize> {
    count: i32,
    sums: [T; N],
}

/// For the flat board: the sums of x, y, xy and x² − y². A mirror passes through its shape's centre
/// of mass, along an axis of inertia, and both follow from these.
pub(super) type Moments = Totals<i32, 4>;

impl Sums for Moments {
    fn of(at: Point, _: &Stones) -> Self {
        let (x, y) = (i32::from(at.file()), i32::from(at.rank()));
        Self { count: 1, sums: [x, y, x * y, x * x - y * y] }
    }

    fn count(self) -> i32 {
        self.count
    }

    fn allow_a_mirror(self) -> bool {
        let (n, [x, y, xy, squares]) = (self.count, self.sums);
        let upright = n * xy == x * y && (2 * x % n == 0 || 2 * y % n == 0);
        upright || n * squares == x * x - y * y && ((x - y) % n == 0 || (x + y) % n == 0)
    }
}

/// For the torus, which has no centre of mass: the shape's Fourier coefficients along x, y, x + y
/// and x − y, each as a cosine and a sine. A diagonal mirror exchanges the first two, and an upright
/// or level one the last two, so those then have equal magnitudes.
pub(super) type Harmonics = Totals<f64, 8>;

/// Far above any rounding error. A false positive only costs an exact test.
const TOLERANCE: f64 = 1e-6;

/// For each size, the cosine and sine of every multiple of that part of a turn.
static ROOTS_OF_UNITY: LazyLock<Vec<Vec<[f64; 2]>>> = LazyLock::new(|| {
    let roots = |size: u8| {
        let angles = (0..2 * size).map(|step| TAU * f64::from(step) / f64::from(size));
        angles.map(|angle| [angle.cos(), angle.sin()]).collect()
    };
    (0..=MAX_SIZE).map(roots).collect()
});

impl Sums for Harmonics {
    fn of(at: Point, stones: &Stones) -> Self {
        let (size, x, y) = (stones.torus().expect("the board is a torus"), at.file(), at.rank());
        let roots = &ROOTS_OF_UNITY[usize::from(size)];
        let waves = [x, y, x + y, x + size - y].map(|step| roots[usize::from(step)]);
        Self { count: 1, sums: std::array::from_fn(|index| waves[index / 2][index % 2]) }
    }

    fn count(self) -> i32 {
        self.count
    }

    fn allow_a_mirror(self) -> bool {
        let [x, y, rising, falling] =
            [0, 2, 4, 6].map(|at| self.sums[at].powi(2) + self.sums[at + 1].powi(2));
        (x - y).abs() < TOLERANCE || (rising - falling).abs() < TOLERANCE
    }
}

impl<T: Copy + Default, const N: usize> Default for Totals<T, N> {
    fn default() -> Self {
        Self { count: 0, sums: [T::default(); N] }
    }
}

impl<T: Copy + Add<Output = T>, const N: usize> Add for Totals<T, N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sums = std::array::from_fn(|index| self.sums[index] + other.sums[index]);
        Self { count: self.count + other.count, sums }
    }
}

impl<T: Copy + Sub<Output = T>, const N: usize> Sub for Totals<T, N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let sums = std::array::from_fn(|index| self.sums[index] - other.sums[index]);
        Self { count: self.count - other.count, sums }
    }
}
