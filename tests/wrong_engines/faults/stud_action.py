"""Mistakes in the basic rules that an engine makes in stud alone. `r` is a round of betting."""

from pokerspec_reference.hand import Hand
from pokerspec_reference.rules.betting import Round
from pokerspec_reference.rules.payout import Payout
from tests.wrong_engines.fault import fault
from tests.wrong_engines.makers import also_accepts, may_check_if, on_credit

RULE = "stud/in-turn"


@fault(RULE, wraps=Round.check_move)
def anybody_may_open_a_later_street(right, r, move):
    if r.game.is_stud and not r.is_first and not r.acted and move.player in r.seats.live:
        r.to_act = move.player
    right(r, move)


@fault(RULE, wraps=Hand.act)
def folded_players_move_is_taken(right, hand, move):
    if hand.game.is_stud and not hand.over and move.player not in hand.live:
        hand.allow(move)
    else:
        right(hand, move)


@fault(RULE, wraps=Hand.act)
def bet_is_taken_after_seventh_street(right, hand, move):
    if hand.game.is_stud and hand.over and move.action == "bet":
        hand.allow(move)
    else:
        right(hand, move)


RULE = "stud/check"


@fault(RULE, made_by=may_check_if)
def only_third_street_forbids_a_check(r, seat):
    return r.game.is_stud and not r.is_first


@fault(RULE, made_by=may_check_if)
def bring_in_may_check_a_completion(r, seat):
    return seat == r.opening.bring_in and not r.bring_in_due


RULE = "stud/table-stakes"


@fault(RULE, on_credit, made_by=also_accepts)
def smallest_wager_is_taken_on_credit(r, seat, to):
    return r.game.is_stud and to == r.limits(seat)[0]


@fault(RULE, on_credit, made_by=also_accepts)
def ante_can_be_bet_again(r, seat, to):
    return r.game.is_stud and 0 < to - r.seats.all_in_total(seat) <= r.table.ante


RULE = "stud/whole-chips"


@fault(RULE, wraps=Payout.odd_chip_takers)
def second_odd_chip_is_lost(right, payout, winners, odd):
    return right(payout, winners, 1 if payout.game.is_stud else odd)


@fault(RULE, wraps=Payout.in_order_of_suit)
def suit_decides_the_whole_pot(right, payout, way, winners, readings):
    return right(payout, way, winners, readings)[:1]
