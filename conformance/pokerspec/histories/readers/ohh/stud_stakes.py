"""The stakes of stud in an Open Hand History, which has fields only for blinds."""

from collections.abc import Sequence

from pokerspec.histories.record import Act, Skip
from pokerspec_reference.model import Game


def with_stakes(game: Game, acts: Sequence[Act], small: int, big: int) -> tuple[list[Act], int]:
    """The moves and the small bet, given what the fields for the two blinds have.

    The big blind's has the small bet, or else they have the two bets. The wagers say which, and
    stand in for fields that are empty.
    """
    opening = next((act for act in acts if act.to or act.adds), None)
    posted = opening.adds or 0 if opening else 0
    choices = [big, small] if big == 2 * small > 2 * posted else [big]
    if not big:
        if not opening:
            raise Skip("unreadable", "neither the stakes nor a bet is given")
        choices = [*_small_bets(game, acts), *_small_bets(game, _with_bring_in(acts, opening))]
        choices = sorted(filter(None, choices), reverse=True) or [2 * (opening.to or posted)]

    def read_as(small_bet: int) -> list[Act]:
        # The specification has no word for a bring-in, so an opening bet of less than one is that.
        is_less = opening and not opening.street and 0 < opening.to < small_bet
        return _with_bring_in(acts, opening) if opening and is_less else list(acts)

    small_bet = min(choices, key=lambda n: sum(n != m for m in _small_bets(game, read_as(n))))
    return read_as(small_bet), small_bet


def _with_bring_in(acts: Sequence[Act], opening: Act) -> list[Act]:
    bring_in = opening._replace(action="bring-in", to=0, adds=opening.to or opening.adds)
    return [bring_in if act is opening else act for act in acts]


def _small_bets(game: Game, acts: Sequence[Act]) -> list[int]:
    """What the small bet is, by each bet and raise that is not all-in."""
    implied, bets = [], [0] * len(game.streets)
    for act in acts:
        if (added := act.to - bets[act.street]) > 0:
            bets[act.street] = act.to
            if not act.all_in:
                implied.append(added // 2 if game.streets[act.street].big_bet else added)
    return implied
