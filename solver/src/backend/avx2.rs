//! AVX2: a 50x50 board is eight registers.

#![allow(unsafe_code)]

use super::x86::back_end;
use crate::board::EvenBits;
use crate::lanes::Lanes;
use hounded_maze::{Compare, Window};
use std::arch::x86_64::*;

back_end!(Avx2, "avx2", ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"], Vector, 4, 8);

impl Compare for Avx2 {
    #[inline(always)]
    fn differing(self, a: &Window, b: &Window, length: usize) -> u64 {
        // SAFETY: `self` proves that the features are present, and a window is two vectors long.
        let half = |half: usize| unsafe {
            let load =
                |window: &Window| _mm256_loadu_si256(window.as_ptr().cast::<__m256i>().add(half));
            u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(a), load(b))) as u32)
        };
        !(half(0) | if length > 32 { half(1) << 32 } else { 0 })
    }
}

/// Not `pext`, which takes hundreds of cycles on AMD processors before Zen 3.
impl EvenBits for Avx2 {}

/// Only an [`Avx2`] can make one, so each proves that the features are present.
#[derive(Clone, Copy)]
pub(super) struct Vector(__m256i);

// SAFETY (every block below): each method takes the proof, or a `Vector`.
// The one load reads 32 of the 64 bytes it is given.
#[allow(clippy::undocumented_unsafe_blocks)]
impl Lanes for Vector {
    type Proof = Avx2;
    const COUNT: usize = 8;
    const BITS: usize = 32;

    #[inline(always)]
    fn from_words(_: Avx2, words: &[u32; 16]) -> Self {
        Vector(unsafe { _mm256_loadu_si256(words.as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(_: Avx2, bits: u32) -> Self {
        Vector(unsafe { _mm256_set1_epi32(bits as i32) })
    }

    #[inline(always)]
    fn first_lanes(_: Avx2, count: usize) -> Self {
        Vector(unsafe {
            _mm256_cmpgt_epi32(
                _mm256_set1_epi32(count as i32),
                _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
            )
        })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Vector(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Vector(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Vector(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn bits_up(self) -> Self {
        Vector(unsafe { _mm256_slli_epi32::<1>(self.0) })
    }

    #[inline(always)]
    fn bits_down(self) -> Self {
        Vector(unsafe { _mm256_srli_epi32::<1>(self.0) })
    }

    #[inline(always)]
    fn lanes_up(self) -> Self {
        Vector(unsafe {
            _mm256_alignr_epi8::<12>(self.0, _mm256_permute2x128_si256::<0x08>(self.0, self.0))
        })
    }

    #[inline(always)]
    fn lanes_down(self) -> Self {
        Vector(unsafe {
            _mm256_alignr_epi8::<4>(_mm256_permute2x128_si256::<0x81>(self.0, self.0), self.0)
        })
    }
}
