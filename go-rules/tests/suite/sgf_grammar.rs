//! SGF syntax as real writers have it, broken files, and trees of any shape.

use go_rules::sgf::{self, Record, SgfError, SgfErrorKind as Kind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "(;SZ[9]AB[aa][bb]C[x];B[cc];W[dd];B[])";

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Checks that both ways of writing give the record back, and write the same again.
#[track_caller]
pub fn assert_round_trip(record: &Record) {
    let bytes = record.to_bytes();
    let again = sgf::parse(&bytes).unwrap_or_else(|e| panic!("{e}: {}", bytes.escape_ascii()));
    assert_eq!(&again, record, "{}", bytes.escape_ascii());
    assert_eq!(again.to_bytes().escape_ascii().to_string(), bytes.escape_ascii().to_string());
    assert_eq!(&sgf::parse(record.to_sgf().as_bytes()).unwrap(), record);
}

fn error(input: &[u8]) -> SgfError {
    sgf::parse_all(input).unwrap_err()
}

#[test]
fn each_quirk_reads_as_the_clean_file() {
    let clean = sgf::parse(CLEAN).unwrap();
    for quirky in [
        format!("\u{feff}{CLEAN}"),
        format!("From: x (a friend); see[1]\nSubject: B[aa] :-(\n\n{CLEAN}"),
        format!("{CLEAN})\n---\n224,10.5%,[x];C[y]\0\x1a"),
        format!("{CLEAN}(;B[aa])"),
        "(;SZ[9]AB[aa][bb]C[x](;B[cc](;W[dd](;B[]))))".into(),
        "(\r\nSZ[9]AB[aa][bb]C[x];B[cc];W[dd];B[])".into(),
        "(;SiZe[9]AddBlack[aa][bb]Comment[x];Black[cc];White[dd];Black[])".into(),
        "(;sz[9]ab[aa][bb]c[x];b[cc];w[dd];b[])".into(),
        "(;SZ[9]AB[aa]C[x]AB[bb];B[cc];W[dd];B[])".into(),
        "(\u{a0};SZ[9]AB[aa][bb]C[x];\u{3000}B[cc]\u{200b};W[dd];B[])".into(),
        format!("{CLEAN} (see B[a footnote]; C[ab])"),
        " (\n;\tSZ [9]\r\nAB[aa]\n[bb] C[x] ; B[cc] ;W\n[dd]\u{a0};B[]\u{3000})\n".into(),
    ] {
        let record = sgf::parse(quirky.as_bytes()).unwrap();
        assert_eq!(record, clean, "{quirky}");
        assert_eq!(record.to_sgf(), clean.to_sgf(), "{quirky}");
    }
}

#[test]
fn utf_16_is_read_by_its_byte_order_mark() {
    let text = "\u{feff}(;CA[UTF16LE]PB[柯洁];B[aa])";
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let record = sgf::parse(text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>());
        assert_eq!(record.unwrap().to_bytes(), "(;CA[UTF-8]PB[柯洁]\n;B[aa])\n".as_bytes());
    }
}

#[test]
fn the_whole_tree_is_kept() {
    let text = "(;MULTIGOGM[1]KT2[a][b]\n;B[aa][bb];\n(;W[bb]\n(;B[cc])\n(;B[dd]))\n(;W[ee]))\n";
    let record = sgf::parse(text).unwrap();
    assert_eq!(record.to_sgf(), text);
    assert_eq!(record.root().names(), ["MULTIGOGM", "KT2"]);
    assert_eq!(record.end().value("B").unwrap(), "cc");
    assert_eq!(record.end().path(), record.main_line().collect::<Vec<_>>());
    assert_eq!(record.end().parent().unwrap().subtree().count(), 3);
    assert_eq!(record.nodes().count(), 7);
}

