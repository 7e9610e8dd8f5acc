//! Real SGF files: their final positions, and the causes of the broken ones.

use std::collections::BTreeMap;
use std::io::Read;

use go_rules::sgf::{self, Record, ReplayOptions, SgfErrorKind};
use go_rules::{Board, Color, KoRule, Point, Rules};

/// The files of an archive, by name.
fn unpack(name: &str) -> BTreeMap<String, Vec<u8>> {
    let file = std::fs::File::open(crate::data(name)).unwrap();
    let mut files = BTreeMap::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(file)).entries().unwrap() {
        let (mut entry, mut bytes) = (entry.unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        if entry.header().entry_type().is_file() {
            files.insert(entry.path().unwrap().to_str().unwrap().to_owned(), bytes);
        }
    }
    files
}

fn digest(board: &Board) -> String {
    let symbol = |column, row| match board.get(Point::new(column, row).unwrap()) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let row = |row| (0..board.size().width()).map(|column| symbol(column, row)).collect();
    let rows: Vec<String> = (0..board.size().height()).rev().map(row).collect();
    sha1_smol::Sha1::from(rows.join("\n")).digest().to_string()[..12].to_owned()
}

/// The columns of `expected.tsv` from `width` to `reason`, which allow superko.
fn columns(record: &Record) -> Result<[String; 6], sgf::SgfError> {
    let options = ReplayOptions::LENIENT.with_rules(Rules::CHINESE.with_ko(KoRule::Simple));
    let game = record.replay_with(options)?;
    let first = game.violations().first().copied();
    Ok([
        game.size().width().to_string(),
        game.size().height().to_string(),
        game.move_count().to_string(),
        digest(game.board()),
        first.map(|violation| violation.move_number.to_string()).unwrap_or_default(),
        first.map(|violation| violation.fault.reason().to_owned()).unwrap_or_default(),
    ])
}

#[test]
fn every_record_matches_its_row_before_and_after_a_round_trip() {
    let files = unpack("records/records.tar.gz");
    let table = std::fs::read_to_string(crate::data("records/expected.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), files.len());
    for row in table.lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let name = row[0];
        let check = || -> Result<(), sgf::SgfError> {
            let record = sgf::parse(&files[name])?;
            let game = record.replay_with(ReplayOptions::LENIENT)?;
            assert_eq!(digest(game.board()), row[5], "{name}");
            for copy in
                [record.clone(), sgf::parse(record.to_bytes())?, sgf::parse(record.to_sgf())?]
            {
                assert_eq!(copy, record, "{name}");
                assert_eq!(columns(&copy)?, row[2..8], "{name}");
            }
            match record.replay() {
                Ok(strict) => assert!(strict == game && game.violations().is_empty(), "{name}"),
                Err(error) => {
                    assert_eq!(error.kind(), &SgfErrorKind::IllegalMove(game.violations()[0]));
                }
            }
            assert_eq!(game.to_record()?.replay()?, game, "{name}");
            Ok(())
        };
        check().unwrap_or_else(|error| panic!("{name}: {error}"));
    }
}

#[test]
fn every_game_of_every_collection_is_kept_whole() {
    for (name, bytes) in unpack("records/records.tar.gz") {
        let records = sgf::parse_all(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let written: Vec<u8> = records.iter().flat_map(Record::to_bytes).collect();
        assert_eq!(sgf::parse_all(written).unwrap(), records, "{name}");
    }
}

#[test]
fn every_broken_file_is_refused_for_its_own_cause() {
    let causes = [
        ("Remi-Coulom+gogui/0001.sgf", "move 1: B[R16] is not a valid point"),
        ("featurecat+go-dataset/0001.sgf", "only zero (NUL) bytes"),
        ("featurecat+go-dataset/0002.sgf", "ends inside this value of W"),
        ("featurecat+go-dataset/0003.sgf", "ends inside this value of B"),
        ("featurecat+go-dataset/0004.sgf", "move 127: white J11 is illegal: the point is occupied"),
        ("featurecat+go-dataset/0005.sgf", "opening parenthesis `(` is missing"),
        ("featurecat+go-dataset/0006.sgf", "opening parenthesis `(` is missing"),
        ("featurecat+go-dataset/1217.sgf", "game tree unclosed"),
        ("featurecat+go-dataset/1232.sgf", "game tree unclosed"),
        ("herzbube+littlego/1001.sgf", "game tree unclosed"),
        ("pasky+pachi/0001.sgf", "move 244: white N8 is illegal: the point is occupied"),
        ("pasky+pachi/0002.sgf", "move 225: black T6 is illegal: the point is occupied"),
        ("runningskull+gnugo/0001.sgf", "the input is empty"),
        ("sanderland+tsumego/0001.sgf", "move 1: W[zz] is off the board"),
        ("stevebanon+ytk-kifu/0001.sgf", "move 7: black R18 is illegal: the point is occupied"),
        ("stevebanon+ytk-kifu/0002.sgf", "move 1: black M19 is illegal: the point is occupied"),
        ("toomasr+sgf4j/0001.sgf", "AB[fc,pc,pd,pe,qf,np,qp] is not a valid point"),
        (
            "yenw+computer-go-dataset/0001.sgf",
            "move 242: white G16 is illegal: the point is occupied",
        ),
    ];
    let files = unpack("records/broken.tar.gz");
    assert!(files.keys().eq(causes.map(|(name, _)| name)));
    for (name, cause) in causes {
        let replayed = sgf::parse(&files[name]).and_then(|r| r.replay_with(ReplayOptions::LENIENT));
        let error = replayed.expect_err(name);
        assert!(error.to_string().contains(cause), "{name}: {error}");
        assert!(error.line().is_some() && error.column().is_some(), "{name}: {error}");
    }
}
