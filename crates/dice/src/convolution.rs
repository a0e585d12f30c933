//! Adds one roll to sixteen distributions at once, with the running sums held in registers.

#![expect(clippy::inline_always, reason = "a processor's features reach only inlined code")]

use fearless_simd::{Level, Simd, SimdBase, SimdFloat, dispatch, f64x8};

/// The chance of one number in each of sixteen distributions, in four fours.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Bundle(pub [[f64; 4]; 4]);

/// The bundles that are summed together. At two registers each, they leave four of sixteen free.
const TILE: usize = 6;

/// A roll to add to [`Bundle`]s. It keeps its memory from one roll to the next.
#[derive(Debug, Default)]
pub struct Convolution {
    /// The chances, between two runs of zeros that let a tile hang over either end.
    padded: Vec<f64>,
}

impl Convolution {
    /// Adds `from[n]`, times the chance of each `roll`, to `into[n + roll]`. A sum past the end of
    /// `into` counts as its last. `chances` are those of 0, 1, 2…, in pieces laid end to end.
    ///
    /// Some processors round a product and a sum as one, so the last bit depends on the machine.
    pub fn add(&mut self, from: &[Bundle], chances: [&[f64]; 3], into: &mut [Bundle]) {
        self.padded.clear();
        self.padded.extend_from_slice(&[0.0; TILE - 1]);
        for piece in chances {
            self.padded.extend_from_slice(piece);
        }
        self.padded.extend_from_slice(&[0.0; TILE - 1]);
        let sums = from.len() + self.chances().len().saturating_sub(1);
        let whole = if into.len() < sums { into.len().saturating_sub(1) } else { sums };
        let (into, rest) = into.split_at_mut(whole);
        dispatch!(Level::new(), simd => {
            self.add_in_tiles(simd, from, into);
            if let Some(last) = rest.first_mut() {
                self.add_at_least(from, whole, last);
            }
        });
    }

    #[inline(always)]
    fn chances(&self) -> &[f64] {
        &self.padded[TILE - 1..self.padded.len() + 1 - TILE]
    }

    #[inline(always)]
    fn add_in_tiles<S: Simd>(&self, simd: S, from: &[Bundle], into: &mut [Bundle]) {
        let (rolls, width) = (self.chances().len(), S::f64s::LEN);
        for (index, tile) in into.chunks_mut(TILE).enumerate() {
            let first = index * TILE;
            let reaching = (first + 1).saturating_sub(rolls)..from.len().min(first + TILE);
            let chances = &self.padded[first + TILE - reaching.end..];
            for pair in 0..8 / width {
                let (left, right) = (2 * pair * width, (2 * pair + 1) * width);
                let mut sums = [[S::f64s::splat(simd, 0.0); 2]; TILE];
                let sources = from[reaching.clone()].iter().rev();
                for (source, chances) in sources.zip(chances.array_windows::<TILE>()) {
                    let (a, b) = (source.load(simd, left), source.load(simd, right));
                    for (sum, &chance) in sums.iter_mut().zip(chances) {
                        *sum = [a.mul_add(chance, sum[0]), b.mul_add(chance, sum[1])];
                    }
                }
                // A loop of fixed length is unrolled, and the sums then never leave their registers.
                for (at, [a, b]) in sums.into_iter().enumerate() {
                    if let Some(bundle) = tile.get_mut(at) {
                        bundle.add(simd, left, a);
                        bundle.add(simd, right, b);
                    }
                }
            }
        }
    }

    /// Adds every sum of `least` or more to one bundle.
    #[inline(always)]
    fn add_at_least(&self, from: &[Bundle], least: usize, into: &mut Bundle) {
        let chances = self.chances();
        let mut enough: f64 = chances.iter().skip(least + 1).sum();
        let mut sums = *into;
        for (number, source) in from.iter().enumerate() {
            enough += least.checked_sub(number).and_then(|roll| chances.get(roll)).unwrap_or(&0.0);
            for (sum, more) in sums.0.as_flattened_mut().iter_mut().zip(source.0.as_flattened()) {
                *sum += more * enough;
            }
        }
        *into = sums;
    }
}

impl Bundle {
    /// The sum of every chance in these bundles.
    #[must_use]
    pub fn total(bundles: &[Self]) -> f64 {
        dispatch!(Level::new(), simd => {
            let mut sums = [f64x8::splat(simd, 0.0); 2];
            for bundle in bundles {
                let (left, right) = bundle.0.as_flattened().split_at(8);
                sums[0] += f64x8::from_slice(simd, left);
                sums[1] += f64x8::from_slice(simd, right);
            }
            let sums = *(sums[0] + sums[1]);
            let quarter = |at: usize| sums[at] + sums[at + 4];
            (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
        })
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> S::f64s {
        S::f64s::from_slice(simd, &self.0.as_flattened()[at..at + S::f64s::LEN])
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, at: usize, more: S::f64s) {
        let sum = self.load(simd, at) + more;
        sum.store_slice(&mut self.0.as_flattened_mut()[at..at + S::f64s::LEN]);
    }
}
