"""High hands: the categories, and what breaks a tie within one."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..model import CATEGORIES, RANKS, Card

# How many cards of each rank, the most first.
_SHAPES = {
    (4, 1): "four-of-a-kind",
    (3, 2): "full-house",
    (3, 1, 1): "three-of-a-kind",
    (2, 2, 1): "two-pair",
    (2, 1, 1, 1): "pair",
    (1, 1, 1, 1, 1): "high-card",
}


class Scale(NamedTuple):
    """A deck's ranks from the top, and its categories from the bottom."""

    ranks: str = RANKS[::-1]
    categories: tuple[str, ...] = CATEGORIES
    wheel: bool = True  # whether an ace can be the bottom of a straight


class High(NamedTuple):
    """What five cards are worth. These compare as the hands do; suits are no part of them."""

    strength: int
    ranks: tuple[int, ...]  # in the order in which they break a tie
    category: str


def full_deck_scale() -> Scale:
    return Scale()


def deuce_to_seven_scale() -> Scale:
    """The ace is only high, so A-5-4-3-2 is no straight."""
    return Scale(wheel=False)


@cache
def short_deck_scale(ranking: str) -> Scale:
    """With the twos to fives gone, a flush is rarer than a full house."""
    categories = swapped(CATEGORIES, "flush", "full-house")
    if ranking == "trips-over-straight":
        categories = swapped(categories, "three-of-a-kind", "straight")
    return Scale("AKQJT9876", categories)


def swapped(categories: tuple[str, ...], one: str, other: str) -> tuple[str, ...]:
    return tuple({one: other, other: one}.get(category, category) for category in categories)


def high_value(five: Sequence[Card], scale: Scale) -> High:
    """The value of five cards, given highest first."""
    text = "".join(five)
    return value_of_ranks(text[::2], text.count(text[1]) == 5, scale)


@cache
def value_of_ranks(ranks: str, suited: bool, scale: Scale) -> High:
    ranks = with_ace_low(ranks, scale)
    # Sets and pairs count before kickers; the sort keeps equal groups highest first.
    grouped = sorted(dict.fromkeys(ranks), key=ranks.count, reverse=True)
    if is_straight(ranks, scale):
        category = "straight-flush" if suited else "straight"
    elif suited:
        category = "flush"
    else:
        category = _SHAPES[tuple(map(ranks.count, grouped))]
    return High(scale.categories.index(category), tuple(map(RANKS.index, grouped)), category)


def with_ace_low(ranks: str, scale: Scale) -> str:
    """An ace is also low, but only at the bottom of a straight: straights do not wrap round."""
    return ranks[1:] + "A" if scale.wheel and ranks == "A" + scale.ranks[-4:] else ranks


def is_straight(ranks: str, scale: Scale) -> bool:
    return ranks in scale.ranks + "A"
