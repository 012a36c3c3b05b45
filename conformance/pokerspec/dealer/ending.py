"""A hand whose betting is over, and what other ways of paying it would come to."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache

from pokerspec.dealer.walk import WatchedHand
from pokerspec_reference.model import GAMES, Card, Player, State
from pokerspec_reference.rules.house import House
from pokerspec_reference.rules.payout import Payout
from pokerspec_reference.rules.pots import CutPot
from pokerspec_reference.rules.ranking import Reading, read_hand

#: What the smallest chip in play may be worth, if more than 1. No record says.
CHIP_SIZES = [size * 10**power for power in range(8) for size in (5, 10, 25)]
# A pot multiplied by this divides evenly by halves, by boards, and by any number of winners.
_NO_ODD_CHIPS = 2 * 3 * 2520


def read_hands(
    hand: WatchedHand, seats: Iterable[int], board: Sequence[Card]
) -> dict[int, Reading]:
    held = {seat: (*hand.down[seat], *hand.up[seat]) for seat in seats}
    return {
        seat: _in_any_house(hand.game.name, cards, tuple(board))
        or read_hand(hand.game, hand.house, cards, board)
        for seat, cards in held.items()
    }


@lru_cache(maxsize=64)
def _in_any_house(game: str, hole: tuple[Card, ...], board: tuple[Card, ...]) -> Reading | None:
    """The reading, unless it depends on a house rule. One hand is tried under several."""
    house = House({})
    reading = read_hand(GAMES[game], house, hole, board)
    return None if house.options_read else reading


def _divisible(pots: Sequence[CutPot]) -> list[CutPot]:
    return [CutPot(pot.amount * _NO_ODD_CHIPS, pot.players) for pot in pots]


class Ending:
    """A finished hand, with who showed. No card is read until a payout is asked for."""

    def __init__(self, hand: WatchedHand, shown: Collection[int], rake: int = 0) -> None:
        self.hand, self.shown, self.rake = hand, shown, rake
        self.showdown = len(hand.live) > 1
        self.all_in = set(hand.all_in())

    @classmethod
    def of(cls, hand: WatchedHand) -> "Ending":
        """The ending of a hand as the reference itself plays it."""
        end = hand.state()
        ending = cls(hand, end["shown"], int(end["rake"]))
        ending.state = end
        return ending

    @cached_property
    def state(self) -> State:
        """The facts as the reference has them."""
        return self.hand.state()

    @property
    def face_up(self) -> bool:
        return bool(self.all_in) and self.hand.house.all_in_showdown == "face-up"

    @cached_property
    def would_show(self) -> list[int]:
        """The live players who do not muck of their own accord."""
        return [seat for seat in self.hand.live if not self.hand.table.players[seat].mucks]

    @cached_property
    def pots(self) -> list[CutPot]:
        return self.hand.pots()

    @cached_property
    def layers(self) -> list[CutPot]:
        """The pots as some sites cut them: at folded players' totals too. No book forbids it."""
        stakes, live = self.hand.stakes, self.hand.live
        top, dead = max(stakes[seat] for seat in live), self.hand.pot - sum(stakes)
        levels = sorted({min(stake, top) for stake in stakes})
        reached = [dead + sum(min(stake, level) for stake in stakes) for level in levels[:-1]]
        return [
            CutPot(chips - earlier, [seat for seat in live if stakes[seat] >= level])
            for level, chips, earlier in zip(
                levels, [*reached, self.hand.pot], [0, *reached], strict=True
            )
            if chips > earlier
        ]

    @cached_property
    def winners(self) -> list[int]:
        """Those who have a share of a pot before any rake, even one of less than a chip."""
        return [seat for seat, chips in enumerate(self.paid(_divisible(self.pots))) if chips]

    @cached_property
    def has_odd_chips(self) -> bool:
        """Whether a share of the whole or of one pot would be a fraction, however they are cut."""
        return len(self.winners) > 1 and any(
            self.paid(_divisible(pots)) != [chips * _NO_ODD_CHIPS for chips in self.paid(pots)]
            for pots in (self.layers, *([pot] for pot in (*self.layers, *self.pots)))
        )

    @cached_property
    def readings(self) -> list[dict[int, Reading]]:
        """Each board's shown hands, if there are two or more to compare."""
        boards = self.hand.boards() if len(self.shown) > 1 else []
        return [read_hands(self.hand, self.shown, board) for board in boards]

    def holding_best_five(self) -> list[Player]:
        """The players, with the cards of the shown hands in place of their hole cards."""
        read, way = self.readings[0], self.hand.game.ways[0].name
        return [
            player._replace(cards=tuple(read[seat][way].cards)) if seat in read else player
            for seat, player in enumerate(self.hand.as_held().players)
        ]

    def paid(self, pots: Sequence[CutPot]) -> list[int]:
        """What each player wins if these pots are awarded in this order."""
        payout = Payout(self.hand.as_held(), self.hand.house)
        for pot in pots:
            shown = [seat for seat in pot.players if seat in self.shown]
            payout.award(pot.amount, shown or pot.players[:1], self.readings)
        return payout.won
