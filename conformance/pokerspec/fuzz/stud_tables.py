"""Sets random stud tables, with a short stack in each role that the up cards give out."""

from random import Random

from pokerspec.dealer.walk import WatchedHand
from pokerspec_reference.model import STRUCTURES, Table

# The ante, the bring-in and the small bet. A bring-in of half a bet leaves all raising open.
_STAKES = ((1, 3, 10), (1, 3, 10), (1, 3, 10), (2, 2, 5), (1, 1, 4), (3, 5, 15), (5, 5, 20))
SEATS = (2,) * 4 + (3,) * 8 + (4,) * 5 + (5, 5, 6, 7, 8, 8, 8, 8)


def stud_stakes(rng: Random, game: str, betting: str) -> Table:
    """A table with no players yet."""
    ante, bring_in, small = rng.choice(_STAKES)
    if not STRUCTURES[betting].limits:  # the bring-in is then a full bet
        ante = rng.choice((ante, ante, 2 * small))
        return Table((), game=game, betting=betting, ante=ante, bring_in=small)
    limits = small, small * rng.choice((2, 2, 2, 3))
    return Table((), game=game, betting=betting, limits=limits, ante=ante, bring_in=bring_in)


def smallest_bet(table: Table) -> int:
    """The big blind, or what stands for it in stud."""
    return table.blinds[1] or (table.limits[0] if table.limits else table.bring_in)


def with_short_stacks(rng: Random, table: Table) -> Table:
    """Now and then the worst card, or a seat after it, is short of the ante or of a wager."""
    worst, players = WatchedHand(table, {}).opening.bring_in, list(table.players)
    assert worst is not None
    bet = smallest_bet(table)
    edges = 0, 0, 0, table.bring_in, table.bring_in, bet, bet, 2 * bet
    for _ in range(rng.choice((0, 0, 0, 1, 1, 2))):
        seat = (worst + rng.choice((0, 0, 0, 1, 1, 2, -1))) % len(players)
        stack = table.ante + rng.choice(edges) + rng.choice((-1, 0, 0, 1))
        players[seat] = players[seat]._replace(stack=max(stack, 1))
    return table._replace(players=tuple(players))
