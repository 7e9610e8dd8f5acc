use crate::board::Board;
use crate::grid::{ByColor, PointSet};

/// The points of `surrounded` that are territory under territory counting.
pub(super) fn territory(
    _board: &Board,
    _dead: PointSet,
    surrounded: ByColor<PointSet>,
) -> ByColor<PointSet> {
    surrounded
}
