"""SGF from Python. The grammar and the replay have their own tests in Rust."""

import copy
import pickle

import pytest
from helpers import marking_game, random_game
from hypothesis import given, settings
from hypothesis import strategies as st

import go_rules as go

GAME = "(;SZ[9]PB[柯洁]PW[Ann]KM[650]RU[JP]RE[W+Resign];B[ee](;W[cc]C[low])(;W[gg]))"
KO = "(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]\n;W[bb])"


def test_every_way_in_gives_the_same_record(tmp_path):
    data = GAME.encode()
    path = tmp_path / "棋谱.sgf"
    path.write_bytes(data * 2)
    record = go.sgf.parse(GAME)
    for form in [data, bytearray(data), memoryview(data), GAME.encode("utf-16")]:
        assert go.sgf.parse(form) == record
        assert go.sgf.parse_all(form) == [record]
    assert go.sgf.read(path) == go.sgf.read(str(path)) == record
    assert go.sgf.read_all(path) == list(go.sgf.read_games(path)) == [record, record]


def test_a_record_says_what_it_knows():
    record = go.sgf.parse(GAME)
    assert (record.black, record.white, record.result) == ("柯洁", "Ann", "W+Resign")
    assert (record.size, record.komi, record.rules) == ((9, 9), 6.5, go.Rules.JAPANESE)
    assert (record.outcome, record.winner, record.handicap) == ("W+R", go.Color.WHITE, 0)
    assert repr(record) == "<Record 柯洁 vs Ann, result W+Resign, 4 nodes>"
    blank = go.sgf.Record()
    assert (blank.komi, blank.rules, blank.result, blank.black, blank.date) == (None,) * 5


@pytest.mark.parametrize(
    ("charset", "name"),
    [
        ("shift_jis", "表ゾ"),
        ("gbk", "黑乗"),
        ("big5", "也許"),
        ("euc_kr", "이세돌"),
        ("latin_1", "é"),
    ],
)
def test_charsets_are_declared_or_named(charset, name):
    declared = f"(;PB[{name}]CA[{charset}];B[aa])".encode(charset)
    bare = f"(;PB[{name}];B[aa])".encode(charset)
    for record in [go.sgf.parse(declared), go.sgf.parse(bare, encoding=charset)]:
        assert record.black == go.sgf.parse(record.to_sgf().encode()).black == name
        assert go.sgf.parse(record.to_bytes()).black == name
    assert go.sgf.parse(bare).replay().moves == ["A19"]
    assert name.encode(charset) in go.sgf.parse(bare).to_bytes()


def test_a_broken_file_says_where_and_why():
    games = go.sgf.games("(;B[aa])\n(;B[aa];W[b")
    assert next(games).end.move == "A19"
    with pytest.raises(go.SgfError, match="cut short") as caught:
        next(games)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError)
    assert (error.line, error.column, error.move_number) == (2, 10, None)


def test_an_illegal_move_is_both_kinds_of_error():
    with pytest.raises(go.IllegalMoveError) as caught:
        go.sgf.parse(KO).replay()
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, go.SgfError)
    assert (error.move_number, error.move, error.reason, error.line) == (2, "B8", "ko", 2)
    with pytest.raises(go.IllegalMoveError) as caught:
        go.sgf.parse("(;SZ[9];B[zz])").replay(strict=False)
    assert (caught.value.move_number, caught.value.reason) == (1, "off_board")


def test_a_lenient_replay_lists_what_it_let_pass():
    game = go.sgf.parse(KO).replay(strict=False, rules="aga", komi=0)
    assert game.rules == go.Rules("aga", komi=0)
    [fault] = game.violations
    assert (fault.move_number, fault.color, fault.move, fault.reason) == (2, "white", "B8", "ko")
    assert str(fault) == "move 2: white B8 is illegal: it retakes the ko at once"


def test_a_count_says_what_it_assumed():
    record = go.sgf.parse("(;SZ[3]RE[W+99];B[bb];W[aa];B[];W[]TB[aa:cc])")
    count = record.count(komi=0)
    assert (count.rules_assumed, count.komi_assumed, count.dead_suggested) == (True, False, False)
    assert (count.score.black, str(count)) == (9, "B+9 (assuming chinese counting)")
    assert (record.result, record.replay().outcome) == ("W+99", None)


