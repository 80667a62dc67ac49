//! What the x86 back ends share: the check of the processor, and the entry points behind it.

/// Defines `$cpu`, a proof that the processor has every `$feature`, and compiles the solver for
/// them on boards of `$short` or `$tall` vectors. One list serves both, so they cannot drift apart.
macro_rules! back_end {
    ($cpu:ident, $name:literal, [$($feature:tt),*], $vector:ty, $short:literal, $tall:literal) => {
        use super::{boards, Cpu, Scratch};
        use crate::{chase, judge, Solution, StreamError};
        use hounded_maze::{Maze, Reader, Size};
        use std::cell::RefCell;
        use std::io::{Read, Write};

        #[derive(Clone, Copy, Debug)]
        pub(super) struct $cpu(());

        thread_local!(static SCRATCH: RefCell<Scratch<$vector>> = const { RefCell::new(Scratch::new()) });

        impl $cpu {
            pub(super) fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some($cpu(()))
            }

            pub(super) fn name(self) -> &'static str {
                $name
            }

            pub(super) fn boards(self) -> [Size; 3] {
                boards::<$vector, $short, $tall>()
            }

            pub(super) fn solve(self, maze: &Maze) -> Solution {
                SCRATCH.with_borrow_mut(|scratch| self.solve_on::<$short, $tall>(maze, scratch))
            }

            pub(super) fn solve_all(
                self,
                reader: &mut Reader<impl Read>,
                output: &mut impl Write,
            ) -> Result<(), StreamError> {
                // SAFETY: `self` proves that the features are present.
                unsafe { solve_all(self, reader, output) }
            }
        }

        impl Cpu for $cpu {
            type Vector = $vector;

            #[inline(always)]
            fn chase<V: Lanes, const N: usize>(self, proof: V::Proof, maze: &Maze, scratch: &mut [V]) -> Option<Solution> {
                // SAFETY: `self` proves that the features are present.
                unsafe { chase::<V, N>(self, proof, maze, scratch) }
            }
        }

        #[target_feature($(enable = $feature),*)]
        #[inline(never)]
        fn chase<V: Lanes, const N: usize>(cpu: $cpu, proof: V::Proof, maze: &Maze, scratch: &mut [V]) -> Option<Solution> {
            chase::solve::<V, N>(proof, maze, cpu, scratch)
        }

        #[target_feature($(enable = $feature),*)]
        fn solve_all(
            cpu: $cpu,
            reader: &mut Reader<impl Read>,
            output: &mut impl Write,
        ) -> Result<(), StreamError> {
            let mut scratch = Scratch::new();
            judge::stream(reader, output, cpu, |maze| cpu.solve_on::<$short, $tall>(maze, &mut scratch))
        }
    };
}

pub(super) use back_end;
