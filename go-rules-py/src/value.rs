//! The core's small values, as arguments and as results.

use std::fmt::Display;

use go_rules::{
    Backend, ByColor, Color, Compensation, Counting, HalfPoints, KoRule, Leniency, Phase, Preset,
    Symmetry,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};

use crate::argument::{Text, is_bool};
use crate::error::{Error, Result, wrong_type, wrong_value};
use crate::lazy::Lazy;

/// A value of the core on its way into or out of Python.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value<T>(pub T);

/// Looks up an attribute of a module, once.
macro_rules! python_class {
    ($py:expr, $module:expr, $name:expr) => {{
        use pyo3::types::PyAnyMethods;
        static CLASS: $crate::lazy::Lazy<pyo3::Py<pyo3::PyAny>> = $crate::lazy::Lazy::new();
        let py = $py;
        CLASS.get(|| Ok(py.import($module)?.getattr($name)?.unbind())).map(|class| class.bind(py))
    }};
}

/// Implements `FromPyObject` with a function of the object.
macro_rules! from_python {
    ($type:ty, |$object:ident| $body:expr) => {
        impl<'py> pyo3::FromPyObject<'_, 'py> for $type {
            type Error = $crate::error::Error;

            #[inline]
            fn extract(
                object: pyo3::Borrowed<'_, 'py, pyo3::PyAny>,
            ) -> $crate::error::Result<Self> {
                let $object: &pyo3::Bound<'py, pyo3::PyAny> = &object;
                $body
            }
        }
    };
}

/// Implements `IntoPyObject` with a function that returns a `PyResult<Bound<_>>`.
macro_rules! into_python {
    ($type:ty, |$this:ident, $py:ident| $body:expr) => {
        impl<'py> pyo3::IntoPyObject<'py> for $type {
            type Target = pyo3::PyAny;
            type Output = pyo3::Bound<'py, pyo3::PyAny>;
            type Error = pyo3::PyErr;

            #[inline]
            fn into_pyobject(self, $py: pyo3::Python<'py>) -> pyo3::PyResult<Self::Output> {
                let $this = self;
                $body.map(pyo3::Bound::into_any)
            }
        }
    };
}

pub(crate) use {from_python, into_python, python_class};

/// The members of a `StrEnum` of `go_rules`, in the order of the core's values.
struct Members(Lazy<Vec<Py<PyAny>>>);

impl Members {
    #[inline]
    fn get(&self, py: Python<'_>, class: &str) -> PyResult<&[Py<PyAny>]> {
        let load = || {
            let members = py.import("go_rules")?.getattr(class)?.try_iter()?;
            members.map(|member| member.map(Bound::unbind)).collect()
        };
        self.0.get(load).map(Vec::as_slice)
    }
}

/// Finds a member by its name, in any case, for enums that the core does not parse.
fn find_name<T: Copy>(
    text: &str,
    values: &[T],
    members: &[Py<PyAny>],
    py: Python<'_>,
) -> Result<T> {
    let names: Vec<String> = members.iter().map(|member| member.bind(py).to_string()).collect();
    match names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(values[index]),
        None => Err(wrong_value(&PyString::new(py, text), &format!("one of {}", names.join(", ")))),
    }
}

/// Pairs each enum of the core with the `StrEnum` of the same name, which lists the same values in
/// the same order.
macro_rules! enums {
    ($($type:ident, $expected:literal, $values:expr, $parse:expr;)*) => {
        $(const _: () = {
            static MEMBERS: Members = Members(Lazy::new());
            const VALUES: &[$type] = &$values;

            from_python!(Value<$type>, |object| {
                let members = MEMBERS.get(object.py(), stringify!($type))?;
                if let Some(index) = members.iter().position(|member| member.is(object)) {
                    return Ok(Self(VALUES[index]));
                }
                let text = object.cast::<PyString>().map_err(|_| wrong_type(object, $expected))?;
                $parse(&text.to_string_lossy(), VALUES, members, object.py()).map(Self)
            });

            into_python!(Value<$type>, |value, py| {
                let members = MEMBERS.get(py, stringify!($type))?;
                let member = VALUES.iter().zip(members).find(|(known, _)| **known == value.0);
                member.map(|(_, member)| member.bind(py).clone()).ok_or_else(|| unnamed(value.0))
            });
        };)*

        /// The member of the enum with this name that a string stands for.
        #[pyfunction]
        pub fn parse_name<'py>(name: &str, text: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>> {
            match name {
                $(stringify!($type) => Ok(text.extract::<Value<$type>>()?.into_pyobject(text.py())?),)*
                _ => Err(Error::Argument(format!("{name} is not an enum of go_rules"))),
            }
        }
    };
}

fn unnamed(value: impl std::fmt::Debug) -> PyErr {
    PyTypeError::new_err(format!("{value:?} has no name in Python"))
}

fn parse<T>(text: &str, _: &[T], _: &[Py<PyAny>], _: Python<'_>) -> Result<T>
where
    T: std::str::FromStr<Err = go_rules::ParseError> + Display,
{
    Ok(text.parse()?)
}

enums! {
    Color, "a colour (a Color, \"black\", \"white\", \"B\" or \"W\")", Color::ALL, parse;
    Preset, "the name of a rule set", Preset::ALL, parse;
    KoRule, "the name of a ko rule", [KoRule::Simple, KoRule::Positional, KoRule::Situational], parse;
    Counting, "the name of a way of counting", [Counting::Area, Counting::Territory], parse;
    Compensation, "the name of a handicap compensation",
        [Compensation::None, Compensation::AllButOne, Compensation::All], parse;
    Phase, "the name of a phase", [Phase::Playing, Phase::Marking, Phase::Finished], find_name;
    Leniency, "the name of a leniency",
        [Leniency::Strict, Leniency::OutOfTurn, Leniency::Forced], find_name;
    Symmetry, "a Symmetry or its name", Symmetry::ALL, find_name;
    Backend, "a Backend or its name", Backend::ALL, find_name;
}

from_python!(Value<HalfPoints>, |object| {
    const EXPECTED: &str = "a whole or half number of points (such as 7 or 7.5)";
    if object.is_instance_of::<PyString>() {
        return Ok(Self(object.extract::<Text>()?.0.parse()?));
    }
    if is_bool(object) || !object.hasattr("__float__")? {
        return Err(wrong_type(object, EXPECTED));
    }
    // A Decimal or a Fraction may round to a half without being one.
    match object.extract::<f64>() {
        Ok(points) if object.eq(points)? => Ok(Self(points.try_into()?)),
        _ => Err(wrong_value(object, EXPECTED)),
    }
});

into_python!(Value<HalfPoints>, |points, py| Ok(PyFloat::new(py, points.0.to_f64())));

/// A `go_rules.ByColor` of each colour's value.
pub fn by_color<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    value: impl FnMut(Color) -> T,
) -> PyResult<Bound<'py, PyAny>> {
    let ByColor { black, white } = ByColor::from_fn(value);
    python_class!(py, "go_rules", "ByColor")?.call1((black, white))
}
