"""The open points of the games in which cards are thrown away."""

from pokerspec.dealer.ending import Ending
from pokerspec.dealer.unsettled.spots import Turn, at_discard, at_end, at_turn
from pokerspec.dealer.walk import WatchedHand


@at_discard()
def fold_at_a_discard(_: WatchedHand) -> bool:
    return True


@at_discard()
def pineapple_order(hand: WatchedHand) -> bool:
    return not hand.game.draws


@at_turn("raising")
def two_round_cap(turn: Turn) -> bool:
    if not turn.fixed_limit or turn.hand.game.draws != 1:
        return False
    return turn.raises >= 3 and turn.house.limit_raises == 3


@at_turn("limping")
def no_limp_small_blind(turn: Turn) -> bool:
    """For the small blind, for a stack too short to raise, and once such a stack is in."""
    hand = turn.hand
    if not hand.on_first_street or not hand.game.may_forbid_limping(turn.table.betting):
        return False
    if turn.house.draw_limping == "allowed" or not hand.to_call(turn.seat):
        return False
    if len(turn.wagers.totals) > turn.wagers.short:  # somebody has made a full raise
        return False
    is_short = hand.all_in_total(turn.seat) < hand.limits(turn.seat)[0]
    has_posted = hand.bets[turn.seat] > 0
    return is_short or has_posted or turn.straddled or any(s in hand.acted for s in hand.live)


@at_turn("raising")
def no_limp_minimum_bet(turn: Turn) -> bool:
    hand = turn.hand
    if hand.on_first_street or not hand.game.may_forbid_limping(turn.table.betting):
        return False
    return hand.bet < 2 * turn.table.blinds[1] and turn.house.draw_limping != "allowed"


@at_end()
def face_up_before_discards(ending: Ending) -> bool:
    """Only where cards were thrown away after the last bet."""
    hand = ending.hand
    later = hand.game.streets[hand.game.streets.index(hand.street) + 1 :]
    to_come = hand.street.discard or any(street in hand.game.discards for street in later)
    return ending.showdown and to_come and ending.face_up
