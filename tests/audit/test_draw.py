"""Hands of draw games, right and wrong, in each format."""

import json

import pytest

from pokerspec.suite.load import builtin_rule
from tests.audit.card_hands import WRITERS, Written, auditor, read, verdict

UNSEEN = "?? ?? ?? ?? ??"
ANN, BOB = "7s 5d 4c 3s 2h", "8s 6d 4h 3d 2d"
TRIPLE = Written(
    "deuce-to-seven-triple-draw",
    f"7s 5d 4c Kd Qd, {UNSEEN}, {UNSEEN}",
    "Cy folds, Ann calls, Bob checks"
    " / Ann Kd Qd > 2h Js, Bob ?? ?? > ?? ??, Ann 10, Bob calls"
    " / Ann Js > 3s, Bob ?? > ??, Ann 20, Bob calls"
    " / Ann pat, Bob pat, Ann checks, Bob checks",
    {"Ann": 80},
    {"Ann": ANN, "Bob": BOB},
)
BADUGI = Written(
    "badugi",
    "Kc Qd Jh Ts, As 2s 3d 4c, ?? ?? ?? ??",
    "Cy folds, Ann calls, Bob checks" + " / Ann pat, Bob pat, Ann checks, Bob checks" * 3,
    {"Ann": 20},
    {"Ann": "Kc Qd Jh Ts", "Bob": "As 2s 3d 4c"},
)
ALL_IN = TRIPLE._replace(
    play="Cy folds, Ann 20, Bob calls / Ann Kd Qd > 2h Js, Bob pat / Ann Js > 3s, Bob pat"
    " / Ann pat, Bob pat",
    stacks=(200, 20, 200),
    won={"Ann": 40},
)
FIVE = f"{UNSEEN} > {UNSEEN}"
CHECKS = "Ann checks, Bob checks, Cy checks"
# Forty-five cards are out before the third draw, so the stub runs short in it.
LONG = TRIPLE._replace(
    play=f"Cy calls, Ann calls, Bob checks / Ann 7s 5d 4c Kd Qd > As Ah Ac Ad Kh"
    f", Bob {FIVE}, Cy {FIVE}, {CHECKS}"
    f" / Ann As Ah Ac Ad Kh > 9s 9h 9c 9d Ks, Bob {FIVE}, Cy {FIVE}, {CHECKS}"
    f" / Ann pat, Bob {FIVE}, Cy {FIVE}, Ann checks, Bob 20, Cy folds, Ann calls",
    shown={"Bob": ANN, "Ann": "9s 9h 9c 9d Ks"},
    won={"Bob": 70},
)
RAISES = "Cy 20, Ann 30, Bob 40, Cy 50"

