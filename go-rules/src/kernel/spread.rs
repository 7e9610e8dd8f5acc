//! Turning bits into a byte each.

use super::operation;

/// A one-byte type that holds 0 and 1.
pub(crate) trait Flag: Copy {
    /// # Safety
    /// Only 0 and 1 may be written to the bytes.
    unsafe fn bytes(flags: &mut [Self]) -> &mut [u8];
}

impl Flag for u8 {
    unsafe fn bytes(flags: &mut [Self]) -> &mut [u8] {
        flags
    }
}

impl Flag for bool {
    unsafe fn bytes(flags: &mut [Self]) -> &mut [u8] {
        // SAFETY: a bool is one byte, and the caller writes only its two valid values.
        unsafe { core::slice::from_raw_parts_mut(flags.as_mut_ptr().cast(), flags.len()) }
    }
}

/// Writes the low `width` bits of each row in turn. Up to 32 flags after them may be overwritten.
#[inline]
pub(crate) fn spread<F: Flag>(rows: &[u32], width: usize, flags: &mut [F]) {
    // SAFETY: all that is written comes from `Plane::bytes`, which gives only 0 and 1.
    spread_bytes(rows, width, unsafe { F::bytes(flags) });
}

operation! {
    fn spread_bytes<'a, P>(rows: &'a [u32], width: usize, bytes: &'a mut [u8]) -> (), rows 0, {
        // Each row writes a whole vector, and the next row covers the excess.
        let (mut start, mut tail, mut tail_len) = (0, 0_u64, 0);
        for &row in rows {
            if let Some(room) = bytes[start..].first_chunk_mut() {
                *room = P::bytes(row);
                start += width;
            } else {
                tail |= u64::from(row & ((1 << width) - 1)) << tail_len;
                tail_len += width;
            }
        }
        bytes[start..][..tail_len].copy_from_slice(&P::bytes(tail as u32)[..tail_len]);
    }
}
