"""Hands of stud, right and wrong, in each format."""

import re

import pytest

from pokerspec.suite.load import builtin_rule
from tests.audit.card_hands import WRITERS, Written, auditor, read, verdict

ANN, BOB = "As Ks 9h 4d Qh 3s 8c", "7s 7d 2c Td Jc 5h 7h"
STUD = Written(
    "stud",
    f"{ANN}, ?? ?? 2c Td Jc 5h ??, ?? ?? 6d",
    "Bob in, Cy folds, Ann 10, Bob calls / Bob checks, Ann checks / Ann 20, Bob calls"
    " / Ann checks, Bob checks / Ann 20, Bob calls",
    {"Bob": 103},
    {"Ann": ANN, "Bob": BOB},
)
RAZZ = STUD._replace(
    game="razz",
    play="Ann in, Bob 10, Cy folds, Ann calls / Ann checks, Bob checks / Bob 20, Ann calls"
    " / Bob checks, Ann checks / Bob 20, Ann calls",
    won={"Ann": 103},
    shown={"Bob": BOB, "Ann": ANN},
)
LOWS = {"Ann": "As 2s 9h 4d 5c 3s Kc", "Bob": "Kd Kh 2c 8d 7c 6h 3d", "Cy": "Qs Qd Qh Tc Td 4h 9s"}
HI_LO = Written(
    "stud-hi-lo",
    ", ".join(LOWS.values()),
    "Bob in, Cy 10, Ann calls, Bob calls" + " / Cy checks, Ann checks, Bob checks" * 4,
    {"Cy": 17, "Ann": 16},
    {name: LOWS[name] for name in ("Cy", "Ann", "Bob")},
)
PAIR = Written(
    "stud",
    "?? ?? 9h 9d, ?? ?? 2c Td, ?? ?? 6d",
    "Bob in, Cy folds, Ann 10, Bob calls / Ann 20, Bob folds",
    {"Ann": 23},
)
THIRD = PAIR._replace(play="Bob in, Cy folds, Ann 10, Bob folds", won={"Ann": 9})
TIE = Written(
    "stud",
    "?? ?? 9h 4d, ?? ?? 9s 4c, ?? ?? 2d",
    "Cy in, Ann 10, Bob calls, Cy folds / Bob 10, Ann folds",
    {"Bob": 26},
)
SAME = {"Ann": "2d 3d Kh Qc 9d 7c 5h", "Bob": "2h 3c Ks Qd 9c 7d 5c"}
SPLIT = Written(
    "stud",
    f"{SAME['Ann']}, {SAME['Bob']}, ?? ?? 4c ??",
    "Cy in, Ann 10, Bob calls, Cy calls / Bob 10, Cy folds, Ann calls"
    + " / Bob checks, Ann checks" * 3,
    {"Bob": 27, "Ann": 26},
    {"Bob": SAME["Bob"], "Ann": SAME["Ann"]},
)
UP = ["2c 4c 5c 6c", "Ac Ad Ah 7c", "2d 4d 5d 6d", "2h 4h 5h 6h", "2s 4s 5s 6s", "3c 7d 8d 9d"]
UP += ["3d 7h 8h 9h", "3h 7s 8s 9s"]
NAMES = ["Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ann"]
FULL = Written(
    "stud",
    ", ".join(f"?? ?? {up}" for up in UP),
    "Ann 10, "
    + ", ".join(f"{name} calls" for name in NAMES[:-1])
    + f" / {', '.join(f'{name} checks' for name in NAMES)}" * 3
    + " / Bob 20, "
    + ", ".join(f"{name} folds" for name in NAMES[1:]),
    {"Bob": 88},
    board="Kd",
)
SHORT = Written(
    "stud",
    "?? ?? 9h 4d Qh 3s ??, ?? ?? 2c Td Jc 5h ??, ?? ?? 6d",
    "Cy folds, Ann in / / / /",
    {"Bob": 3},
    {"Ann": ANN, "Bob": BOB},
    stacks=(200, 1, 200),
)
RAISES = "Bob in, Cy 10, Ann 20, Bob 30, Cy 40, Ann 50"

