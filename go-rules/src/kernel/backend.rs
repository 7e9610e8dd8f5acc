use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::Operation;

/// An instruction set that the rules are compiled for.
///
/// The best one that the CPU has is chosen on first use. All give the same answers.
///
/// ```
/// use go_rules::Backend;
///
/// for backend in Backend::available() {
///     backend.force()?;
///     assert_eq!(Backend::active(), backend);
/// }
/// # Ok::<(), go_rules::BackendError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// 512-bit vectors on x86-64.
    Avx512,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// Plain Rust, for every target.
    Portable,
}

/// The active backend's discriminant. It only ever holds one that the CPU can run.
static ACTIVE: AtomicU8 = AtomicU8::new(u8::MAX);

/// Without `std` the CPU cannot be asked, so only what the build guarantees counts.
macro_rules! x86_has {
    ($($feature:tt),*) => {{
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2", feature = "std"))]
        let found = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", feature = "std")))]
        let found = cfg!(all(target_arch = "x86_64", $(target_feature = $feature),*));
        found
    }};
}

impl Backend {
    /// Every backend, fastest first, whether this CPU has it or not.
    pub const ALL: [Self; 4] = [Self::Avx512, Self::Avx2, Self::Neon, Self::Portable];

    /// The backends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|backend| backend.is_available())
    }

    /// Whether this CPU can run the backend.
    pub fn is_available(self) -> bool {
        match self {
            Self::Avx512 => {
                Self::Avx2.is_available()
                    & x86_has!("avx512f", "avx512bw", "avx512vl", "fma", "f16c")
            }
            Self::Avx2 => x86_has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt"),
            Self::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
            Self::Portable => true,
        }
    }

    /// The backend in use.
    #[inline]
    pub fn active() -> Self {
        Self::ALL.get(usize::from(ACTIVE.load(Relaxed))).copied().unwrap_or_else(Self::detect)
    }

    #[cold]
    fn detect() -> Self {
        let best = Self::available().next().unwrap_or(Self::Portable);
        ACTIVE.store(best as u8, Relaxed);
        best
    }

    /// Uses this backend from now on, in the whole process. For tests and benchmarks.
    ///
    /// # Errors
    /// If the CPU cannot run it.
    pub fn force(self) -> Result<(), BackendError> {
        if !self.is_available() {
            return Err(BackendError { backend: self });
        }
        ACTIVE.store(self as u8, Relaxed);
        Ok(())
    }

    /// `"avx512"`, `"avx2"`, `"neon"` or `"portable"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
        }
    }
}

/// Runs an operation on the active backend, with planes of at least `rows` rows.
#[inline(always)]
pub(crate) fn dispatch<O: Operation>(rows: usize, operation: O) -> O::Output {
    /// Calls `run` with the first number of vectors that is enough, or else the last.
    macro_rules! fit {
        ($backend:ident, $lanes:literal: $($vectors:literal),* ; $most:literal) => {
            if const { O::ONE_VECTOR } {
                super::$backend::run::<O, 1>(operation)
            } else $(if rows <= $vectors * $lanes {
                super::$backend::run::<O, $vectors>(operation)
            } else)* {
                super::$backend::run::<O, $most>(operation)
            }
        };
    }

    loop {
        let active = ACTIVE.load(Relaxed);
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if active == Backend::Avx2 as u8 {
            // SAFETY: a backend is active only if `is_available` found every feature that its
            // `run` enables.
            return unsafe { fit!(avx2, 8: 2, 3; 4) };
        } else if active == Backend::Avx512 as u8 {
            // SAFETY: as above.
            return unsafe { fit!(avx512, 16: 1; 2) };
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        if active == Backend::Neon as u8 {
            return fit!(neon, 4: 3, 5; 7);
        }
        if active == Backend::Portable as u8 {
            return fit!(portable, 4: 3, 5; 7);
        }
        Backend::detect();
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A backend that this CPU cannot run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BackendError {
    /// The backend asked for.
    pub backend: Backend,
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this CPU cannot run the {} backend", self.backend)
    }
}

impl core::error::Error for BackendError {}
