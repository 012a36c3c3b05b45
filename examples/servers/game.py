"""A stand-in for an engine that owns the loop: `Game.run` calls each player's `decide`.

It borrows its rules from pokerspec's reference engine.
"""

from pokerspec_reference.floor import FloorHand
from pokerspec_reference.model import Move, Player, Refused, Table


class Game:
    def __init__(self, players, chips, dealer, blinds, deck):
        """The deck is dealt in order: two cards to each seat, then the community cards."""
        self.players, cards = players, iter(deck)
        seats = [Player(str(n), stack, (next(cards), next(cards))) for n, stack in enumerate(chips)]
        self._hand = FloorHand(Table(tuple(seats), blinds, dealer, tuple(cards)[:5]), {})

    @property
    def chips(self):
        return self._hand.state()["stacks"]

    @property
    def pot(self):
        return self._hand.state()["pot"]

    def run(self):
        """Play one hand. A player whose move is illegal is told why, and folded."""
        while (seat := self._hand.to_act) is not None:
            player = self.players[seat]
            try:
                self._hand.act(Move(seat, *player.decide()))
            except Refused as why:
                player.scold(why.why)
                self._hand.allow(Move(seat, "fold"))
