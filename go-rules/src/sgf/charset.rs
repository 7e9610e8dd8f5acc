//! The charset of a record's text, and what it means for the grammar.

use alloc::borrow::Cow;
use alloc::string::String;

/// How a charset's bytes can be mistaken for `\` and `]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// UTF-8, which is also what text with no declared charset is taken for.
    Utf8,
    /// Shift-JIS: two-byte characters, among one-byte katakana.
    ShiftJis,
    /// GBK and Big5: almost any high byte starts a two-byte character.
    Chinese,
    /// Latin-1, EUC-KR and the like, in which `\` and `]` are always themselves.
    Other,
}

impl Family {
    /// Whether the byte after this one may be `\` or `]` and yet belong to it.
    pub(super) fn is_lead(self, byte: u8) -> bool {
        match self {
            Self::ShiftJis => matches!(byte, 0x81..=0x9f | 0xe0..=0xfc),
            Self::Chinese => matches!(byte, 0x81..=0xfe),
            Self::Utf8 | Self::Other => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Charset {
    pub(super) family: Family,
    /// What to write in `CA`. Empty for a charset that only the `encoding` feature knows.
    pub(super) name: &'static str,
}

impl Charset {
    pub(super) const UTF_8: Self = Self::new(Family::Utf8, "UTF-8");

    const fn new(family: Family, name: &'static str) -> Self {
        Self { family, name }
    }

    /// The charset that a `CA` value declares. An unknown name declares nothing.
    pub(super) fn declared(label: &[u8]) -> Self {
        Self::for_label(label).unwrap_or(Self::UTF_8)
    }

    pub(super) fn for_label(label: &[u8]) -> Option<Self> {
        if label.eq_ignore_ascii_case(b"UTF-8") {
            return Some(Self::UTF_8);
        }
        Some(match squash(label).as_str() {
            "" | "utf8" | "utf8sig" | "ascii" | "usascii" => Self::UTF_8,
            // UTF-16 has become UTF-8 by the time a label can be read.
            _ if names_utf_16(label) => Self::UTF_8,
            "shiftjis" | "sjis" | "xsjis" | "cp932" | "ms932" | "windows31j" | "mskanji" => {
                Self::new(Family::ShiftJis, "Shift_JIS")
            }
            "gbk" | "gb2312" | "gb231280" | "cp936" | "ms936" | "euccn" | "xgbk" => {
                Self::new(Family::Chinese, "GBK")
            }
            "gb18030" => Self::new(Family::Chinese, "gb18030"),
            "big5" | "big5hkscs" | "cp950" | "ms950" => Self::new(Family::Chinese, "Big5"),
            "euckr" | "cp949" | "ms949" | "uhc" => Self::new(Family::Other, "EUC-KR"),
            "eucjp" => Self::new(Family::Other, "EUC-JP"),
            "latin1" | "iso88591" => Self::new(Family::Other, "ISO-8859-1"),
            _ => return Self::look_up(label),
        })
    }

    #[cfg(feature = "encoding")]
    fn look_up(label: &[u8]) -> Option<Self> {
        let label = String::from_utf8_lossy(label).replace('_', "-");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
        let family = match encoding.name() {
            "UTF-8" => Family::Utf8,
            "Shift_JIS" => Family::ShiftJis,
            "GBK" | "gb18030" | "Big5" => Family::Chinese,
            _ => Family::Other,
        };
        encoding.is_ascii_compatible().then(|| Self::new(family, encoding.name()))
    }

    #[cfg(not(feature = "encoding"))]
    fn look_up(_: &[u8]) -> Option<Self> {
        Some(Self::new(Family::Other, ""))
    }

    /// The text of `bytes`, with U+FFFD for whatever does not decode.
    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        #[cfg(feature = "encoding")]
        if self.family != Family::Utf8
            && !bytes.is_ascii()
            && let Some(encoding) = encoding_rs::Encoding::for_label(self.name.as_bytes())
        {
            return encoding.decode_without_bom_handling(bytes).0;
        }
        String::from_utf8_lossy(bytes)
    }
}

pub(super) fn names_utf_16(label: &[u8]) -> bool {
    !label.eq_ignore_ascii_case(b"UTF-8") && squash(label).starts_with("utf16")
}

/// The byte order mark that a name of UTF-16 stands for.
#[cfg(feature = "encoding")]
pub(super) fn utf_16_mark(label: &[u8]) -> Option<[u8; 2]> {
    names_utf_16(label)
        .then(|| if squash(label).ends_with("be") { [0xfe, 0xff] } else { [0xff, 0xfe] })
}

/// A label's letters and digits, in lower case: writers differ in all the rest.
fn squash(label: &[u8]) -> String {
    let kept = label.iter().filter(|byte| byte.is_ascii_alphanumeric());
    kept.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}
