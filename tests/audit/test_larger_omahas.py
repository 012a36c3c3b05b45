"""Five- and six-card Omaha and Courchevel, which a format may tell apart only by their cards."""

import json

import pytest

from tests.audit.card_hands import read, verdict
from tests.audit.ohh_hands import hand

COURCHEVEL = """\
PokerStars Hand #7:  Courchevel Pot Limit (1/2) - 2024/01/01 12:00:00 ET
Table 'T' 6-max Seat #1 is the button
Seat 1: Ann (50 in chips)
Seat 2: Bob (50 in chips)
Ann: posts small blind 1
Bob: posts big blind 2
*** HOLE CARDS ***
*** PRE-FLOP *** [2s]
Ann: calls 1
Bob: checks
*** FLOP *** [2s] [9d Jc]
Bob: checks
Ann: checks
*** TURN *** [2s 9d Jc] [Kd]
Bob: checks
Ann: checks
*** RIVER *** [2s 9d Jc Kd] [6h]
Bob: checks
Ann: checks
*** SHOW DOWN ***
Bob: shows [As Ad 7c 7d 3h]
Ann: shows [Qh 5s 4c 2c 2d]
Ann collected 4 from pot
*** SUMMARY ***
Total pot 4 | Rake 0
Board [2s 9d Jc Kd 6h]
"""
OMAHA = COURCHEVEL.replace("*** PRE-FLOP *** [2s]\n", "").replace("[2s] [9d", "[2s 9d")


@pytest.mark.parametrize("flop", ["[2s] [9d Jc]", "[2s 9d Jc]", "[9d Jc]", "[2s] [2s9d Jc]"])
def test_courchevels_flop_is_written_in_several_ways(flop):
    text = COURCHEVEL.replace("[2s] [9d Jc]", flop)
    assert verdict("pokerstars", text) == "clean"
    assert verdict("pokerstars", text.replace("Ann coll", "Bob coll")) == "showdown/best-hand-wins"


def test_no_book_says_whether_courchevels_first_round_is_raked():
    start = COURCHEVEL.partition("Ann: calls")[0]
    text = f"{start}Ann: calls 1\nBob: raises 4 to 6\nAnn: folds\nBob collected 3 from pot\n"
    text += "*** SUMMARY ***\nTotal pot 4 | Rake 1\n"
    assert verdict("pokerstars", text, preflop_rake="none") == "clean"


@pytest.mark.parametrize(
    ("old", "new", "game"),
    [
        ("Courchevel", "5 Card Omaha", "omaha-5"),
        ("Courchevel", "5 Card Omaha Hi/Lo", "omaha-5-hi-lo"),
        ("Courchevel Pot Limit (1/2)", "Mixed Omaha (5 Card Omaha Pot Limit, 1/2)", "omaha-5"),
        ("Stars Hand #7:  Courchevel Pot Limit", " Hand #7: PLO-5", "omaha-5"),
        ("Stars Hand #7:  Courchevel", "Master Hand #7: Omaha", "omaha-5"),
    ],
)
def test_the_texts_names(old, new, game):
    text = OMAHA.replace(old, new)
    assert (read("pokerstars", text).table.game, verdict("pokerstars", text)) == (game, "clean")


@pytest.mark.parametrize(
    ("game", "early", "flop", "more"),
    [
        ("omaha-5", "", "2s 9d Jc", ("", "")),
        ("omaha-6", "", "2s 9d Jc", ("8s", "8h")),
        ("courchevel", "2s", "9d Jc", ("", "")),
        ("courchevel", "2s", "2s 9d Jc", ("", "")),
    ],
)
def test_open_hand_history_calls_them_all_omaha(game, early, flop, more):
    play = f"""
        Preflop {early}: 0 sb 1, 1 bb 2, 0 call 1, 1 check
        Flop {flop}: 1 check, 0 check
        Turn Kd: 1 check, 0 check
        River 6h: 1 check, 0 check
        Showdown: 1 shows As Ad 7c 7d 3h {more[0]}, 0 shows Qh 5s 4c 2c 2d {more[1]}"""
    right, wrong = (json.dumps(hand([50, 50], play, [{n: 4}], game_type="Omaha")) for n in (0, 1))
    assert read("ohh", right).table.game == game
    assert (verdict("ohh", right), verdict("ohh", wrong)) == ("clean", "showdown/best-hand-wins")