RIGHT = {
    "stud": STUD,
    "razz": RAZZ,
    "hi-lo": HI_LO,
    "shown in another order": STUD._replace(shown={"Ann": ANN, "Bob": "Jc Td 7s 7h 7d 5h 2c"}),
    "a loser's cards unseen": STUD._replace(shown={"Ann": ANN}),
    "a door card unseen": THIRD._replace(cards="?? ?? 9h, ?? ?? ??, ?? ?? 6d"),
    "a board unseen": PAIR.changed(
        "Ann 20, Bob folds", "Bob 20, Ann folds", won={"Bob": 23}
    )._replace(cards="?? ?? 9h 8d, ?? ?? 2c ??, ?? ?? 6d"),
    "opened for a full bet": THIRD._replace(play="Bob 10, Cy folds, Ann folds", won={"Bob": 3}),
    "the bring-in wins": THIRD._replace(play="Bob in, Cy folds, Ann folds", won={"Bob": 3}),
    "the bring-in has no option": PAIR.changed("10, Bob calls", "calls", won={"Ann": 9}),
    "the bring-in checks": PAIR.changed("10, Bob calls", "calls, Bob checks", won={"Ann": 9}),
    "the bring-in raises": PAIR.changed("10, Bob calls", "calls, Bob 10, Ann calls"),
    "the big bet on a pair": PAIR,
    "the small bet on a pair": PAIR.changed("Ann 20", "Ann 10"),
    "a tie by suit": TIE,
    "a tie by seat": TIE.changed("Bob 10, Ann folds", "Ann checks, Bob 10, Ann folds"),
    "four raises": THIRD._replace(play=f"{RAISES}, Bob folds, Cy folds", won={"Ann": 113}),
    "the odd chip by suit": SPLIT,
    "a community card": FULL,
    "the low card is all-in": SHORT,
}
WRONG = [
    ("bring-in/lowest-card", THIRD._replace(play="Cy in, Ann 10, Bob folds, Cy folds")),
    ("bring-in/lowest-card", STUD.changed("Bob in, Cy folds, Ann 10", "Ann in, Bob 10, Cy folds")),
    ("bring-in/razz", RAZZ.changed("Ann in, Bob 10, Cy folds", "Bob in, Cy folds, Ann 10")),
    ("bring-in/suits", THIRD._replace(cards="?? ?? 9h, ?? ?? 2d, ?? ?? 2c")),
    ("bring-in/lowest-card", THIRD._replace(cards="?? ?? ??, ?? ?? 6d, ?? ?? 2d")),
    ("bring-in/lowest-card", THIRD._replace(cards="?? ?? 2c, ?? ?? ??, ?? ?? 6d")),
    ("bring-in/all-in-for-the-ante", SHORT.changed("Cy folds, Ann in", "Ann in, Cy folds")),
    ("bring-in/forced", THIRD._replace(play="Bob folds, Cy in, Ann 10, Cy folds")),
    ("bring-in/completing", THIRD.changed("Ann 10", "Ann 13")),
    ("stud/high-hand-leads", STUD.changed("Ann 20, Bob calls /", "Bob 20, Ann calls /")),
    ("stud/low-hand-leads", RAZZ.changed("Bob 20, Ann calls /", "Ann 20, Bob calls /")),
    ("stud/limits", STUD.changed("Ann 20, Bob calls /", "Ann 10, Bob calls /")),
    ("stud/limits", STUD.changed("Bob checks, Ann checks", "Bob 20, Ann calls")),
    ("stud/open-pair", PAIR.changed("Ann 20", "Ann 15")),
    ("stud/open-pair-in-low-games", PAIR._replace(game="stud-hi-lo")),
    ("fixed-limit/cap", THIRD._replace(play=f"{RAISES}, Bob 60, Cy folds, Ann folds")),
    ("showdown/best-hand-wins", STUD._replace(won={"Ann": 103})),
    ("showdown/best-hand-wins", RAZZ._replace(won={"Bob": 103})),
    ("showdown/best-hand-wins", HI_LO._replace(won={"Cy": 17, "Bob": 16})),
    ("stud/hi-lo-split", HI_LO._replace(won={"Cy": 33})),
    ("stud/odd-chip-goes-high", HI_LO._replace(won={"Cy": 16, "Ann": 17})),
    ("stud/odd-chip-for-high", SPLIT._replace(won={"Bob": 26, "Ann": 27})),
    ("stud/deal", THIRD._replace(cards="?? ?? 9h, ?? ?? 2c, 9h 8s 6d")),
    ("stud/deal", STUD._replace(shown={"Ann": ANN, "Bob": BOB.replace("7h", "6d")})),
    (
        "stud/deck-lasts",
        STUD._replace(
            cards=STUD.cards.replace(" 8c", "").replace("5h ??", "5h"), board="Kd", shown={}
        ),
    ),
    ("stud/community-card", FULL._replace(cards=f"{FULL.cards.replace(',', ' ??,')} Kd", board="")),
]

