//! Reading, replaying and writing SGF.

use std::hint::black_box;

use go_rules::sgf::{self, Record};
use sgf_parse::SgfNode;
use sgf_parse::go::Prop;

use crate::games::Games;
use crate::table::{Table, side};

const PEER: &str = "sgf-parse";
const COLLECTION_BYTES: usize = 100_000_000;

/// What a Go server writes before the moves.
const ROOT: &str = "(;GM[1]FF[4]CA[UTF-8]AP[Server:3.1]ST[2]\nRU[Chinese]SZ[19]KM[7.50]TM[1800]\
OT[5x30 byo-yomi]\nPW[白棋手]PB[Black Player]WR[9d]BR[9d]DT[2024-05-01]PC[A Go server]RE[W+Resign]";

pub fn rows(table: &mut Table) {
    let files = &files();
    let parse = side("", files.len(), || files.iter().map(|file| ours(file)).sum());
    let peer = side(PEER, files.len(), || files.iter().map(|file| theirs(file)).sum());
    table.compare("SGF: parse a file", Some(10.0), parse, [peer]);

    let replay =
        |file: &String| sgf::parse(file.as_bytes()).unwrap().replay().unwrap().move_count();
    let replay = side("", files.len(), || files.iter().map(replay).sum::<usize>() as u64);
    table.compare("SGF: parse and replay a file", None, replay, []);

    let records: Vec<_> = files.iter().map(|file| sgf::parse(file).unwrap()).collect();
    let trees: Vec<_> = files.iter().flat_map(|file| sgf_parse::go::parse(file).unwrap()).collect();
    let ends = |text: String| u64::from(black_box(text).trim_end().ends_with("])"));
    let write = side("", files.len(), || records.iter().map(Record::to_sgf).map(ends).sum());
    let peer = side(PEER, files.len(), || trees.iter().map(SgfNode::serialize).map(ends).sum());
    table.compare("SGF: write a record", None, write, [peer]);

    // The peer would need gigabytes to hold it all, so it is spared that and given one part at a
    // time. Ours is timed holding every record.
    let part = files.concat();
    let parts = COLLECTION_BYTES.div_ceil(part.len());
    let collection = part.repeat(parts);
    let whole = side("", 1, || ours(&collection));
    let peer = side(PEER, 1, || (0..parts).map(|_| theirs(&part)).sum());
    table.compare("SGF: parse a 100 MB collection", Some(10.0), whole.once(), [peer.once()]);
}

/// Each game as a file of its own.
fn files() -> Vec<String> {
    let file = |game: &go_rules::Game| {
        let text = game.to_sgf();
        format!("{ROOT}{}", &text[text.find('\n').unwrap()..])
    };
    Games::selfplay().finished().iter().map(file).collect()
}

/// Parses some games, and counts those that go on after the root.
fn ours(text: &str) -> u64 {
    let records = black_box(sgf::parse_all(text.as_bytes()).unwrap());
    records.iter().filter(|record| record.root().first_child().is_some()).count() as u64
}

fn theirs(text: &str) -> u64 {
    let trees: Vec<SgfNode<Prop>> = black_box(sgf_parse::go::parse(text).unwrap());
    trees.iter().filter(|root| root.children().next().is_some()).count() as u64
}
