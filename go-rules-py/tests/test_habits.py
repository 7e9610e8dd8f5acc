"""What holds for every class: copies, pickles, bad arguments, threads, Ctrl-C and help()."""

import contextlib
import copy
import inspect
import pickle
import random
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import numpy as np
import pytest
from helpers import marking_game, played, random_game

import go_rules as go


def examples():
    game = marking_game()
    game.accept("white")
    board, score = game.board, game.score()
    return [
        game,
        random_game(1),
        go.Game(9, "japanese", handicap=3),
        go.Batch(2, 3),
        go.Batch(2, 3, max_moves=1).step([0, 1]),
        board,
        board.area(),
        board.estimate("B"),
        board.group("A3"),
        board.ladder("A3", "B"),
        board.playouts("B", 10),
        board.preview("B", "A1"),
        board.size,
        board.stones("B"),
        score,
        score.items.white,
        score.outcome,
        *game.events(),
        go.Color.WHITE,
        go.Move.PASS,
        go.Move("D4"),
        go.Point("D4"),
        go.PointSet(),
        go.Rules("aga", komi=-3),
        go.Symmetry.ROTATE_90,
    ]


@pytest.mark.parametrize("value", examples(), ids=lambda value: type(value).__name__)
def test_everything_compares_copies_and_pickles(value):
    pickled = (pickle.dumps(value, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1))
    for twin in [copy.copy(value), copy.deepcopy(value), *map(pickle.loads, pickled)]:
        assert type(twin) is type(value) and twin == value and repr(twin) == repr(value)
        assert value != object()
        if isinstance(value, go.Game | go.Board | go.Batch | go.Step):
            with pytest.raises(TypeError, match="unhashable"):
                hash(twin)
        else:
            assert hash(twin) == hash(value)


def test_copies_are_independent():
    game = go.Game(5)
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game)):
        assert played(twin, "C3") != game == go.Game(5)


PICKLE_OF_RELEASE_0_1 = (
    b"c__builtin__\ngetattr\n(cgo_rules\nGame\nVfrom_json\ntR(V"
    b'{"version":1,"rules":{"preset":"chinese","ko":"positional","suicide":false,'
    b'"counting":"area","marking":true,"compensation":"n","komi":"0.5"},"handicap":0,'
    b'"start":{"rows":[".XO.","XO.O",".XO."],"ko":null},"to_move":"black","events":['
    b'{"move":["black","C2"]},{"move":["white","pass"]},{"move":["black","pass"]},'
    b'{"marks":{"dead":["D2"],"accepted":{"black":true,"white":false}}}]}\ntR.'
)


def test_a_stored_pickle_keeps_its_marks_and_superko_history():
    game = pickle.loads(PICKLE_OF_RELEASE_0_1)
    assert (game.moves, game.komi, game.dead_stones) == (["C2", "pass", "pass"], 0.5, {"D2"})
    assert game.accepted("black") and not game.accepted("white")
    game.resume()
    assert not game.is_legal("B2")


def test_an_impossible_pickle_is_refused():
    with pytest.raises(go.ParseError, match="event 1: B1 is illegal"):
        pickle.loads(PICKLE_OF_RELEASE_0_1.replace(b"C2", b"B1"))
    with pytest.raises(go.ParseError, match="version 2"):
        pickle.loads(PICKLE_OF_RELEASE_0_1.replace(b'"version":1', b'"version":2'))


def test_exceptions_pickle():
    with pytest.raises(go.IllegalMoveError) as refusal:
        played(go.Game(), "D4 D4")
    twin = pickle.loads(pickle.dumps(refusal.value))
    assert (str(twin), twin.reason, twin.move) == (str(refusal.value), "occupied", "D4")


