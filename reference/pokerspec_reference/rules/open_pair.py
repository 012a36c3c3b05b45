"""Fixed-limit stud, where a pair that shows on fourth street allows either bet."""

from ..model import EitherBet, Refused, Street
from .fixed_limit import FixedLimit
from .house import House
from .seats import Seats
from .up_cards import shows_a_pair


def allows_either_bet(street: Street, house: House, seats: Seats) -> bool:
    return street.open_pair and shows_a_pair(seats) and house.stud_open_pair == "either-bet"


class OpenPair(FixedLimit):
    """Any player may bet or raise the small or the big bet. After a big one, all are big."""

    def limits(self, seat: int) -> tuple[int, int]:
        return self.full_bet + self.size, self.full_bet + self.big_bet

    def affordable(self, seat: int) -> EitherBet:
        return EitherBet(*super().affordable(seat))

    def check_size(self, seat: int, to: int) -> None:
        super().check_size(seat, to)
        if to not in (*self.limits(seat), self.seats.all_in_total(seat)):
            raise Refused("a wager adds the small bet or the big one", "stud/open-pair")

    def raise_to(self, seat: int, to: int) -> None:
        if to - self.full_bet > self.size:
            self.size = self.big_bet
        super().raise_to(seat, to)
