"""Turns what a player of stud or draw means to do into a move that every fair engine takes."""

from collections.abc import Iterable

from pokerspec.dealer.unsettled.stud import bring_in_has_chips
from pokerspec.dealer.walk import WatchedHand
from pokerspec_reference.model import Card, Discard, Move, Refused

Limits = tuple[int, int] | None


def settled_bet(hand: WatchedHand, move: Move, limits: Limits, may_call: bool) -> Move:
    """`limits` are the sizes that are safe to choose."""
    seat = move.player
    if move.action == "fold" and must_bring_in(hand, seat):
        return Move(seat, "bring-in")
    if move.action == "call" and not may_call:
        return hand.bet_or_raise(seat, limits[0]) if limits else Move(seat, "fold")
    if limits and move.to and hand.either_bet and move.to not in limits:
        return hand.bet_or_raise(seat, limits[0])
    if limits and not move.to and _leaves_the_bring_in_only_called(hand, move):
        return hand.bet_or_raise(seat, limits[0])
    return move


def settled_discard(hand: WatchedHand, seat: int, meant: Iterable[Card]) -> Discard:
    """Of the cards meant, those that are held, and as many as the house allows."""
    thrown = tuple(card for card in meant if card in hand.down[seat])
    if not hand.game.draws:
        return Discard(seat, thrown[:1] or tuple(hand.down[seat][-1:]))
    return Discard(seat, thrown if is_allowed(hand, Discard(seat, thrown)) else thrown[:-1])


def is_allowed(hand: WatchedHand, discard: Discard) -> bool:
    try:
        hand.check_move(discard)
    except Refused:
        return False
    return True


def must_bring_in(hand: WatchedHand, seat: int) -> bool:
    return hand.bring_in_due and seat == hand.opening.bring_in


def _leaves_the_bring_in_only_called(hand: WatchedHand, move: Move) -> bool:
    """The bring-in may then get an option, so that nothing later in the hand could be judged."""
    if hand.opening.bring_in is None or hand.aggressor is not None or not bring_in_has_chips(hand):
        return False
    others = [seat for seat in hand.live if hand.stacks[seat] and seat != move.player]
    return hand.acted >= {*others} and len(others) + (move.action == "call") > 1
