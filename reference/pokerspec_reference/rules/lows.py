"""Lows in which the ace is low, and straights and flushes do not count."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ..model import SUITS, Card

ACE_LOW = "A23456789TJQK"
EIGHT_OR_BETTER = "8765432A"


def as_low(five: Iterable[Card]) -> list[Card]:
    """Five different ranks, eight or under, from the top; else no cards."""
    by_rank = {card[0]: card for card in five}
    low = [by_rank[rank] for rank in EIGHT_OR_BETTER if rank in by_rank]
    return low if len(low) == 5 else []


def low_value(low: Sequence[Card]) -> tuple[int, ...]:
    """Lows compare from their highest card down. The greater value is the better low."""
    return tuple(EIGHT_OR_BETTER.index(card[0]) for card in low)


def by_sets(cards: Sequence[Card], ranks: str) -> list[Card]:
    """The cards as they are read: sets and pairs first, and the rest from the top."""
    held = "".join(card[0] for card in cards)
    return sorted(
        cards,
        key=lambda card: (held.count(card[0]), ranks.index(card[0]), SUITS.index(card[1])),
        reverse=True,
    )


def set_value(cards: Sequence[Card], ranks: str) -> tuple[int, ...]:
    """How high cards are by sets, pairs and kickers alone. `ranks` run from the lowest."""
    held = [card[0] for card in by_sets(cards, ranks)]
    return *map(held.count, held), *map(ranks.index, held)


def ace_to_five_value(five: Sequence[Card]) -> tuple[int, ...]:
    """There is no qualifier: a paired hand is only a worse one. Aces are the lowest pair."""
    return upside_down(set_value(five, ACE_LOW))


def badugis(hand: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    """Every set of the cards in which no rank and no suit is repeated."""
    for size in range(1, len(hand) + 1):
        for cards in combinations(hand, size):
            if len({card[0] for card in cards}) == len({card[1] for card in cards}) == size:
                yield cards


def badugi_value(cards: Sequence[Card]) -> tuple[int, ...]:
    """More cards beat fewer. Between as many, the lower from the top wins."""
    return len(cards), *upside_down(set_value(cards, ACE_LOW))


def upside_down(high: Iterable[int]) -> tuple[int, ...]:
    """A value that is the greater for the lower hand."""
    return tuple(-part for part in high)
