//! AVX-512: a 50x50 board is four registers.

#![allow(unsafe_code)]

use super::x86::back_end;
use crate::board::EvenBits;
use crate::lanes::Lanes;
use hounded_maze::{Compare, Window};
use std::arch::x86_64::*;

back_end!(
    Avx512,
    "avx512",
    ["avx512bw", "avx512vl", "bmi1", "bmi2", "lzcnt", "popcnt"],
    Vector,
    2,
    4
);

impl Compare for Avx512 {
    #[inline(always)]
    fn differing(self, a: &Window, b: &Window, _length: usize) -> u64 {
        // SAFETY: `self` proves that the features are present, and a window is 64 bytes.
        unsafe {
            _mm512_cmpneq_epi8_mask(
                _mm512_loadu_si512(a.as_ptr().cast()),
                _mm512_loadu_si512(b.as_ptr().cast()),
            )
        }
    }
}

impl EvenBits for Avx512 {
    #[inline(always)]
    fn even_bits(self, word: u64) -> u32 {
        // SAFETY: `self` proves that the features are present.
        unsafe { _pext_u64(word, 0x5555_5555_5555_5555) as u32 }
    }
}

/// Only an [`Avx512`] can make one, so each proves that the features are present.
#[derive(Clone, Copy)]
pub(super) struct Vector(__m512i);

// SAFETY (every block below): each method takes the proof, or a `Vector`.
// The one load reads exactly the 64 bytes it is given.
#[allow(clippy::undocumented_unsafe_blocks)]
impl Lanes for Vector {
    type Proof = Avx512;
    const COUNT: usize = 16;
    const BITS: usize = 32;

    #[inline(always)]
    fn from_words(_: Avx512, words: &[u32; 16]) -> Self {
        Vector(unsafe { _mm512_loadu_si512(words.as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(_: Avx512, bits: u32) -> Self {
        Vector(unsafe { _mm512_set1_epi32(bits as i32) })
    }

    #[inline(always)]
    fn first_lanes(_: Avx512, count: usize) -> Self {
        Vector(unsafe { _mm512_maskz_set1_epi32(((1u32 << count) - 1) as u16, -1) })
    }

    // The constants are truth tables. The compiler finds these instructions by itself, but groups
    // the operands so that a step takes longer.
    #[inline(always)]
    fn or_both(self, second: Self, third: Self) -> Self {
        Vector(unsafe { _mm512_ternarylogic_epi32::<0b1111_1110>(self.0, second.0, third.0) })
    }

    #[inline(always)]
    fn or_within(self, other: Self, mask: Self) -> Self {
        Vector(unsafe { _mm512_ternarylogic_epi32::<0b1010_1000>(self.0, other.0, mask.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Vector(unsafe { _mm512_or_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Vector(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Vector(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn bits_up(self) -> Self {
        Vector(unsafe { _mm512_slli_epi32::<1>(self.0) })
    }

    #[inline(always)]
    fn bits_down(self) -> Self {
        Vector(unsafe { _mm512_srli_epi32::<1>(self.0) })
    }

    #[inline(always)]
    fn lanes_up(self) -> Self {
        Vector(unsafe { _mm512_alignr_epi32::<15>(self.0, _mm512_setzero_si512()) })
    }

    #[inline(always)]
    fn lanes_down(self) -> Self {
        Vector(unsafe { _mm512_alignr_epi32::<1>(_mm512_setzero_si512(), self.0) })
    }
}
