"""Other people's evaluators: phevaluator for highs, and PokerKit for lows. The least score wins."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations

from tests.support import need


@cache
def package(name):
    need(find_spec(name), 'pip install ".[test]"')
    return import_module(name)


def high(board, hand):
    return package("phevaluator").evaluate_cards(*board, *hand)


def omaha_high(board, hand):
    # Its wheels lack the tables for larger hands, which are as good as their best four cards.
    evaluate = package("phevaluator").evaluate_omaha_cards
    return min(evaluate(*board, *four) for four in combinations(hand, 4))


def deuce_to_seven(_, hand):
    return package("pokerkit").StandardLowHand("".join(hand)).entry.index


def badugi(_, hand):
    return package("pokerkit").BadugiHand.from_game("".join(hand)).entry.index


@cache
def low_of_ranks(kind, ranks):
    """Asked once for each five ranks, in mixed suits, since PokerKit is slow."""
    cards = "".join(rank + suit for rank, suit in zip(sorted(ranks), "cdhsc", strict=True))
    low = getattr(package("pokerkit"), kind).from_game_or_none(cards)
    return None if low is None else low.entry.index


def lowest(kind, fives):
    scores = {low_of_ranks(kind, five) for five in fives} - {None}
    return min(scores, default=None)


def ranks_of(cards, count):
    return set(combinations(sorted(card[0] for card in cards), count))


def ace_to_five(_, hand):
    return lowest("RegularLowHand", ranks_of(hand, 5))


def eight_or_better(_, hand):
    return lowest("EightOrBetterLowHand", ranks_of(hand, 5))


def omaha_low(board, hand):
    twos, threes = ranks_of(hand, 2), ranks_of(board, 3)
    fives = (tuple(sorted(two + three)) for two in twos for three in threes)
    return lowest("EightOrBetterLowHand", fives)


#: What scores each list of winners that `rank` gives.
BY_GAME = {
    "stud": {"best": high},
    "stud-hi-lo": {"best": high, "best_low": eight_or_better},
    "razz": {"best": ace_to_five},
    "five-card-draw": {"best": high},
    "deuce-to-seven-single-draw": {"best": deuce_to_seven},
    "deuce-to-seven-triple-draw": {"best": deuce_to_seven},
    "ace-to-five-triple-draw": {"best": ace_to_five},
    "badugi": {"best": badugi},
    "courchevel": {"best": omaha_high},
    "courchevel-hi-lo": {"best": omaha_high, "best_low": omaha_low},
    "pineapple": {"best": high},
    "crazy-pineapple": {"best": high},
}


def winners(score, board, hands):
    """The seats with the least score. A hand that does not qualify has none."""
    scores = [score(board, hand) for hand in hands]
    least = min((value for value in scores if value is not None), default=None)
    return [seat for seat, value in enumerate(scores) if value is not None and value == least]
