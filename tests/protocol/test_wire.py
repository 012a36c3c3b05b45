import json
from collections import deque
from fractions import Fraction

import pytest

from pokerspec_adapters.wire import move_message, plain, read_move, read_table, table_message
from pokerspec_reference.model import ACTIONS, Discard, Move, Player, Rake, Table

BOARD = ("Qs", "7d", "2c", "9h", "Kc")
PLAIN = Table((Player("Ann", 50), Player("Bob", 60)), (0, 2))
FULL = Table(
    (Player("Ann", 50, ("As", "Kd"), 4, True, 2, 1), Player("Bob", 60)),
    *((1, 2), 1, BOARD, "omaha", "fixed-limit", (2, 4), 1, 2, Rake(2.5, 0)),
    *((BOARD, (*BOARD[:4], "3c")), True, True),
)
STUD = Table(PLAIN.players, game="razz", betting="fixed-limit", limits=(4, 8), ante=1, bring_in=1)


@pytest.mark.parametrize("table", [PLAIN, FULL, STUD, PLAIN._replace(rake=Rake(5))])
def test_a_table_survives_the_wire(validator, table):
    message = json.loads(json.dumps(table_message(table)))
    validator("protocol", "table").validate(message)
    assert read_table(message) == table


def test_keys_not_in_use_are_left_out():
    message = table_message(PLAIN)
    assert set(message) == {"game", "betting", "blinds", "button", "players"}
    assert message["players"][0] == {"name": "Ann", "stack": 50}


@pytest.mark.parametrize("action", ACTIONS)
def test_a_move_survives_the_wire(validator, action):
    move = Move(1, action, 30 * (action in ("bet", "raise")))
    validator("protocol", "request").validate(move_message(move))
    assert read_move(move_message(move)) == move
    assert ("to" in move_message(move)) == bool(move.to)


def test_stud_is_sent_without_blinds_or_a_button():
    assert set(table_message(STUD)) == {"game", "betting", "players", "limits", "ante", "bring_in"}


@pytest.mark.parametrize("cards", [(), ("Kd", "2c")])
def test_a_discard_survives_the_wire(validator, cards):
    message = move_message(Discard(1, cards))
    validator("protocol", "request").validate(message)
    assert message == {"op": "act", "player": 1, "action": "discard", "cards": list(cards)}
    assert read_move(message) == Discard(1, cards)


def test_an_engines_own_collections_and_numbers_are_written():
    text = json.dumps([{2, 1}, range(2), deque([Fraction(1, 2)])], default=plain)
    assert text == "[[1, 2], [0, 1], [0.5]]"
    with pytest.raises(TypeError, match="object cannot be written"):
        plain(object())
