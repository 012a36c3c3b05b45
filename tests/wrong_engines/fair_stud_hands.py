"""For each variant of fair_stud.py, its open point and a hand that shows its choice."""

from tests.wrong_engines.shown import IN_TURN, LIMIT, hand

DOORS = "As Ks 2c 3d 8h 4s 5d, Ah Kh 7c 9d Jh 6s 5c, Ad Kd Qc Td 3h 6c 4c"  # Ann brings it in
PLAIN = {"game": "stud", "ante": 1, "bring_in": 3, **LIMIT}
NO_LIMIT = {"betting": "no-limit", "limits": None, "bring_in": 10}


def stud(point, stacks, play="", house=(), cards=DOORS, **table):
    return hand(point, stacks, play, house, cards, **PLAIN | table)


HANDS = {
    "a bring-in that is only called gets an option": stud("bring-in-option", [200] * 3),
    "a bring-in is posted although nobody can call it": stud("unanswerable-bring-in", [200, 1, 1]),
    "a bring-in of half a bet is raised by a whole bet": stud(
        "large-bring-in", [200] * 3, "Bob 15", bring_in=5
    ),
    "a completion that adds under half a bet re-opens nothing": stud(
        "large-bring-in", [200] * 3, "Ann calls, Bob 10, Ann 20", bring_in=6
    ),
    "any all-in for less than the small bet is still completed": stud(
        "short-completion", [200, 8, 200], "Bob 7, Cy 10"
    ),
    "a no-limit bring-in may raise a short all-in, as a blind may": stud(
        "short-completion", [200, 15, 200], "Ann calls, Bob 14, Ann 40", **NO_LIMIT
    ),
    "a no-limit bring-in may open for any larger amount": stud(
        "big-bet-bring-in", [200] * 3, "Ann 15, Bob 40", **NO_LIMIT
    ),
    "a short bring-in counts in full in pot limit": stud(
        "big-bet-bring-in", [5, 200, 200], "Bob 33", **NO_LIMIT | {"betting": "pot-limit"}
    ),
    "an open pair does not count if its owner is all-in": stud(
        "open-pair-all-in",
        [11, 200, 200],
        "Ann 10 / Bob 20",
        {"stud_open_pair": "either-bet"},
        "As Ks 2c 2d, Ah Kh 7c 9d, Ad Kd Qc Td",
    ),
    "a kicker above the pair is the top card of a board": stud(
        "stud-top-card", [200] * 2, "Ann 10", cards="2s 3s 5c 5s Kc 7d, 2h 3h 5d 5h Ks 8d"
    ),
    "an ace is the top card of a razz board": stud(
        "stud-top-card",
        [200] * 2,
        "Ann 10",
        cards="2s 3s 6s Ac 9c Kc, 2h 3h 6h As 8c Qc",
        game="razz",
    ),
    "with no burn cards, the deck is dealt to its last card": stud(
        "community-card-count",
        [200] * 8,
        "Ann 10, Bob folds",
        cards="As Ks 2c, Ah Kh 3c, Ad Kd 4c, Ac Kc 5c, Qs Js 6c, Qh Jh 7c, Qd Jd 8c, Qc Jc 9c",
    ),
    "stud hands after the first are shown from the best board down": stud(
        "stud-show-order", [200] * 3, "Ann 10"
    ),
    "an all-in board does not show first in a checked pot": stud(
        "stud-show-order", [200, 200, 4], "Bob folds", IN_TURN
    ),
    "a low's ace is its highest card for the odd chip": stud(
        "stud-odd-chip-card",
        [200] * 3,
        "Cy 10, Cy folds, Ann 20",
        cards="As 2c 3c 4d 6c Qd Kd, Ac 2d 3d 4h 6s Jh Kh, 9s 9h Ks",
        game="razz",
    ),
    "of two cards of one rank, the higher suit plays for the odd chip": stud(
        "stud-odd-chip-card",
        [200] * 3,
        "Cy 10, Cy folds, Ann 20",
        cards="7c 2c 3c 4d 5c 7s Kd, 7h 2d 3d 4h 5s Jh Kh, 9s 9h Ks",
        game="razz",
    ),
}
