//! Set algebra on bit planes, compiled once for each instruction set and chosen at run time.
//!
//! A rule is written once, generic over [`Plane`], inside [`operation!`]. The types that use
//! optional instructions are private to their backend's file, and only that file's `run` hands
//! them to an operation. So code that holds such a plane runs on a CPU that has its instructions.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
mod backend;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod plane;
mod portable;
#[cfg(feature = "learn")]
mod spread;
mod vector;

pub(crate) use backend::dispatch;
pub use backend::{Backend, BackendError};
pub(crate) use plane::Plane;
#[cfg(feature = "learn")]
pub(crate) use spread::{Flag, spread};

/// Enough rows for the largest board, rounded up to whole vectors.
pub(crate) const ROWS: usize = 32;

/// A set in memory: bit `column` of word `row`.
pub(crate) type Rows = [u32; ROWS];

/// Work that can run on any backend.
///
/// `run`, and whatever it calls with a plane, must be `#[inline(always)]` and free of closures:
/// only code inlined into a backend's entry point is compiled for that backend's instructions.
pub(crate) trait Operation {
    type Output;

    /// Whether to run on planes of a single vector, whatever the number of rows.
    const ONE_VECTOR: bool = false;

    fn run<P: Plane>(self) -> Self::Output;
}

/// Defines a function whose body is generic over a [`Plane`] and runs on the active backend.
///
/// The expression after `rows` is how many rows the planes must hold. References are `&'a`.
macro_rules! operation {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident<$life:lifetime, $plane:ident>($($argument:ident: $type:ty),*)
            -> $output:ty, rows $rows:expr, $body:block
    ) => {
        $(#[$attribute])*
        $visibility fn $name<$life>($($argument: $type),*) -> $output {
            struct Call<$life>(($($type,)*), core::marker::PhantomData<&$life ()>);

            impl<$life> $crate::kernel::Operation for Call<$life> {
                type Output = $output;

                #[inline(always)]
                fn run<$plane: $crate::kernel::Plane>(self) -> $output {
                    let ($($argument,)*) = self.0;
                    $body
                }
            }

            $crate::kernel::dispatch($rows, Call::<$life>(($($argument,)*), core::marker::PhantomData))
        }
    };
}
pub(crate) use operation;

operation! {
    /// The number of bits set.
    pub(crate) fn count<'a, P>(rows: &'a Rows) -> usize, rows 25, {
        P::from_rows(rows).len()
    }
}

operation! {
    /// A bit for each row that is not empty.
    pub(crate) fn occupied_rows<'a, P>(rows: &'a Rows) -> u32, rows 25, {
        P::from_rows(rows).occupied_rows()
    }
}
