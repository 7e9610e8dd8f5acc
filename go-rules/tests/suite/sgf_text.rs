//! Escapes, line breaks and charsets in SGF values.

use go_rules::sgf::{self, Record};
use proptest::prelude::*;

use crate::sgf_grammar::{assert_round_trip, seeded};

fn moves(record: &Record) -> Vec<String> {
    record
        .main_line()
        .filter_map(|node| node.value("B").or(node.value("W")))
        .map(Into::into)
        .collect()
}

#[test]
fn escapes_and_line_breaks_are_resolved() {
    let record =
        sgf::parse("(;C[a\\]\\\\\\:\tb\\\r\nc\r\nd\re\n\rf\n\ng]C[h]AP[a\\:b:c:d])").unwrap();
    assert_eq!(record.root().comment().unwrap(), "a]\\:\tbc\nd\ne\nf\n\ng\nh");
    assert_eq!(record.root().pairs("AP").collect::<Vec<_>>(), [("a:b".into(), "c:d".into())]);
}

#[test]
fn the_moves_do_not_depend_on_a_right_charset() {
    let names: [&[u8]; 7] = [
        b"\x83\x5c",         // Shift-JIS, ending in the byte of `\`
        b"\x83\x5d",         // and in that of `]`
        b"\x81\x5d\x81\x5c", // GBK, with both
        b"\x95\x5c\x5c",     // Shift-JIS, escaped by a writer that knew no better
        b"\xe6\x9f\xaf",     // UTF-8, an odd number of bytes
        b"\xc4\xe3\xba",     // GBK, cut off in mid-character
        b"\xe6?\xaf",        // UTF-8, damaged
    ];
    for name in names {
        for charset in ["", "CA[UTF-8]", "CA[Shift_JIS]", "CA[gb2312]", "CA[big5]", "CA[]"] {
            let charset = charset.as_bytes();
            for root in [[charset, b"PB[", name, b"]"], [b"PB[", name, b"]", charset]] {
                let input = [b"(;", &*root.concat(), b";B[aa];W[bb]C[", name, b"])"].concat();
                let record = sgf::parse(&input).unwrap();
                assert_eq!(moves(&record), ["aa", "bb"], "{}", input.escape_ascii());
                assert_eq!(record.root().raw_values("PB").collect::<Vec<_>>(), [name]);
                assert_round_trip(&record);
            }
        }
    }
}

#[test]
fn a_declared_second_byte_never_ends_a_comment() {
    for tail in ["", ")", " :-) (;", ";W[cc\\]", "\nlee [3k\\]: hi", "[", "\\\\"] {
        let comment = [b"\x83\x5d", tail.as_bytes()].concat();
        let record = sgf::parse([b"(;CA[Shift_JIS]C[", &*comment, b"];B[aa])"].concat()).unwrap();
        assert_eq!(record.root().raw_values("C").collect::<Vec<_>>(), [comment]);
        assert_eq!(moves(&record), ["aa"]);
    }
}

#[test]
fn an_escaped_bracket_after_sound_text_is_text() {
    for start in [&b"(;C[\xe6\x9f\xaf"[..], b"(;CA[ISO8859_1]C[\xe9", b"(;CA[EUC-KR]C[\xb4\xdc"] {
        let record = sgf::parse([start, b"\\];W[cc];B[aa])"].concat()).unwrap();
        assert_eq!(moves(&record), ["aa"]);
    }
}

#[test]
fn decoded_text_is_not_decoded_again() {
    let record = sgf::parse("(;CA[gb2312]PB[柯洁])").unwrap();
    assert_eq!(record.root().value("PB").unwrap(), "柯洁");
    assert_eq!(record.to_bytes(), "(;CA[UTF-8]PB[柯洁])\n".as_bytes());
    assert_eq!(sgf::parse("\u{feff}(;CA[gb2312]PB[柯洁])".as_bytes()).unwrap(), record);
}

#[test]
fn a_charset_is_declared_only_where_it_matters() {
    let written = |text: &str| String::from_utf8(sgf::parse(text).unwrap().to_bytes()).unwrap();
    assert_eq!(written("(;CA[gbk]PB[Ke])"), "(;CA[gbk]PB[Ke])\n");
    assert_eq!(written("(;PB[é]CA[UTF-8])"), "(;PB[é]CA[UTF-8])\n");
    let late = sgf::parse(b"(;PB[\x83\x5c]CA[sjis])").unwrap();
    assert!(late.to_bytes().starts_with(b"(;CA[sjis]"));
    let early = sgf::parse(b"(;SZ[9]CA[sjis]PB[\x83\x5c])").unwrap();
    assert!(early.to_bytes().starts_with(b"(;SZ[9]CA[sjis]"));
}

#[test]
fn an_escape_before_a_two_byte_character_leaves_it_whole() {
    for comment in [&b"\\\x83\x5d;W[cc\\]"[..], b"\\\x83\x5c", b"\\\\\x83\x5d)"] {
        let record = sgf::parse([b"(;CA[sjis]C[", comment, b"];B[aa])"].concat()).unwrap();
        assert_eq!(record.root().raw_values("C").collect::<Vec<_>>(), [comment]);
        assert_round_trip(&record);
    }
}

#[test]
fn a_name_cut_in_mid_character_survives_an_edit_beside_it() {
    let mut record = sgf::parse(b"(;CA[gbk]PB[\xc4\xe3\xba];B[aa])").unwrap();
    record.root_mut().set("C", "lee [3k]: hi").unwrap();
    assert_round_trip(&record);
}

fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn files_joined_across_utf_16_lose_no_game_in_silence() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let (wide, narrow) = (utf_16("\u{feff}(;B[aa])", order), b"(;B[bb])".to_vec());
        for joined in [[&*wide, &*narrow].concat(), [narrow, wide].concat()] {
            let error = sgf::parse_all(joined).unwrap_err();
            assert_eq!(error.kind(), &sgf::SgfErrorKind::MixedEncodings);
        }
    }
}

#[cfg(feature = "encoding")]
mod encoding {
    use go_rules::sgf::{Input, SgfErrorKind};

    use super::*;

    #[test]
    fn text_is_decoded_as_declared_or_as_the_caller_says() {
        let cases: [(&str, &[u8], &str); 9] = [
            ("GB 18030", b"\x95\x32\x82\x36", "𠀀"),
            ("gb2312", b"\xba\xda\x81\x5c", "黑乗"),
            ("Shift_JIS", b"\xb1\x83\x5d\x95\x5c", "ｱゾ表"),
            ("cp932", b"\x83\x5c\\]", "ソ]"),
            ("Big5", b"\xa4\x5d\xb3\x5c", "也許"),
            ("EUC-KR", b"9\xb4\xdc", "9단"),
            ("ISO8859_1", b"Andr\xe9", "André"),
            ("windows_1251", b"\xc3\xee", "Го"),
            ("utf8", b"\xe6?\xaf", "\u{fffd}?\u{fffd}"),
        ];
        for (label, bytes, text) in cases {
            let declared = [b"(;PB[", bytes, b"]CA[", label.as_bytes(), b"])"].concat();
            let wrong = [b"(;CA[koi8-r]PB[", bytes, b"])"].concat();
            for input in [Input::from(declared), Input::from(wrong).with_charset(label).unwrap()] {
                let record = sgf::parse(input).unwrap();
                assert_eq!(record.root().value("PB").unwrap(), text);
                assert!(record.to_bytes().windows(bytes.len()).any(|window| window == bytes));
                assert_round_trip(&record);
            }
        }
    }

    #[test]
    fn utf_16_may_be_named_and_a_byte_order_mark_overrules_any_name() {
        let (text, marked) = ("(;PB[柯洁])", "\u{feff}(;PB[柯洁])");
        for (bytes, name) in [
            (utf_16(text, u16::to_le_bytes), "utf-16"),
            (utf_16(text, u16::to_be_bytes), "UTF-16BE"),
            (utf_16(marked, u16::to_be_bytes), "utf-16-le"),
            (utf_16(marked, u16::to_le_bytes), "gbk"),
            (marked.into(), "gbk"),
            (marked.into(), "utf-16"),
        ] {
            let record = sgf::parse(Input::from(bytes).with_charset(name).unwrap()).unwrap();
            assert_eq!(record.black().unwrap(), "柯洁", "{name}");
        }
    }

    #[test]
    fn a_name_cut_in_mid_character_reads_the_same_in_utf_8() {
        let mut record = sgf::parse(b"(;CA[gbk]PB[\xbf\xc2\xbd])").unwrap();
        record.root_mut().set("C", "好棋").unwrap();
        assert_eq!(sgf::parse(record.to_bytes()).unwrap().black().unwrap(), "柯\u{fffd}");
        assert!(record.root().raw_values("PB").all(|name| name.ends_with(b"\xbd")));
    }

    #[test]
    fn an_unknown_charset_is_refused_only_from_the_caller() {
        let input = Input::from("(;CA[klingon]PB[é])".as_bytes());
        assert_eq!(sgf::parse(input.clone()).unwrap().root().value("PB").unwrap(), "é");
        let error = input.with_charset("klingon").unwrap_err();
        assert_eq!(error.kind(), &SgfErrorKind::UnknownCharset { name: "klingon".into() });
    }

    #[test]
    fn new_text_turns_a_record_into_utf_8_and_damaged_bytes_stay() {
        let mut record = sgf::parse(b"(;CA[sjis]PB[\x83\x5c]PW[a\x83];B[aa])").unwrap();
        record.root_mut().set("C", "한").unwrap();
        let expected =
            ["(;CA[UTF-8]PB[ソ]PW[a".as_bytes(), b"\x83", "]C[한]\n;B[aa])\n".as_bytes()];
        assert_eq!(record.to_bytes(), expected.concat());
    }
}

#[cfg(not(feature = "encoding"))]
#[test]
fn charsets_are_not_mixed_for_want_of_a_decoder() {
    let mut record = sgf::parse(b"(;CA[gbk]PB[\xba\xda])").unwrap();
    let error = record.root_mut().set("C", "한").unwrap_err();
    assert_eq!(error.kind(), &sgf::SgfErrorKind::NeedsEncoding);
    assert_eq!(record.to_bytes(), b"(;CA[gbk]PB[\xba\xda])\n");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn users_text_stays_text(
        first in r"([\]\[\\:;() \t\nBa表ゾé]|;B\[aa\]){0,12}",
        second in r"[^\r]{0,8}",
        start in prop::sample::select(&["(;)", "(;CA[Shift_JIS])", "(;CA[latin1])"][..]),
    ) {
        let mut record = sgf::parse(start.as_bytes()).unwrap();
        record.root_mut().set("C", &first)?.set_pairs("AP", [(&first, &second)])?;
        for again in [sgf::parse(record.to_bytes())?, sgf::parse(record.to_sgf())?] {
            prop_assert_eq!(again.nodes().count(), 1);
            prop_assert_eq!(&*again.root().comment().unwrap(), &first);
            prop_assert_eq!(again.root().pairs("AP").next(), Some((first.clone(), second.clone())));
        }
    }
}
