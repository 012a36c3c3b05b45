"""Stud's up cards: who brings it in, and who leads on the later streets."""

from collections.abc import Sequence

from ..model import RANKS, SUITS, Card, Game
from .house import House
from .lows import ACE_LOW, by_sets, set_value
from .seats import Seats


def ranks_showing(game: Game) -> str:
    """From the lowest. The ace is low in razz alone: in hi-lo it is high until the showdown."""
    return ACE_LOW if game.is_lowball else RANKS


def by_rank_and_suit(card: Card, ranks: str = RANKS) -> tuple[int, int]:
    """Between equal ranks clubs are lowest, and then diamonds, hearts and spades."""
    return ranks.index(card[0]), SUITS.index(card[1])


def bring_in_seat(game: Game, seats: Seats) -> int:
    """Who shows the lowest card or, in razz, the highest."""
    worst, ranks = max if game.is_lowball else min, ranks_showing(game)
    return worst(seats.live, key=lambda seat: by_rank_and_suit(seats.cards.up[seat][0], ranks))


def leader(game: Game, house: House, seats: Seats) -> int:
    """Who shows the best hand, all-in or not."""
    tied = best_boards(game, seats)
    if len(tied) == 1 or not tie_goes_by_suit(game, house):
        return tied[0]
    return max(tied, key=lambda seat: SUITS.index(top_card(game, seats.cards.up[seat])[1]))


def best_boards(game: Game, seats: Seats) -> list[int]:
    """The live hands that show the best high or, in razz, the best low, in seat order."""
    values = {seat: board_value(game, seats.cards.up[seat]) for seat in seats.live}
    best = (min if game.is_lowball else max)(values.values())
    return [seat for seat in values if values[seat] == best]


def board_value(game: Game, up: Sequence[Card]) -> tuple[int, ...]:
    """Sets, pairs and high cards count. Four to a straight or a flush is nothing."""
    return set_value(up, ranks_showing(game))


def tie_goes_by_suit(game: Game, house: House) -> bool:
    if house.stud_lead_tie == "suit-in-stud-high":
        return not game.is_lowball and not game.is_split
    return house.stud_lead_tie == "high-suit"


def top_card(game: Game, up: Sequence[Card]) -> Card:
    """The first card that a board is read by, in its highest suit."""
    return by_sets(up, ranks_showing(game))[0]


def shows_a_pair(seats: Seats) -> bool:
    boards = (seats.cards.up[seat] for seat in seats.live)
    return any(len({card[0] for card in up}) < len(up) for up in boards)
