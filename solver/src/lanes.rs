//! The little that the search needs of a vector, and a vector made of one ordinary word.

/// A vector of [`Lanes::COUNT`] bit masks, each [`Lanes::BITS`] wide.
///
/// Every way to make a vector takes a [`Lanes::Proof`]. So a vector is itself proof that the
/// processor has its instructions, and the methods that take `self` need no other.
pub(crate) trait Lanes: Copy {
    /// A value that exists only on a processor with this vector's instructions.
    type Proof: Copy;
    const COUNT: usize;
    const BITS: usize;

    /// The vector whose 32-bit words, lowest first, begin `words`.
    fn from_words(proof: Self::Proof, words: &[u32; 16]) -> Self;
    /// `bits` in every lane.
    fn splat(proof: Self::Proof, bits: u32) -> Self;
    /// All bits in the first `count` lanes, where `count` is at most [`Lanes::COUNT`].
    fn first_lanes(proof: Self::Proof, count: usize) -> Self;

    /// One bit of one lane.
    #[inline(always)]
    fn single(proof: Self::Proof, lane: usize, bit: usize) -> Self {
        let only_lane = Self::first_lanes(proof, lane + 1).without(Self::first_lanes(proof, lane));
        Self::splat(proof, 1 << bit).and(only_lane)
    }

    /// `self` or nothing, without a branch.
    #[inline(always)]
    fn keep_if(self, proof: Self::Proof, condition: bool) -> Self {
        self.and(Self::first_lanes(proof, Self::COUNT * usize::from(condition)))
    }

    /// `self | second | third`. One instruction, where the processor has it.
    #[inline(always)]
    fn or_both(self, second: Self, third: Self) -> Self {
        self.or(second).or(third)
    }

    /// `(self | other) & mask`. One instruction, where the processor has it.
    #[inline(always)]
    fn or_within(self, other: Self, mask: Self) -> Self {
        self.or(other).and(mask)
    }

    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn is_empty(self) -> bool;

    /// Each lane shifted one bit up.
    fn bits_up(self) -> Self;
    /// Each lane shifted one bit down.
    fn bits_down(self) -> Self;
    /// Each lane moved to the next, with the first one empty.
    fn lanes_up(self) -> Self;
    /// Each lane moved to the one before, with the last one empty.
    fn lanes_down(self) -> Self;
}

/// The proof for lanes that need no special instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

/// Lanes of `BITS` bits in a `u64`.
#[derive(Clone, Copy)]
pub(crate) struct Word<const BITS: usize>(u64);

impl<const BITS: usize> Word<BITS> {
    const LOWEST_BITS: u64 = u64::MAX / ((1 << BITS) - 1);
    /// Where a shift must not carry between lanes. A row fills at most 26 bits of a wide lane, so
    /// there a carry lands on no square.
    const SEAMS: u64 = if BITS < 32 { Self::LOWEST_BITS } else { 0 };
}

impl<const BITS: usize> Lanes for Word<BITS> {
    type Proof = Portable;
    const COUNT: usize = 64 / BITS;
    const BITS: usize = BITS;

    #[inline(always)]
    fn from_words(_: Portable, words: &[u32; 16]) -> Self {
        Word(u64::from(words[0]) | u64::from(words[1]) << 32)
    }

    #[inline(always)]
    fn splat(_: Portable, bits: u32) -> Self {
        Word(u64::from(bits) * Self::LOWEST_BITS)
    }

    #[inline(always)]
    fn first_lanes(_: Portable, count: usize) -> Self {
        // Two shifts, since one cannot cover all 64 bits.
        Word(!(u64::MAX << (count * BITS / 2) << (count * BITS / 2)))
    }

    #[inline(always)]
    fn single(_: Portable, lane: usize, bit: usize) -> Self {
        Word(1 << (lane * BITS + bit))
    }

    #[inline(always)]
    fn keep_if(self, _: Portable, condition: bool) -> Self {
        Word(std::hint::select_unpredictable(condition, self.0, 0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Word(self.0 | other.0)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Word(self.0 & other.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Word(self.0 & !other.0)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn bits_up(self) -> Self {
        Word(self.0 << 1 & !Self::SEAMS)
    }

    #[inline(always)]
    fn bits_down(self) -> Self {
        Word((self.0 & !Self::SEAMS) >> 1)
    }

    #[inline(always)]
    fn lanes_up(self) -> Self {
        Word(self.0 << BITS)
    }

    #[inline(always)]
    fn lanes_down(self) -> Self {
        Word(self.0 >> BITS)
    }
}
