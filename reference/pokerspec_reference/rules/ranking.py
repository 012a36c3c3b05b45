"""Which cards play in each way of winning, and whose are best."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias, assert_never

from ..model import RANKS, Card, Game, Way
from .highs import Scale, deuce_to_seven_scale, full_deck_scale, high_value, short_deck_scale
from .house import House
from .lows import (
    ACE_LOW,
    ace_to_five_value,
    as_low,
    badugi_value,
    badugis,
    by_sets,
    low_value,
    upside_down,
)

Five: TypeAlias = tuple[Card, ...]


class Made(NamedTuple):
    """A player's best cards one way. A greater value is better, also for a low."""

    value: tuple[Any, ...]
    cards: list[Card]
    category: str = ""


#: A player's hand on one board, by the name of each way in which it qualifies.
Reading: TypeAlias = dict[str, Made]


def read_hand(game: Game, house: House, hole: Sequence[Card], board: Sequence[Card]) -> Reading:
    """The best five cards each way. They may be different cards, and a sixth never plays."""
    made = {way.name: best_five(way, house, fives_of(way, hole, board)) for way in game.ways}
    return {name: hand for name, hand in made.items() if hand}


def fives_of(way: Way, hole: Sequence[Card], board: Sequence[Card]) -> list[Five]:
    """Hold'em plays any five cards; Omaha exactly two from the hand and three from the board."""
    cards = sorted([*hole, *board], key=rank_of, reverse=True)
    fives = combinations(cards, 4 if way.scale == "badugi" else 5)
    if way.from_hand is None:
        return list(fives)
    held = set(hole)
    return [five for five in fives if len(held.intersection(five)) == way.from_hand]


def best_five(way: Way, house: House, fives: list[Five]) -> Made | None:
    match way.scale:
        case "high":
            return best_high(fives, full_deck_scale())
        case "short-deck":
            return best_high(fives, short_deck_scale(house.short_deck_ranking))
        case "eight-or-better":
            return best_low(fives)
        case "ace-to-five":
            return lowest(fives, ace_to_five_value)
        case "deuce-to-seven":
            return deuce_to_seven(fives[0])
        case "badugi":
            return lowest(badugis(fives[0]), badugi_value)
    assert_never(way.scale)


def best_high(fives: list[Five], scale: Scale) -> Made:
    best = max(fives, key=lambda five: high_value(five, scale))
    high = high_value(best, scale)
    return Made(high, sorted(best, key=lambda card: high.ranks.index(rank_of(card))), high.category)


def best_low(fives: list[Five]) -> Made | None:
    low = max(map(as_low, fives), key=low_value)
    return Made(low_value(low), low) if low else None


def lowest(choices: Iterable[Five], value: Callable[[Five], tuple[int, ...]]) -> Made:
    best = max(choices, key=value)
    return Made(value(best), by_sets(best, ACE_LOW))


def deuce_to_seven(five: Five) -> Made:
    """The worst high hand wins. Straights and flushes count against it."""
    high = high_value(five, deuce_to_seven_scale())
    return Made(upside_down((high.strength, *high.ranks)), by_sets(five, RANKS))


def best_hands(
    game: Game, readings: Mapping[int, Reading], seats: list[int]
) -> dict[str, list[int]]:
    """Those of the seats whose hands are best, for each way in which somebody qualifies."""
    best: dict[str, list[int]] = {}
    for way in game.ways:
        values = {s: readings[s][way.name].value for s in seats if way.name in readings[s]}
        if values:
            top = max(values.values())
            best[way.name] = [seat for seat, value in values.items() if value == top]
    return best


def rank_of(card: Card) -> int:
    return RANKS.index(card[0])
