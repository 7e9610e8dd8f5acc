use go_rules::{Color, Group, PointSet, Size};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::error::Result;
use crate::point_set::{Points, points_on};
use crate::protocols::copied_by_identity;
use crate::value::Value;

/// Stones of one colour that are joined along the lines, and so live or die together.
///
/// `Board.group` and `Board.groups` make them.
#[pyclass(frozen, eq, hash, module = "go_rules", name = "Group")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyGroup {
    color: Color,
    stones: PointSet,
    liberties: PointSet,
    size: Size,
}

impl PyGroup {
    pub fn on(size: Size, Group { color, stones, liberties, .. }: Group) -> Self {
        Self { color, stones, liberties, size }
    }
}

copied_by_identity!(PyGroup);

#[pymethods]
impl PyGroup {
    #[new]
    fn new(
        color: Value<Color>,
        stones: &Bound<'_, PyAny>,
        liberties: &Bound<'_, PyAny>,
        size: Value<Size>,
    ) -> Result<Self> {
        let (stones, liberties) = (points_on(stones, size.0)?, points_on(liberties, size.0)?);
        Ok(Self { color: color.0, stones, liberties, size: size.0 })
    }

    /// Whose stones they are.
    #[getter]
    fn color(&self) -> Value<Color> {
        Value(self.color)
    }

    /// The stones.
    #[getter]
    fn stones(&self) -> Points {
        Points::on(self.size, self.stones)
    }

    /// The empty points next to them.
    #[getter]
    fn liberties(&self) -> Points {
        Points::on(self.size, self.liberties)
    }

    /// Whether it has exactly one liberty.
    #[getter]
    fn in_atari(&self) -> bool {
        self.liberties.len() == 1
    }

    fn __repr__(&self) -> String {
        let Self { color, stones, liberties, size } = self;
        format!("Group('{color}', stones='{stones}', liberties='{liberties}', size='{size}')")
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (String, String, String, String)) {
        let Self { color, stones, liberties, size } = self;
        let fields =
            (color.to_string(), stones.to_string(), liberties.to_string(), size.to_string());
        (py.get_type::<Self>(), fields)
    }
}