def test_the_tree_can_be_walked_and_edited():
    record = go.sgf.parse(GAME)
    first = record.root.first_child
    low, high = first.children
    assert (low.parent, low.next_sibling, low.record, record.end) == (first, high, record, low)
    assert low.path() == record.main_line()
    assert record.root.subtree() == record.nodes()
    assert (low.color, low.move, low.comment) == ("white", "C7", "low")
    assert (list(low), low["W"], low.raw_values("C")) == (["W", "C"], ["cc"], [b"low"])

    node = high.add_child("black", "pass")
    node.set_move("black", "A1")
    node.set_points("TR", ["A1"])
    node.set_labels({"J9": "a:b"})
    node["XX"] = ["1", "2"]
    node.comment = "gone"
    node.comment = None
    del record.root["RE"]
    high.promote()
    low.delete()
    assert record.to_sgf().endswith("RU[JP]\n;B[ee];W[gg];B[ai]TR[ai]LB[ia:a\\:b]XX[1][2])\n")
    assert (node.points("TR"), node.labels()) == ({"A1"}, {"J9": "a:b"})
    assert high.replay().moves == ["E5", "G3"]
    with pytest.raises(go.SgfError):
        low.properties()


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (TypeError, lambda node: go.sgf.parse(19)),
        (TypeError, lambda node: go.sgf.parse("(;)", encoding="gbk")),
        (TypeError, lambda node: go.sgf.read(None)),
        (FileNotFoundError, lambda node: go.sgf.read("no-such-game.sgf")),
        (go.ArgumentError, lambda node: go.sgf.parse(b"(;)", encoding="klingon")),
        (go.ArgumentError, lambda node: node.__setitem__("C[x];B", "aa")),
        (go.ArgumentError, lambda node: node.add_child("black", "T19")),
        (TypeError, lambda node: node.add_child("black")),
        (TypeError, lambda node: node.__setitem__("KM", 6.5)),
        (TypeError, lambda node: node.__setitem__("C", b"")),
        (TypeError, lambda node: node.set_pairs("AP", ["ab"])),
        (TypeError, lambda node: node.replay(strict="no")),
        (KeyError, lambda node: node["XX"]),
        (KeyError, lambda node: node.__delitem__("XX")),
        (go.SgfError, lambda node: node.delete()),
    ],
)
def test_a_bad_call_changes_nothing(error, call):
    record = go.sgf.parse(GAME)
    with pytest.raises(error):
        call(record.root)
    assert record == go.sgf.parse(GAME)


def test_records_and_nodes_copy_and_pickle():
    record = go.sgf.parse(GAME.encode().replace(b"Ann", b"\xe6?"))
    node = record.nodes()[-1]
    for again, its_node in [
        pickle.loads(pickle.dumps((record, node))),
        copy.deepcopy((record, node)),
    ]:
        assert again.to_bytes() == record.to_bytes()
        assert its_node == again.nodes()[-1] != node
        its_node.comment = "changed"
        assert again != record
    with pytest.raises(TypeError):
        hash(record)


@settings(derandomize=True, database=None)
@given(st.text(st.sampled_from("[]\\:;() \n\tB表") | st.characters(codec="utf-8")))
def test_users_text_stays_text(text):
    text = text.replace("\r", "")
    record = go.sgf.Record(9)
    record.root.comment = text
    record.root.set_pairs("AP", [(text, text)])
    root = go.sgf.parse(record.to_bytes()).root
    assert (root.comment, root.pairs("AP"), root.children) == (text, [(text, text)], [])


def test_games_come_back_equal():
    counted = marking_game()
    counted.accept()
    games = [marking_game(), counted, go.Game(19, "aga", handicap=4), *map(random_game, range(20))]
    for game in games:
        assert go.sgf.parse(game.to_sgf()).replay() == game.to_record().replay() == game
    assert counted.to_record().result == counted.outcome


def test_a_million_nested_nodes():
    record = go.sgf.parse("(;" * 1_000_000 + ")" * 1_000_000)
    assert pickle.loads(pickle.dumps(record)) == record.copy()
    assert record.end.replay().move_count == 0


def test_a_node_converts_to_a_dict():
    assert dict(go.sgf.parse("(;SZ[9]AB[aa][bb])").root) == {"SZ": ["9"], "AB": ["aa", "bb"]}


def test_a_missing_file_raises_as_open_does(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        go.sgf.read(tmp_path / "none.sgf")
    assert (caught.value.errno, caught.value.filename) == (2, str(tmp_path / "none.sgf"))