every_format = pytest.mark.parametrize("form", WRITERS)


@every_format
@pytest.mark.parametrize("name", RIGHT)
def test_a_right_hand_is_clean(form, name):
    assert verdict(form, RIGHT[name]) == "clean"


@every_format
@pytest.mark.parametrize(("rule", "hand"), WRONG)
def test_a_fault_is_named(form, rule, hand):
    assert verdict(form, hand) == builtin_rule(rule).id


@every_format
def test_the_venue_decides_what_it_fixes(form):
    assert verdict(form, PAIR, stud_open_pair="small-bet") == "stud/open-pair"
    assert verdict(form, TIE, stud_lead_tie="first-seat") == "stud/lead-ties"
    assert verdict(form, RIGHT["a tie by seat"], stud_lead_tie="high-suit") == "stud/lead-ties"
    assert verdict(form, RIGHT["four raises"], limit_raises=3) == "fixed-limit/cap"


@every_format
def test_what_hangs_on_an_unseen_card_is_said_to_be_unchecked(form):
    def unchecked(name):
        found = auditor().judge(read(form, WRITERS[form](RIGHT[name]))).unchecked
        return {what.partition(",")[0] for what in found} - {"the order of showing"}

    assert unchecked("stud") == set()
    assert unchecked("a loser's cards unseen") == {"the winner"}
    assert unchecked("a board unseen") == {"the bring-in or the lead"}


@every_format
def test_a_hand_that_contradicts_itself_is_skipped(form):
    other = STUD._replace(shown={"Ann": ANN.replace("As", "Ac"), "Bob": BOB})
    assert verdict(form, other) == "impossible cards"


def test_a_declared_bring_in_is_the_price():
    text = WRITERS["pokerstars"](THIRD.changed("Cy folds", "Cy calls 4"))
    assert verdict("pokerstars", text) == "action/call"


def test_a_short_bring_in_does_not_lower_the_price():
    play = "Bob in, Cy calls, Ann 10, Cy folds / / / /"
    hand = SHORT._replace(play=play, stacks=(200, 3, 200), won={"Bob": 9, "Ann": 2})
    assert [verdict(form, hand) for form in WRITERS] == ["clean"] * 3


def test_who_shows_first_is_checked_among_three():
    hand = HI_LO._replace(game="stud", won={"Cy": 33})
    assert verdict("pokerstars", hand) == "clean"
    by_seat = hand._replace(shown=LOWS)
    assert verdict("pokerstars", by_seat) == "clean"
    assert verdict("pokerstars", by_seat, stud_checked_showdown="first-to-act") == (
        "stud/checked-showdown"
    )


def test_a_card_too_many_or_too_few():
    text = WRITERS["phh"](STUD)
    assert verdict("phh", text.replace("p1 4d", "p1 4d4s")) == "stud/deal"
    assert verdict("phh", text.replace('"d dh p1 4d",', "")) == "stud/live-hands"
    assert verdict("phh", text.replace('"d dh p1 4d"', '"d dh p1 4d", "d dh p3 4s"')) == (
        "stud/live-hands"
    )
    stars = WRITERS["pokerstars"](STUD)
    assert verdict("pokerstars", stars.replace("[4d]", "[4d 4s]")) == "stud/deal"


def test_phh_may_let_a_short_ante_win_every_ante():
    text = WRITERS["phh"](SHORT).replace("[\n 1,\n 1,\n 1\n]", "[2, 2, 2]")
    whole = text.replace("[\n 0,\n 3,\n 0\n]", "[0, 5, 0]")
    assert verdict("phh", whole) == "clean"
    assert verdict("phh", f"{whole}ante_trimming_status = true\n") != "clean"


