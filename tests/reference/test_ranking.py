"""The reference's hand ranking against figures that do not come from it."""

import os
import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, groupby
from operator import methodcaller

import pytest

from pokerspec_adapters.engines.reference import Reference
from pokerspec_reference.model import GAMES, RANKS, SUITS
from pokerspec_reference.rules.highs import full_deck_scale, high_value
from pokerspec_reference.rules.house import House
from pokerspec_reference.rules.ranking import read_hand
from tests.reference import evaluators

ACE_TO_FIVE, DEUCE_TO_SEVEN = "ace-to-five-triple-draw", "deuce-to-seven-triple-draw"
# The BARGE Rulebook's table of the best lows (Appendix A.1), and its counts by top card.
BEST_LOWS = {
    ACE_TO_FIVE: """
        5432A 6432A 6532A 6542A 6543A 65432 7432A 7532A 7542A 7543A 75432 7632A 7642A 7643A
        76432 7652A 7653A 76532 7654A 76542 76543 8432A 8532A 8542A 8543A 85432 8632A 8642A
        8643A 86432 8652A 8653A 86532 8654A 86542 86543 8732A 8742A 8743A 87432 8752A 8753A
        87532 8754A 87542 87543 8762A 8763A 87632 8764A 87642 87643 8765A 87652 87653 87654
    """,
    DEUCE_TO_SEVEN: """
        75432 76432 76532 76542 85432 86432 86532 86542 86543 87432 87532 87542 87543 87632
        87642 87643 87652 87653 95432 96432 96532 96542 96543 97432 97532 97542 97543 97632
        97642 97643 97652 97653 97654 98432 98532 98542 98543 98632 98642 98643 98652 98653
        98654 98732 98742 98743 98752 98753 98754 98762 98763 98764 T5432 T6432 T6532 T6542
    """,
}
LOWS_BY_TOP_CARD = {
    ACE_TO_FIVE: {"5": 1, "6": 5, "7": 15, "8": 35},
    DEUCE_TO_SEVEN: {"7": 4, "8": 14, "9": 34},
}


def showdowns(in_ci):
    """POKERSPEC_SHOWDOWNS=100000 gives the figure in the manual."""
    return range(int(os.environ.get("POKERSPEC_SHOWDOWNS", in_ci)))


def test_each_category_has_its_known_count_among_all_five_card_hands():
    deck, scale = GAMES["holdem"].deck, full_deck_scale()
    values = Counter(high_value(five, scale) for five in combinations(deck[::-1], 5))
    categories = Counter()
    for value, count in values.items():
        categories[value.category] += count
    assert categories.total() == 2_598_960
    assert len(values) == 7_462
    assert categories == {
        "straight-flush": 40,
        "four-of-a-kind": 624,
        "full-house": 3_744,
        "flush": 5_108,
        "straight": 10_200,
        "three-of-a-kind": 54_912,
        "two-pair": 123_552,
        "pair": 1_098_240,
        "high-card": 1_302_540,
    }


@pytest.mark.engines
@pytest.mark.parametrize("game", ["holdem", "omaha", "omaha-5", "omaha-6"])
def test_showdowns_agree_with_an_independent_evaluator(game):
    score = evaluators.high if game == "holdem" else evaluators.omaha_high
    rng, size = random.Random(game), GAMES[game].hole_cards
    for number in showdowns(2_000):
        cards = GAMES[game].deck
        if number % 2:
            # A few neighbouring ranks, with the ace at either end, make the rare hands common.
            first = rng.randrange(8)
            cards = [card for card in cards if card[0] in ("A" + RANKS)[first : first + 7]]
        dealt = rng.sample(cards, 5 + 3 * size)
        board, hands = dealt[:5], [dealt[5 + seat :: 3] for seat in range(3)]
        best = evaluators.winners(score, board, hands)
        assert Reference().rank(game, board, hands, {})["best"] == best, (board, hands)


