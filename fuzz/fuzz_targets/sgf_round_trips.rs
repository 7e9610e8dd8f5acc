//! SGF is refused with a place, or gives records and games that come back from their writers.
#![no_main]

use go_rules::sgf::{self, Record, ReplayOptions, SgfErrorKind};
use go_rules::{Phase, PointSet};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut records = Vec::new();
    for record in sgf::games(data) {
        match record {
            Ok(record) => records.push(record),
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
    let Some(mut record) = records.first().cloned() else { return };
    let collection: Vec<u8> = records.iter().flat_map(Record::to_bytes).collect();
    assert_eq!(sgf::parse_all(collection).unwrap(), records);

    comes_back(&record);
    replays(&record);
    _ = (record.komi(), record.rules(), record.handicap(), record.outcome(), record.winner());
    for node in record.nodes().take(20) {
        _ = (node.played(), node.points("TR"), node.labels(), node.comment(), node.properties());
    }

    // The input is also text that a user might type, beside whatever bytes the record holds.
    let text = String::from_utf8_lossy(&data[data.len() / 2..]).replace('\r', "");
    record.root_mut().set("C", &text).unwrap();
    let again = sgf::parse(record.to_bytes()).unwrap();
    assert_eq!(again.root().comment().unwrap(), text);
    assert_eq!(again, record);
});

fn comes_back(record: &Record) {
    let (bytes, text) = (record.to_bytes(), record.to_sgf());
    let (from_bytes, from_text) =
        (sgf::parse(&bytes).unwrap(), sgf::parse(text.as_bytes()).unwrap());
    assert_eq!((&from_bytes, &from_text), (record, record));
    assert_eq!((from_bytes.to_bytes(), from_text.to_sgf()), (bytes, text));
}

fn replays(record: &Record) {
    _ = record.nodes().last().unwrap().replay();
    let Ok(mut game) = record.replay_with(ReplayOptions::LENIENT) else {
        return assert!(record.replay().is_err());
    };
    if let Err(error) = record.replay() {
        let SgfErrorKind::IllegalMove(violation) = error.kind() else { panic!("{error}") };
        assert!(game.violations().contains(violation));
    }
    // Writing would ask for the suggestion, which is slow and has nothing to do with SGF.
    if game.phase() == Phase::Marking {
        game.set_dead(PointSet::EMPTY).unwrap();
    }
    assert_eq!(game.to_record().unwrap().replay().unwrap(), game);
}