def test_phh_may_stop_before_the_last_cards():
    text = WRITERS["phh"](SHORT._replace(play="Cy folds, Ann in / ", shown={}, won={}))
    judged = auditor().judge(read("phh", text))
    assert (judged.violation, len(judged.unchecked)) == (None, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("7 Card Stud Limit (10/20)", "HORSE (7 Card Stud Limit, 10/20)"),
        (
            "7 Card Stud Limit (10/20)",
            "Tournament #5, $1+$1 8-GAME (7 CARD STUD LIMIT) - LEVEL I (10/20)",
        ),
        ("raises 7 to 10", "completes it to 10"),
        ("brings in for", "brings-in low for"),
        ("Dealt to Bob [2c]\n", "Dealt to Bob [XX XX] [2c]\n"),
        ("Dealt to Bob [2c] [Td]", "Dealt to Bob [2c Td]\nPair on board - a double bet is allowed"),
        ("Bob", "B: o [b]"),
        ("[8c]", "[of]"),
    ],
)
def test_the_texts_other_words(old, new):
    text = WRITERS["pokerstars"](STUD)
    assert old in text
    assert verdict("pokerstars", text.replace(old, new)) == "clean"


def test_the_text_may_call_a_full_opening_bet_a_bring_in():
    text = WRITERS["pokerstars"](RIGHT["opened for a full bet"])
    assert verdict("pokerstars", text.replace("bets 10", "brings in for 10")) == "clean"
    assert (
        verdict("pokerstars", text.replace("bets 10", "brings in for 12")) == "bring-in/completing"
    )


def test_antes_from_another_seat_leave_the_first_seat_open():
    ante = "Ann: posts the ante 1\n"
    text = WRITERS["pokerstars"](TIE).replace(ante, "").replace("*** 3rd", f"{ante}*** 3rd")
    assert verdict("pokerstars", text, stud_lead_tie="first-seat") == "clean"


@pytest.mark.parametrize(
    "changes",
    [
        {"Third Street": "Preflop", "Fourth Street": "Flop", "Fifth Street": "Turn"}
        | {"Sixth Street": "River", "Seventh Street": "River", "Bring In": "Bet"},
        {"Fourth Street": "4th Street", "Seventh Street": "River", "Bring In": "Post SB"},
        {
            '"small_blind_amount": 5': '"small_blind_amount": 10',
            'd_amount": 10,\n  "a': 'd_amount": 20,\n  "a',
        },
        {'"small_blind_amount": 5': '"small_blind_amount": 3'},
        {
            'blind_amount": 5': 'blind_amount": 0',
            'blind_amount": 10': 'blind_amount": 0',
            "Bring In": "Bet",
        },
    ],
)
def test_open_hand_history_has_no_one_way_to_write_stud(changes):
    def rewritten(hand):
        text = WRITERS["ohh"](hand)
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new)
        return text

    assert verdict("ohh", rewritten(STUD)) == "clean"
    small = STUD.changed("Ann 20, Bob calls /", "Ann 10, Bob calls /")
    assert verdict("ohh", rewritten(small)) == "stud/limits"


def test_razz_that_is_called_stud_is_neither_accused_nor_clean():
    assert verdict("ohh", WRITERS["ohh"](RAZZ).replace("Razz", "Stud")) == "another game"


def test_an_odd_chip_of_any_size_is_open_where_an_ace_plays_low():
    lows = {"Ann": "As 2c 3c 4d 6c Qd Kd", "Bob": "Ac 2d 3d 4h 6s Qh Kh"}
    play = "Cy 10, Ann calls, Bob calls / Bob 10, Cy folds, Ann calls"
    hand = Written("razz", f"{lows['Ann']}, {lows['Bob']}, ?? ?? Ks ??", play, {}, lows)
    hand = hand._replace(play=play + " / Bob checks, Ann checks" * 3)
    for won in {"Ann": 27, "Bob": 26}, {"Ann": 26, "Bob": 27}:
        text = re.sub(r"(?<= )(\d+)(?=[,\n\"])", r"\g<1>00", WRITERS["phh"](hand._replace(won=won)))
        assert "bring_in = 300\n" in text
        assert verdict("phh", text.replace(" 000", " 0"), stud_odd_chip="high-of-five") == "clean"


def test_a_listed_seat_that_takes_no_part_is_not_dealt_in():
    text = WRITERS["pokerstars"](STUD).replace("Ann: posts", "Seat 7: Di (9 in chips)\nAnn: posts")
    assert verdict("pokerstars", text) == "clean"