def unsuited(ranks):
    return [rank + SUITS[place % 4] for place, rank in enumerate(ranks)]


@cache
def ladder(game):
    """A hand for each set of five ranks, unsuited and suited, in groups of equals from the best."""
    sets = combinations_with_replacement(RANKS, 5)
    hands = [unsuited(ranks) for ranks in sets if len(set(ranks)) > 1]
    hands += [[rank + "s" for rank in ranks] for ranks in combinations(RANKS, 5)]
    lows = [read_hand(GAMES[game], House({}), hand, [])["low"] for hand in hands]
    lows.sort(key=lambda low: low.value, reverse=True)
    return [[low.cards for low in equals] for _, equals in groupby(lows, lambda low: low.value)]


@pytest.mark.parametrize("game", BEST_LOWS)
def test_the_best_lows_are_those_of_the_book_in_its_order(game):
    named = ["".join(card[0] for card in equals[0]) for equals in ladder(game)]
    assert named[:56] == BEST_LOWS[game].split()
    runs = [(top, len([*lows])) for top, lows in groupby(named, lambda low: low[0])]
    assert runs[: len(LOWS_BY_TOP_CARD[game])] == [*LOWS_BY_TOP_CARD[game].items()]


@pytest.mark.engines
@pytest.mark.parametrize(("game", "count"), [(ACE_TO_FIVE, 6_175), (DEUCE_TO_SEVEN, 7_462)])
def test_all_lows_are_in_the_order_of_an_independent_evaluator(game, count):
    score = evaluators.BY_GAME[game]["best"]
    scores = [{score([], hand) for hand in equals} for equals in ladder(game)]
    assert len(scores) == count
    assert scores == [{value} for value in sorted(set().union(*scores))]


def close_showdown(game, rng):
    """A board and two hands. Few ranks or suits make rare hands common, and twins close ones."""
    first, size = rng.choice([0, rng.randrange(10)]), game.showdown_cards
    ranks = rng.choice([RANKS, ("A" + RANKS)[first : first + rng.randint(3, 9)]])
    suits = rng.choice([SUITS, SUITS, rng.sample(SUITS, 2)])
    deck = rng.sample(game.deck, len(game.deck))
    deck.sort(key=lambda card: (card[0] not in ranks) + (card[1] not in suits))

    def take(wanted):
        return deck.pop(next((n for n, card in enumerate(deck) if wanted(card)), 0))

    board = [deck.pop(0) for _ in range(game.board_size)]
    # Any suits, all of one, or each in turn as a badugi needs.
    pattern = rng.choice([[""] * size, [""] * size, suits[0] * size, SUITS * 2])
    hand = [take(methodcaller("endswith", suit)) for suit in pattern[:size]]
    # A twin has the same ranks, in the next suits if it can, but for a card or two.
    copied = rng.choice([0, size - 2, size - 1, size])
    twin = []
    for rank, suit in rng.sample(hand, copied):
        alike = rank + SUITS[SUITS.index(suit) - 1]
        twin.append(take(alike.__eq__ if alike in deck else lambda card, r=rank: card[0] == r))
    return board, rng.sample([hand, twin + deck[: size - copied]], 2)


@pytest.mark.engines
@pytest.mark.parametrize("game", evaluators.BY_GAME)
def test_close_showdowns_agree_with_an_independent_evaluator(game):
    rng, scores, seen = random.Random(game), evaluators.BY_GAME[game], Counter()
    for _ in showdowns(500):
        board, hands = close_showdown(GAMES[game], rng)
        best = {way: evaluators.winners(score, board, hands) for way, score in scores.items()}
        assert Reference().rank(game, board, hands, {}) == best, (board, hands)
        seen.update((way, *seats) for way, seats in best.items())
    assert seen.keys() >= {(way, *seats) for way in scores for seats in ([0], [1], [0, 1])}
    assert (("best_low",) in seen) == GAMES[game].is_split
