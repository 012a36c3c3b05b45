"""Throwing cards away: a draw, which replaces them, and pineapple's discard, which does not."""

from ..model import Discard, Refused, Street
from .house import House
from .seats import Seats


class Discarding:
    """One round of discards. Every live hand has a turn, all-in or not, from the button's left."""

    def __init__(self, house: House, seats: Seats, street: Street) -> None:
        self.house, self.cards, self.street = house, seats.cards, street
        self.waiting = list(seats.live)

    @property
    def to_act(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    def check_discard(self, discard: Discard) -> None:
        seat, thrown = discard
        if seat != self.to_act:
            raise Refused("it is another player's turn to discard", "draw/in-turn")
        if len(set(thrown).intersection(self.cards.down[seat])) < len(thrown):
            raise Refused("a player discards only cards that are held", "draw/held-cards")
        if self.street.discard and len(thrown) != 1:
            raise Refused("exactly one card is discarded", "pineapple/one-card")
        if self.is_too_many(len(thrown)):
            raise Refused("at most four cards may be drawn", "draw/how-many")

    def is_too_many(self, count: int) -> bool:
        """Some houses let nobody draw a whole hand, in draw high."""
        return count > 4 and not self.cards.game.is_lowball and self.house.draw_limit == "four"

    def make(self, discard: Discard) -> None:
        seat, thrown = discard
        drawn = self.cards.take(seat, len(thrown) if self.street.draw else 0)
        kept = (card for card in self.cards.down[seat] if card not in thrown)
        self.cards.down[seat] = (*kept, *drawn)
        self.waiting.remove(seat)
