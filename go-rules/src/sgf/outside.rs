//! The text before, between and after game trees.
//!
//! Mail headers, licences and analysis tables are skipped. Pieces of a game are not: skipping
//! them would give a shorter game, or a variation in its place.

use super::SgfErrorKind;
use super::name::normalize;
use super::parser::{Fault, skip_spaces};

/// `(;` in UTF-16 read as bytes, and in bytes read as UTF-16 of either order.
const MISREAD_OPENINGS: [&[u8]; 3] = [b"(\0;", "\u{3b28}".as_bytes(), "\u{283b}".as_bytes()];

/// Where the first game starts.
pub(super) fn first_tree(input: &[u8], from: usize) -> Result<usize, Fault> {
    let text = input[from..].trim_ascii_start();
    let start = input.len() - text.len();
    let fault = |kind, at| Err(Fault { kind, at });
    if capitalised_property(text).is_some() {
        return fault(SgfErrorKind::MissingOpeningParenthesis, start);
    }
    for at in start..input.len() {
        let rest = &input[at + 1..];
        match input[at] {
            b'(' if opens_tree(rest, at == start) => return Ok(at),
            b';' if capitalised_property(rest).is_some() => {
                return fault(SgfErrorKind::MissingOpeningParenthesis, at);
            }
            _ => {}
        }
    }
    let kind = match text.trim_ascii_end() {
        [] => SgfErrorKind::Empty,
        [b'('] => SgfErrorKind::UnclosedTree,
        _ if text.iter().all(|&byte| byte == 0) => SgfErrorKind::ZeroBytes,
        _ => SgfErrorKind::NoGame,
    };
    fault(kind, from)
}

/// Where the next game starts, after one that ended at `from`.
pub(super) fn next_tree(input: &[u8], from: usize) -> Result<Option<usize>, Fault> {
    let start = input.len() - input[from..].trim_ascii_start().len();
    // The closing parenthesis counts: a move may follow it with no `;`.
    for at in from - 1..input.len() {
        let rest = &input[at + 1..];
        match input[at] {
            b'(' if opens_tree(rest, at == start) => return Ok(Some(at)),
            b';' | b']' | b'(' | b')' if starts_with_move(rest) => {
                let at = input.len() - rest.trim_ascii_start().len();
                return Err(Fault { kind: SgfErrorKind::MovesAfterTree, at });
            }
            _ if MISREAD_OPENINGS.iter().any(|opening| input[at..].starts_with(opening)) => {
                return Err(Fault { kind: SgfErrorKind::MixedEncodings, at });
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Whether a `(` with `rest` after it opens a game. Some writers leave out the root's `;`.
fn opens_tree(rest: &[u8], stands_first: bool) -> bool {
    if rest[skip_spaces(rest, 0)..].starts_with(b";") {
        return true;
    }
    capitalised_property(rest).is_some_and(|name| {
        stands_first || name.len() == 2 && name.iter().all(u8::is_ascii_uppercase)
    })
}

fn starts_with_move(text: &[u8]) -> bool {
    property(text).is_some_and(|(name, value)| {
        matches!(value, [b']', ..] | [_, _, b']', ..] | [] | [_] | [_, _])
            && matches!(normalize(name).as_str(), "B" | "W")
    })
}

fn capitalised_property(text: &[u8]) -> Option<&[u8]> {
    property(text).map(|(name, _)| name).filter(|name| name[0].is_ascii_uppercase())
}

/// The name of the property that `text` starts with, and all that follows its `[`.
fn property(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let text = text.trim_ascii_start();
    let (name, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_alphabetic()).count());
    let value = rest.trim_ascii_start().strip_prefix(b"[")?;
    (!name.is_empty()).then_some((name, value))
}
