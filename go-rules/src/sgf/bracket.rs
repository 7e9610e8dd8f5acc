//! Which `]` ends a value.
//!
//! There are two readings. In the *plain* one a `]` ends the value unless a backslash escapes
//! it. In the *paired* one a lead byte also takes the next byte with it, as in Shift-JIS, GBK and
//! Big5. The declared charset picks one. But charsets are left out or declared wrongly, and names
//! are cut off in mid-character, and the moves must not depend on that. So after a byte beyond
//! ASCII, what follows the bracket decides, if it is clearly SGF or clearly more text.

use super::charset::Family;

/// White space that the writer puts after a `]` which ends its value against the charset.
pub(super) const CLEAR_END: &[u8] = b"\t\n";

/// The offset of the `]` that ends the value which starts at `start`.
#[inline]
pub(super) fn value_end(input: &[u8], start: usize, family: Family) -> Option<usize> {
    let end = find_bracket(input, start)?;
    // The value's own `[` stands before an empty value.
    let before = input[end - 1];
    if before.is_ascii() && before != b'\\' {
        return Some(end);
    }
    weigh_brackets(input, start, end, family)
}

#[inline(never)]
fn weigh_brackets(input: &[u8], mut start: usize, mut end: usize, family: Family) -> Option<usize> {
    // Sound UTF-8 is never read another way.
    let mut trusted = family == Family::Utf8;
    loop {
        let stretch = &input[start..end];
        let mut ends = ends_after(stretch, family);
        trusted = trusted && str::from_utf8(stretch).is_ok();
        if !trusted && follows_high_byte(stretch) && (ends || could_end(stretch, family)) {
            ends = sgf_goes_on(&input[end + 1..], family).unwrap_or(ends);
        }
        if ends {
            return Some(end);
        }
        start = end + 1;
        end = find_bracket(input, start)?;
    }
}

/// Whether a value needs [`CLEAR_END`] after it to be read back whatever follows it.
pub(super) fn needs_clear_end(value: &[u8], family: Family) -> bool {
    let last_stretch = value.rsplit(|&byte| byte == b']').next().unwrap_or(value);
    !ends_after(last_stretch, family)
}

/// Whether the last byte that is not a backslash is beyond ASCII.
fn follows_high_byte(stretch: &[u8]) -> bool {
    stretch.iter().rfind(|&&byte| byte != b'\\').is_some_and(|byte| !byte.is_ascii())
}

/// Whether a `]` straight after `stretch` would stand by itself, were the charset not as declared.
fn could_end(stretch: &[u8], family: Family) -> bool {
    ends_after(stretch, Family::Other) || family == Family::Utf8 && follows_high_byte(stretch)
}

/// Whether a `]` straight after `stretch` stands by itself.
fn ends_after(stretch: &[u8], reading: Family) -> bool {
    // A byte that is neither of these ends a character, so counting can start after it.
    let settled = stretch.iter().rposition(|&byte| byte != b'\\' && !reading.is_lead(byte));
    let mut at = settled.map_or(0, |at| at + 1);
    while let Some(&byte) = stretch.get(at) {
        let escapes_lead = byte == b'\\' && stretch.get(at + 1).is_some_and(|&next| next != b'\\');
        at += if escapes_lead { 1 } else { 2 };
    }
    at == stretch.len()
}

/// Whether what follows a doubtful `]` is SGF or more text; `None` if it could be either.
fn sgf_goes_on(rest: &[u8], family: Family) -> Option<bool> {
    let Some(next) = find_bracket(rest, 0) else {
        return Some(true);
    };
    let stretch = &rest[..next];
    let Some(open) = stretch.iter().position(|&byte| byte == b'[') else {
        return Some(false);
    };
    let closes = could_end(&stretch[open + 1..], family);
    let lead_in = stretch[..open].trim_ascii_end();
    let is_delimiter = |byte: &u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    let name = &lead_in[lead_in.iter().take_while(|byte| is_delimiter(byte)).count()..];
    if !name.iter().all(|&byte| super::name::continues_name(byte)) {
        return (!closes).then_some(false);
    }
    let is_property = closes && name.first().is_some_and(u8::is_ascii_uppercase);
    (is_property || stretch.starts_with(CLEAR_END)).then_some(true)
}

/// The first `]` at or after `at`, looked for eight bytes at a time.
#[inline]
fn find_bracket(input: &[u8], mut at: usize) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    while let Some(chunk) = input[at..].first_chunk() {
        let zeroed = u64::from_le_bytes(*chunk) ^ (ONES * u64::from(b']'));
        let found = zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7);
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize / 8);
        }
        at += 8;
    }
    input[at..].iter().position(|&byte| byte == b']').map(|found| at + found)
}
