use core::num::NonZeroU16;

use crate::grid::{Color, Point};

/// A colour on a point, in two bytes even inside an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stone(NonZeroU16);

impl Stone {
    /// One more than the largest [`Stone::code`].
    pub(crate) const CODES: usize = 2 * Point::CODES;
    const PRESENT: NonZeroU16 = NonZeroU16::new(Self::CODES as u16).unwrap();

    #[inline]
    pub(crate) fn new(color: Color, point: Point) -> Self {
        Self(Self::PRESENT | (color as usize * Point::CODES + point.code()) as u16)
    }

    #[inline]
    pub(crate) fn code(self) -> usize {
        usize::from(self.0.get()) % Self::CODES
    }

    #[inline]
    pub(crate) fn color(self) -> Color {
        if self.code() < Point::CODES { Color::Black } else { Color::White }
    }

    #[inline]
    pub(crate) fn point(self) -> Point {
        Point::from_code(self.code())
    }
}
