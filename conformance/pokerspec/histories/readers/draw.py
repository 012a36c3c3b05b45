"""What the formats share in draw games: where a draw begins, and what is dealt in it."""

from typing import Literal

from pokerspec.histories.readers.amounts import Cards
from pokerspec.histories.record import UNSEEN


class Draws:
    """Counts the draws of a record that may not mark them. A player is a seat or a name."""

    def __init__(self, most: int) -> None:
        self.most, self.street = most, 0
        self.thrown: dict[object, int] = {}  # how many cards, by each player so far in this draw

    def begin(self, street: int) -> None:
        if street > self.street:
            self.street, self.thrown = street, {}

    def discard(self, player: object, count: int) -> int:
        """The street of this discard. A player's second one is in the next draw."""
        if not self.street or player in self.thrown:
            self.begin(min(self.street + 1, self.most))
        self.thrown[player] = count
        return self.street

    def kind_of_deal(self, player: object, cards: Cards, size: int) -> Literal["dealt", "held"]:
        """Some records give the whole new hand, and not the replacements alone."""
        return "held" if len(cards) == size > self.thrown.get(player, size) else "dealt"


def thrown_cards(count: int, named: Cards) -> Cards:
    """A discard of so many cards, some of which may be named."""
    if len(named) > count:
        raise ValueError(f"a discard of {count} names {len(named)} cards")
    return named + (UNSEEN,) * (count - len(named))
