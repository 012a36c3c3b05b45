"""For each variant of fair_draw.py, its open point and a hand that shows its choice."""

from pokerspec_reference.model import Rake
from tests.wrong_engines.shown import LIMIT, hand

LOWBALL = {"game": "deuce-to-seven-single-draw", "house": {"draw_limping": "raise-or-fold"}}

HANDS = {
    "a player may fold in place of discarding": hand(
        "fold-at-a-discard", [500] * 3, "/ Bob folds", game="five-card-draw"
    ),
    "pineapple's discards are taken in any order": hand(
        "pineapple-order", [500] * 2, "Ann 3c", cards="As Ah 3c, Ks Kh 3d", game="pineapple"
    ),
    "a cap of three raises allows a fourth in single draw": hand(
        "two-round-cap",
        [500] * 3,
        "Ann 20, Bob 30, Cy 40, Ann 50",
        {"limit_raises": 3},
        game="five-card-draw",
        **LIMIT,
    ),
    "where nobody may limp, the small blind may complete": hand(
        "no-limp-small-blind", [500] * 3, "Ann folds, Bob calls", **LOWBALL
    ),
    "where nobody may limp, a stack too short to raise may call": hand(
        "no-limp-small-blind", [15, 500, 500], "Ann calls", **LOWBALL
    ),
    "where nobody may limp, the bet after the draw is two big blinds": hand(
        "no-limp-minimum-bet", [500] * 3, "Ann 20 / Bob 10", **LOWBALL
    ),
    "all-in hands are turned up before the discards": hand(
        "face-up-before-discards", [100] * 2, "Ann 100", game="deuce-to-seven-triple-draw"
    ),
    "stud, draw and Courchevel are raked from the first round": hand(
        "first-round-rake",
        [500] * 3,
        "Ann 30, Ann folds, Bob 90, Cy folds",
        game="five-card-draw",
        rake=Rake(5),
    ),
}
