"""Files of stud and draw: how they load, what is refused, and which cards are sent."""

import pytest

from pokerspec.base.errors import InputError
from pokerspec.suite.deal import dealt_table
from pokerspec.suite.load import load_file
from pokerspec.suite.writing import file_text
from pokerspec_adapters.wire import read_table, table_message
from pokerspec_reference.model import Discard
from tests.judge.helpers import write

STUD = """\
scenarios:
  - id: stud
    table:
      game: stud/8
      betting: fixed-limit
      ante: 1
      bring_in: 3
      limits: [10, 20]
      players:
        - {name: Ann, stack: 200, cards: As Kd 9h}
        - {name: Bob, stack: 200, cards: Qs Qd 2c}
    steps:
      - expect: {street: third, up_cards: {Bob: 2c}}
      - Bob brings in
      - Ann completes to 10
"""
DRAW = """\
scenarios:
  - id: draw
    table:
      game: 2-7 triple draw
      blinds: [5, 10]
      players:
        - {name: Ann, stack: 200, cards: 7s 5d 4c 2h Kd 3s}
        - {name: Bob, stack: 200}
    steps:
      - Ann calls
      - Bob checks
      - Bob stands pat
      - Ann discards Kd
      - expect: {phase: betting, hands: {Ann: {low: 7 5 4 3 2}}}
"""
RANKING = """\
scenarios:
  - id: low
    ranking:
      game: badugi
      hands: {Ann: As 2d 3c 4h, Bob: Ks Qd Jc Th}
      best: Ann
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return load_file(tmp_path / "own.yaml")

    return load


@pytest.mark.parametrize(
    ("text", "right", "wrong", "line", "cause"),
    [
        (STUD, "ante: 1", "blinds: [1, 2]", 6, 'stud-hi-lo has no "blinds"'),
        (STUD, "ante: 1", "button: Ann", 6, 'stud-hi-lo has no "button"'),
        (STUD, "stud/8", "7 card stud", 4, 'did you mean "7-card stud"'),
        (STUD, "street: third", "street: 3rd", 13, "are third, fourth, fifth, sixth and seventh"),
        (STUD, "Bob brings in", "Bob posts the bring-in", 14, '"X brings in"'),
        (DRAW, "discards Kd", "draws 1", 13, '"X discards Kd 9c"'),
        (DRAW, "Bob stands pat", "Bob pats", 12, '"X stands pat"'),
        (STUD, "ante: 1", "board: 5c", 6, "only at a full table"),
        (STUD, "ante: 1", "boards: [2d 3d 4d 5d 6d, 2h 3h 4h 5h 6h]", 6, "no board to run twice"),
        (STUD, "bring_in: 3", "x-bring: 3", 3, 'needs the key "bring_in"'),
        (STUD, "bring_in: 3", "bring_in: 0", 7, "at least 1"),
        (STUD, "bring_in: 3", "bring_in: 10", 7, "less than the small bet of 10"),
        (STUD, "limits: [10, 20]", "x-limits: 1", 3, 'stud-hi-lo needs "limits'),
        (STUD, "As Kd 9h", "As Kd 9h, straddle: 6", 10, 'has no "straddle"'),
        (STUD, "As Kd 9h", "As Kd 9h 8h 7h 6h 5h 4h", 10, "has 7 cards, not 8"),
        (STUD, "street: third", "street: flop", 13, "are third, fourth, fifth, sixth and seventh"),
        (STUD, "Bob brings in", "Bob brings in 3", 14, 'write "Bob brings in"'),
        (STUD, "Bob brings in", "Bob brings in for 3", 14, '"X brings in", with no amount'),
        (STUD, "Bob brings in", "Bob stands pat", 14, "nobody discards in stud-hi-lo"),
        (STUD, "completes to 10", "completes", 15, '"Ann completes to N"'),
        (DRAW, "blinds: [5, 10]", "blinds: [5, 10]\n      bring_in: 3", 6, "is for stud"),
        (DRAW, "blinds: [5, 10]", "blinds: [5, 10]\n      board: 9c", 6, "has no board"),
        (DRAW, "Ann calls", "Ann brings in", 10, "a bring-in is for stud"),
        (DRAW, "discards Kd", "discards 2", 13, "must name the cards"),
        (DRAW, "discards Kd", "discards", 13, '"X stands pat"'),
        (DRAW, "discards Kd", "discards Qd", 13, 'Qd is not among the "cards" of Ann'),
        (DRAW, "discards Kd", "discards Kd Kd", 13, "Kd is discarded twice"),
        (DRAW, "discards Kd", "discards 3s", 13, "Ann has not drawn 3s yet"),
        (DRAW, "phase: betting", "up_cards: {Ann: 7s}", 14, "is not a fact of"),
        (DRAW, "low: 7 5 4 3 2", "high: {category: pair}", 14, "for low alone"),
        (RANKING, "best: Ann", "best: Ann\n      board: 9c", 7, "badugi has no board"),
        (RANKING, "best: Ann", "best: Ann\n      best_low: Ann", 7, '"best_low" is for'),
        (RANKING, "3c 4h", "3c", 5, "has 4 cards, not 3"),
    ],
)
def test_a_mistake_is_named_once_on_its_line(load, text, right, wrong, line, cause):
    with pytest.raises(InputError) as error:
        load(text.replace(right, wrong))
    (problem,) = error.value.problems
    assert (problem.line, cause in problem.cause) == (line, True), problem


@pytest.mark.parametrize(
    ("text", "usual", "other"),
    [
        (STUD, "Bob brings in", "Bob Brings it in"),
        (STUD, "completes to 10", "raises to 10"),
        (DRAW, "discards Kd", "DISCARDS K♦"),
        (DRAW, "2-7 triple draw", "deuce-to-seven-triple-draw"),
        (RANKING, "best: Ann", "best: Ann\n      board: []"),
    ],
)
def test_other_spellings(load, text, usual, other):
    assert load(text.replace(usual, other))[0].case == load(text)[0].case


@pytest.mark.parametrize("text", [STUD, DRAW])
def test_a_hand_is_written_as_it_was_read(load, text):
    written = file_text(load(text))
    moves = [line for line in text.splitlines() if line.startswith(("      - A", "      - B"))]
    assert set(moves) <= set(written.splitlines())
    assert file_text(load(written)) == written


def test_stud_is_sent_with_no_blinds_and_no_button(load):
    table = dealt_table(load(STUD)[0].case)
    sent = table_message(table)
    assert sent.keys() == {"game", "betting", "players", "limits", "ante", "bring_in"}
    assert [len(player["cards"]) for player in sent["players"]] == [7, 7]
    assert read_table(sent) == table


def test_a_draw_player_is_sent_a_card_for_each_that_may_be_thrown(load):
    more = "      - Ann discards 7s 5d\n      - refuse: Ann discards 4c 2h 3s\n"
    case = load(DRAW + more)[0].case
    assert case.steps[3].move == Discard(0, ("Kd",))
    assert [len(player.cards) for player in dealt_table(case).players] == [5 + 1 + 2 + 3, 5]


def test_a_hand_that_would_need_a_reshuffle_is_refused(tmp_path):
    hands = [" ".join(rank + suit for rank in "23456") for suit in "cdhs"]
    players = [{"name": f"P{n}", "stack": 9, "cards": cards} for n, cards in enumerate(hands)]
    players += [{"name": f"P{n}", "stack": 9} for n in range(4, 7)]
    table = {"game": "five-card-draw", "blinds": [1, 2], "players": players}
    steps = [f"P{n} discards {cards}" for n, cards in enumerate(hands)]
    assert load_file(write(tmp_path, {"id": "a", "table": table, "steps": steps[:3]}))
    with pytest.raises(InputError, match="the deck runs out here"):
        load_file(write(tmp_path, {"id": "a", "table": table, "steps": steps}))


@pytest.mark.parametrize(
    ("third", "fourth", "cards", "community"),
    [
        ("", "", [6] * 8, 1),
        ("G", "", [6] * 8, 1),
        ("GH", "", [7] * 6 + [3, 3], 0),
        ("H", "G", [7] * 6 + [4, 3], 0),
    ],
)
def test_a_full_stud_table_is_sent_the_cards_that_it_can_use(
    tmp_path, third, fourth, cards, community
):
    """`third` and `fourth` are the players who fold on those streets."""
    players = [{"name": name, "stack": 99} for name in "ABCDEFGH"]
    players[1]["stack"] = 5  # all-in, so that no round waits for this seat
    table = {"game": "stud", "betting": "fixed-limit", "bring_in": 3, "limits": [10, 20]}
    steps = ["A brings in", "B calls", "C completes to 10"]
    steps += [f"{name} {'folds' if name in third else 'calls'}" for name in "DEFGHAB"]
    steps += ["A bets 10"]
    steps += [f"{n} {'folds' if n in fourth else 'calls'}" for n in "CDEFGH" if n not in third]
    hand = {"id": "a", "table": table | {"players": players}, "steps": steps}
    dealt = dealt_table(load_file(write(tmp_path, hand))[0].case)
    assert ([len(player.cards) for player in dealt.players], len(dealt.board)) == (cards, community)
