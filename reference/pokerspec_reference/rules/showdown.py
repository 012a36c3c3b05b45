"""Who shows, in what order, and who may muck."""

from typing import NamedTuple

from .betting import Round
from .pots import CutPot
from .streets import last_street_played
from .up_cards import leader


class Showdown(NamedTuple):
    """Who had a turn to show, who showed, and on which street the hands were turned up."""

    order: list[int]
    shown: list[int]
    street: str | None


def show_down(last_round: Round) -> Showdown:
    """The showdown that follows the last round in which anybody had a turn."""
    if len(last_round.seats.live) < 2:
        return Showdown([], [], None)
    order = order_of_showing(last_round)
    if all_are_turned_up(last_round):
        return Showdown(order, order, last_street_played(last_round).name)
    shown = who_shows(last_round, order)
    return Showdown(order, shown, last_round.game.streets[-1].name if shown else None)


def all_are_turned_up(last_round: Round) -> bool:
    """After an all-in, every hand is shown before the rest of the board comes. Nobody may muck."""
    seats = last_round.seats
    anyone_all_in = not all(seats.stacks[seat] for seat in seats.live)
    return anyone_all_in and last_round.house.all_in_showdown == "face-up"


def who_shows(last_round: Round, order: list[int]) -> list[int]:
    shown = [seat for seat in order if not last_round.table.players[seat].mucks]
    if not shown and last_round.house.last_live_hand == "must-show":
        return order[-1:]
    return shown


def order_of_showing(last_round: Round) -> list[int]:
    """Clockwise, but side-pot players show before those who are in an earlier pot alone."""
    seats = last_round.seats
    first = seats.live.index(first_to_show(last_round))
    return sorted(seats.live[first:] + seats.live[:first], key=lambda seat: -seats.stakes[seat])


def first_to_show(last_round: Round) -> int:
    """The river's last aggressor or, with no river bet, whoever the house says."""
    live, house, on_the_river = last_round.seats.live, last_round.house, last_round.is_last
    aggressor, earlier = last_round.aggressor, last_round.earlier_aggressor
    if aggressor in live and (on_the_river or house.all_in_showdown == "all-in-player"):
        return aggressor
    if on_the_river and earlier in live and house.checked_river == "last-aggressor":
        return earlier
    if last_round.game.is_stud and house.stud_checked_showdown == "first-to-act":
        return leader(last_round.game, house, last_round.seats)
    return live[0]


def contenders(showdown: Showdown, pot: CutPot) -> list[int]:
    """A mucked hand wins nothing, but the last live hand in a pot wins it unshown."""
    shown = [seat for seat in pot.players if seat in showdown.shown]
    return shown or [seat for seat in showdown.order if seat in pot.players][-1:] or pot.players