@pytest.mark.parametrize(
    ("call", "error", "named"),
    [
        (lambda: go.Game().play(True), TypeError, "True"),
        (lambda: go.Game().play(np.True_), TypeError, "True"),
        (lambda: go.Game().play(3.0), TypeError, "3.0"),
        (lambda: go.Game().play((3, 3)), TypeError, r"\(3, 3\)"),
        (lambda: go.Game().play(-1), go.ArgumentError, "-1"),
        (lambda: go.Game().play(np.int8(-1)), go.ArgumentError, "-1"),
        (lambda: go.Game().play(2**70), go.IllegalMoveError, str(2**70)),
        (lambda: go.Game().play("I4"), go.ParseError, "I4"),
        (lambda: go.Game().resign("red"), go.ParseError, "red"),
        (lambda: go.Game().resign(1), TypeError, "1"),
        (lambda: go.Game(26), go.ArgumentError, "26"),
        (lambda: go.Game(2**70), go.ArgumentError, str(2**70)),
        (lambda: go.Game((9, 9, 9)), go.ArgumentError, "9, 9, 9"),
        (lambda: go.Game(rules="ing"), go.ParseError, "ing"),
        (lambda: go.Game(komi=6.4), go.ParseError, "6.4"),
        (lambda: go.Game(komi=Decimal("6.500000000000000000001")), go.ArgumentError, "6.5000"),
        (lambda: go.Game(komi=10**400), go.ArgumentError, "1000"),
        (lambda: go.Game(handicap=10), go.HandicapError, "10"),
        (lambda: go.Rules(suicide="no"), TypeError, "no"),
        (lambda: go.Board(9)["T19"], go.ArgumentError, "T19"),
        (lambda: go.Board(9).group("pass"), go.ArgumentError, "pass"),
        (lambda: go.Board.from_diagram("X O"), go.BoardError, "A1"),
        (lambda: marking_game().set_dead(["C1"]), go.GameError, "C2"),
    ],
)
def test_a_bad_argument_is_named(call, error, named):
    with pytest.raises(error, match=named):
        call()


def public_calls():
    for value in examples():
        yield type(value)
        if not isinstance(value, str | tuple):
            members = (getattr(value, name) for name in dir(value) if not name.startswith("_"))
            yield from filter(inspect.isroutine, members)


def test_no_argument_raises_anything_but_type_and_value_errors():
    odd = [None, True, -1, 0, 3, 700, 2**64, -(10**5000), 1.5, float("nan"), "", "\ud800", b"D4"]
    odd += ["B", "A1", "Z25", "pass", [], ["A3"], (1, 2), ("A1", "B"), {}, object(), go.Board(2)]
    odd += [np.zeros(3), np.zeros((2, 2), np.int8), np.zeros((0, 0)), np.int64(2), "rotate90"]
    rng, accepted = random.Random(0), 0
    for call in public_calls():
        for arguments in [[one] for one in odd] + [rng.choices(odd, k=k) for k in [2, 3] * 100]:
            with contextlib.suppress(TypeError, ValueError):
                call(*arguments)
                accepted += 1
    assert accepted > 100


def test_threads_share_a_game():
    class SlowAction:
        """Lets other threads run in the middle of a call."""

        def __init__(self, action):
            self.action = action

        def __index__(self):
            time.sleep(0)
            return self.action

    game = go.Game(5)

    def work(seed):
        rng = random.Random(seed)
        for _ in range(300):
            with contextlib.suppress(go.IllegalMoveError):
                game.play(SlowAction(rng.randrange(25)))
            if rng.random() < 0.3:
                game.undo()
            assert game == game and game.legal_mask()[-1] and pickle.dumps(game)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert game.move_count > 0 and played(go.Game(5), game.moves) == game


@pytest.mark.skipif(sys.platform == "win32", reason="needs an interval timer")
def test_ctrl_c_stops_playouts():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            go.Board().playouts("black", 10**12)
    finally:
        signal.signal(signal.SIGALRM, previous)


def test_everything_has_help():
    for name in go.__all__:
        value = getattr(go, name)
        assert inspect.getdoc(value), name
        for attribute, member in vars(value).items() if inspect.isclass(value) else ():
            if not attribute.startswith("_") and hasattr(member, "__get__"):
                assert inspect.getdoc(getattr(value, attribute)), f"{name}.{attribute}"