#[test]
fn a_move_may_share_its_node() {
    let record = sgf::parse("(;;B[aa]C[x]B[bb];W[cc] [dd])").unwrap();
    let nodes: Vec<_> = record.nodes().map(|node| format!("{:?}", node.properties())).collect();
    assert_eq!(nodes[1], r#"[("B", ["aa", "bb"]), ("C", ["x"])]"#);
    assert_eq!(nodes[2], r#"[("W", ["cc", "dd"])]"#);
    let move_then_comment = sgf::parse("(;B[aa]C[x])").unwrap();
    assert_eq!(move_then_comment.to_string().parse(), Ok(move_then_comment));
}

#[test]
fn an_id_from_a_larger_record_finds_no_node() {
    let (small, large) = (sgf::parse("(;;)").unwrap(), sgf::parse("(;;;;)").unwrap());
    assert!(
        large.nodes().map(|node| small.node(node.id()).is_some()).eq([true, true, false, false])
    );
}

#[test]
fn a_file_is_read_unless_it_is_past_the_limit() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("two-games.sgf");
    std::fs::write(&path, CLEAN.repeat(2)).unwrap();
    assert_eq!(sgf::read_all(&path), sgf::parse_all(CLEAN.repeat(2)));
    let file = std::fs::File::options().write(true).open(&path).unwrap();
    file.set_len(sgf::MAX_BYTES as u64 + 1).unwrap();
    assert_eq!(sgf::read(&path).unwrap_err().kind(), &Kind::TooLarge);
    std::fs::remove_file(path).unwrap();
}

#[test]
fn records_differ_by_shape_name_and_text() {
    let texts = ["(;)", "(;;)", "(;;;)", "(;(;)(;))", "(;C[])", "(;C[a])", "(;N[a])", "(;C[a][a])"];
    for a in texts {
        for b in texts {
            assert_eq!(sgf::parse(a) == sgf::parse(b), a == b, "{a} {b}");
        }
    }
    assert_eq!(sgf::parse(r"(;C[\a]N[b])"), sgf::parse("(;N[b]C[a])"));
}

#[test]
fn a_collection_gives_each_game() {
    let records = sgf::parse_all("(;GN[1])\nGame two (the best):\n(;GN[2]))(GN[3])").unwrap();
    let names: Vec<_> = records.iter().map(|record| record.root().value("GN").unwrap()).collect();
    assert_eq!(names, ["1", "2", "3"]);
}

#[test]
fn a_broken_file_names_its_cause_and_place() {
    let cases: [(&[u8], Kind, usize, usize); 16] = [
        (b"", Kind::Empty, 1, 1),
        (b"\0\0\0", Kind::ZeroBytes, 1, 1),
        (b"<html>(not found)</html>", Kind::NoGame, 1, 1),
        (b";GM[1];B[aa](;W[bb])(;W[cc]))", Kind::MissingOpeningParenthesis, 1, 1),
        (b"GM[1](;W[bb])(;W[cc]))", Kind::MissingOpeningParenthesis, 1, 1),
        (b"Hello\r\n ;GM[1](;W[bb]))", Kind::MissingOpeningParenthesis, 2, 2),
        (b"(;B[aa]\r;W[bb]\r", Kind::UnclosedTree, 2, 7),
        (b"(;B[aa];W", Kind::UnclosedTree, 1, 10),
        (b"(;B[aa])\n(;B[aa](;W[bb])", Kind::UnclosedTree, 2, 16),
        (b"(;C[\xe9\xbb\x91]W[b", Kind::UnclosedValue { property: "W".into() }, 1, 8),
        (b"(;B;W[aa])", Kind::MissingValue { property: "B".into() }, 1, 3),
        (b"(;SZ[9](B[aa]))", Kind::PropertyOutsideNode, 1, 9),
        (b"(;(;B[aa]);W[bb])", Kind::NodeAfterVariation, 1, 11),
        (b"(;B[aa]())", Kind::EmptyVariation, 1, 9),
        (b"(;B[aa])\n;W[bb])", Kind::MovesAfterTree, 2, 2),
        (b"(;C[a]]b])", Kind::Unexpected { found: "]b])".into() }, 1, 7),
    ];
    for (input, kind, line, column) in cases {
        let error = error(input);
        assert_eq!((error.kind(), error.line(), error.column()), (&kind, Some(line), Some(column)));
        assert!(error.to_string().starts_with(&format!("line {line}, column {column}: ")));
    }
    let long_name = format!("(;{}[])", "A".repeat(256));
    assert!(matches!(error(long_name.as_bytes()).kind(), Kind::InvalidName { .. }));
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let whole = "(;PB[柯洁]C[a :) \\] b](;B[aa];W[bb])(;B[cc]))".as_bytes();
    for length in 0..whole.len() {
        assert!(sgf::parse(&whole[..length]).is_err(), "{length}");
    }
}

#[test]
fn input_past_the_limit_is_refused_unread() {
    assert_eq!(error(&vec![0; sgf::MAX_BYTES + 1]).kind(), &Kind::TooLarge);
}

#[test]
fn a_missing_file_is_named() {
    let error = sgf::read("no-such-game.sgf").unwrap_err();
    assert!(matches!(error.kind(), Kind::Io { kind: std::io::ErrorKind::NotFound, .. }));
    assert!(error.to_string().contains("no-such-game.sgf"));
}

#[test]
fn a_million_nested_nodes_need_no_stack() {
    const DEPTH: usize = 500_000;
    // A second child at every level keeps the nesting when it is written.
    let text = "(;".repeat(DEPTH) + &")(;)".repeat(DEPTH - 1) + ")";
    let mut record = sgf::parse(&text).unwrap();
    assert_eq!(record.nodes().count(), 2 * DEPTH - 1);
    assert!(sgf::parse(record.clone().to_bytes()).unwrap() == record);
    let child = record.root().first_child().unwrap().id();
    record.node_mut(child).unwrap().delete().unwrap();
    assert_eq!(record.nodes().count(), 2);
}

/// Pieces that make up awkward files more often than random bytes would.
fn pieces() -> impl Strategy<Value = Vec<u8>> {
    let pieces: &[&[u8]] = &[
        b"]C[",
        b"];B[aa]N[",
        b"]",
        b"][",
        b"\\",
        b"\\]",
        b"\x83",
        b"\xb1",
        b"\xe6\x9f\xaf",
        b"[",
        b"](;C[",
        b"])(;PB[",
        b";",
        b")",
        b"\n",
        b"\r",
        b"\t\n",
        b"x",
        b"A",
        b"]CA[gbk]C[",
        b"]CA[sjis]C[",
        b"]CA[latin1]C[",
        b"]CA[",
        b"]LONGER[",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..12)
        .prop_map(|pieces| [b"(;C[", &*pieces.concat(), b"])))"].concat())
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn whatever_is_read_comes_back_from_the_writer(input in pieces()) {
        if let Ok(record) = sgf::parse(&input) {
            assert_round_trip(&record);
        }
    }
}
