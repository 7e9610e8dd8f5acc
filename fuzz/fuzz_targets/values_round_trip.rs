//! Text is refused briefly, or gives a value that prints back to itself.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use go_rules::{
    Color, Compensation, Counting, HalfPoints, KoRule, Move, Outcome, ParseError, Point, Preset,
    Size,
};

fn check<T: FromStr<Err = ParseError> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value)),
        Err(error) => assert!(error.to_string().len() < 600),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Color>(text);
    check::<Point>(text);
    check::<Move>(text);
    check::<Size>(text);
    check::<HalfPoints>(text);
    check::<Outcome>(text);
    check::<Preset>(text);
    check::<KoRule>(text);
    check::<Counting>(text);
    check::<Compensation>(text);
    if let (Ok(komi), Ok(float)) = (text.parse::<HalfPoints>(), text.parse::<f64>()) {
        assert_eq!(komi.to_f64(), float);
    }
});