RIGHT = {
    "triple draw": TRIPLE,
    "badugi": BADUGI,
    "discards given as a count": TRIPLE.changed("Kd Qd >", "?? ?? >"),
    "a hand seen only in its discards": TRIPLE.changed("Bob ?? > ??", "Bob Kh > ??"),
    "a loser's cards unseen": TRIPLE._replace(shown={"Ann": ANN}),
    "an all-in player draws": ALL_IN,
    "a needless check between draws": ALL_IN.changed("Js, Bob pat", "Js, Bob pat, Ann checks"),
    "a fold in place of a draw": TRIPLE._replace(
        play="Cy folds, Ann calls, Bob checks / Ann pat, Bob folds", won={"Ann": 20}, shown={}
    ),
    "discards come back after a reshuffle": LONG,
}
WRONG = [
    ("draw/in-turn", TRIPLE.changed("Ann pat, Bob pat", "Bob pat, Ann pat")),
    ("draw/in-turn", TRIPLE.changed("Ann pat, Bob pat", "Ann pat, Cy pat, Bob pat")),
    ("draw/between-rounds", TRIPLE.changed("Bob pat, Ann checks", "Ann checks, Bob pat")),
    ("draw/between-rounds", TRIPLE.changed("Ann 10, Bob calls", "Ann 10")),
    ("draw/replacements", TRIPLE.changed("> 2h Js", "> 2h Js Jc")),
    ("draw/replacements", TRIPLE.changed("Kd Qd > 2h Js", "Kd Qd > Js")),
    ("draw/replacements", TRIPLE._replace(shown={"Ann": ANN, "Bob": f"{BOB} 9c"})),
    ("draw/how-many", TRIPLE.changed("Bob ?? > ??", f"Bob ?? {UNSEEN} > ?? {UNSEEN}")),
    ("draw/held-cards", TRIPLE.changed("Ann Js >", "Ann Jc >")),
    ("draw/last-hand-plays", TRIPLE._replace(shown={"Ann": "7s 5d 4c Kd 2h", "Bob": BOB})),
    ("draw/deal", TRIPLE._replace(cards=TRIPLE.cards.replace("Qd", "Qd Qc"))),
    ("draw/deal", TRIPLE._replace(shown={"Ann": ANN, "Bob": BOB.replace("8s", "Kd")})),
    ("draw/deal", LONG._replace(shown={"Bob": "9s 5d 4c 3s 2h", "Ann": "9s 9h 9c 9d Ks"})),
    ("draw/first-after-a-draw", TRIPLE.changed("Ann 10, Bob calls", "Bob 10, Ann calls")),
    ("draw/limit-sizes", TRIPLE.changed("Ann 10", "Ann 20")),
    ("draw/limit-sizes", TRIPLE.changed("Ann 20", "Ann 15")),
    ("fixed-limit/cap", TRIPLE._replace(play=f"{RAISES}, Ann 60, Bob folds, Cy folds", shown={})),
    (
        "fixed-limit/raise-over-half-a-bet",
        TRIPLE._replace(play="Cy 17, Ann 20", stacks=(200, 200, 17)),
    ),
    ("showdown/best-hand-wins", TRIPLE._replace(won={"Bob": 80})),
    ("showdown/best-hand-wins", BADUGI._replace(won={"Bob": 20})),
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


@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_an_all_in_player_is_not_passed_over(form):
    hand = ALL_IN.changed("Js, Bob pat", "Js")
    assert verdict(form, hand) == "draw/all-in-players-draw"


@every_format
def test_a_guess_at_the_discards_decides_no_winner(form):
    hand = TRIPLE.changed("Ann Js >", "Ann ?? >", shown={"Bob": BOB}, won={"Bob": 80})
    text = WRITERS[form](hand).replace("Dealt to Ann [7s 5d 4c 2h Js]", "Dealt to Ann")
    judged = auditor().judge(read(form, text))
    assert judged.violation is None
    assert "the winner, as not every card is known" in judged.unchecked


def test_phh_may_deal_after_the_last_discard_or_stop_short():
    text = WRITERS["phh"](TRIPLE)
    deal = ' "d dh p1 2hJs",\n'
    late = text.replace(deal, "").replace('"p2 sd ????",', f'"p2 sd ????",{deal}')
    assert verdict("phh", late) == "clean"
    assert verdict("phh", text.replace(deal, "")) == "draw/replacements"
    assert (
        verdict(
            "phh",
            WRITERS["phh"](
                ALL_IN._replace(play="Cy folds, Ann 20, Bob calls", won={}, shown={"Bob": BOB})
            ),
        )
        == "clean"
    )


SINGLE = """\
PokerStars Hand #7:  Single Draw 2-7 Lowball No Limit ($0.50/$1 USD) - 2024/01/01 12:00:00 ET
Table 'T' 7-max Seat #3 is the button
Seat 1: Ann ($50 in chips)
Seat 2: Bob ($50 in chips)
Seat 3: Cy ($50 in chips)
Ann: posts small blind $0.50
Bob: posts big blind $1
*** DEALING HANDS ***
Dealt to Ann [Ks Kd Qc Qh Js]
Cy: calls $1
Ann: calls $0.50
Bob: checks
Ann: discards 5 cards [Ks Kd Qc Qh Js]
Dealt to Ann [7s 5d 4c 3s 2h]
Bob: stands pat
Cy: discards 1 card
Ann: bets $3
Bob: folds
Cy: calls $3
*** SHOW DOWN ***
Ann: shows [7s 5d 4c 3s 2h] (Lo: 7,5,4,3,2)
Cy: mucks hand
Ann collected $8.60 from pot
*** SUMMARY ***
Total pot $9 | Rake $0.40
Seat 3: Cy (button) mucked [Ac 2c 3c 4d 5h]
"""
HIGH = SINGLE.replace("Single Draw 2-7 Lowball", "5 Card Draw")


def test_single_draw_has_no_marker_between_its_rounds():
    assert verdict("pokerstars", SINGLE) == "clean"
    assert verdict("pokerstars", SINGLE, draw_limping="raise-or-fold") == "draw/limping"
    assert verdict("pokerstars", HIGH) == "clean"
    assert verdict("pokerstars", HIGH, draw_limit="four") == "draw/how-many"
    again = SINGLE.replace("*** SHOW", "Ann: stands pat\n*** SHOW")
    assert verdict("pokerstars", again) == "draw/rounds"


def test_a_reshuffle_that_the_text_announces_may_bring_a_card_back():
    back = SINGLE.replace("[Ac 2c", "[Ks 2c")
    assert verdict("pokerstars", back) == "draw/deal"
    assert (
        verdict("pokerstars", back.replace("Cy: disc", "The deck is reshuffled\nCy: disc"))
        == "clean"
    )


def test_garbled_draws_are_not_held_against_the_player():
    text = SINGLE.replace("5 cards [Ks Kd Qc Qh Js]", "5 cards []")
    text = text.replace("Ann [7s 5d 4c 3s 2h]", "Ann [Ks Kd Qc Qh Js] [Ks Kd Qc Qh Js]")
    assert verdict("pokerstars", text) == "clean"


def without_draws(hand):
    """In the specification's own words, which have no discard."""
    fields = json.loads(WRITERS["ohh"](hand))
    for round_, name in zip(
        fields["ohh"]["rounds"], ("Preflop", "Flop", "Turn", "River"), strict=False
    ):
        round_["street"] = name
        round_["actions"] = [a for a in round_["actions"] if a["action"] != "Discard"]
    return json.dumps(fields)


def test_open_hand_history_need_not_list_the_draws():
    assert verdict("ohh", without_draws(TRIPLE)) == "clean"
    assert (
        verdict("ohh", without_draws(TRIPLE._replace(won={"Bob": 80}))) == "showdown/best-hand-wins"
    )
    assert verdict("ohh", without_draws(TRIPLE.changed("Ann 20", "Ann 10"))) == "draw/limit-sizes"


def test_the_play_tells_which_draw_game_it_is():
    def game_of(hand):
        return read("ohh", WRITERS["ohh"](hand)).table.game

    once = TRIPLE._replace(
        play="Cy folds, Ann calls, Bob checks / Ann Kd Qd > 2h 3s, Bob pat, Ann 20, Bob calls",
        won={"Bob": 60},
    )
    folded = once.changed("20, Bob calls", "10, Bob folds", shown={}, won={"Ann": 20})
    assert [game_of(hand) for hand in (TRIPLE, BADUGI, once, folded)] == [
        *(TRIPLE.game, "badugi", "five-card-draw", TRIPLE.game)
    ]
    assert verdict("ohh", once) == verdict("ohh", folded) == "clean"
    assert verdict("ohh", once._replace(won={"Ann": 60})) == "another game"


def test_a_player_with_an_unknown_stack_may_be_all_in_and_still_draw():
    text = WRITERS["phh"](ALL_IN).replace(" 200,\n 20,\n 200", "inf, inf, inf")
    assert "inf" in text
    assert verdict("phh", text) == "clean"
