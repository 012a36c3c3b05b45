"""Mistakes in when an adapter answers: too soon, or with the last hand still on the table."""

import json
from collections.abc import Iterator

from pokerspec.base.text import count
from pokerspec.judge.repeating import REPLAYS
from pokerspec.judge.wiring.diary import Fork
from pokerspec.judge.wiring.hands import BIG, SEATS, Deal, PlainHand
from pokerspec.judge.wiring.mistake import Mistake
from pokerspec_reference.model import Unsupported

_WAIT = (
    "Answer only once the engine has reached a player's turn, or has paid the pot out. Await each "
    "of its async calls, and wait for a server's last event."
)
# In dollars, several of these stacks and what is left of them have no exact float.
_AWKWARD_STACK = 1003


def no_restart(deal: Deal) -> Mistake | None:
    first = deal(button=4, least=3000)
    if sorted(first.owners) != [*range(SEATS)]:
        return None
    pot = first.state.get("pot")
    first.play("call")
    try:
        second = deal()
    except Unsupported as reason:
        try:
            deal(button=4, least=3000)
        except Unsupported:
            seen = f"With a hand in progress, `start` was declined: {reason}"
        else:
            raise reason from None
    else:
        if not (seen := _left_over(second, pot)):
            return None
        # A state that was read too soon is of the last hand too, but not time after time.
        if not all(_left_over(deal(), pot) for _ in range(REPLAYS)):
            return None
    change = "Build a new game from the table in every `start`, even in the middle of a hand."
    return Mistake("restart", "`start` does not abandon the last hand", seen, change)


def _left_over(hand: PlainHand, first_pot: float | None) -> str:
    if min(hand.state["stacks"]) > max(hand.dealt):
        return "After a second `start`, the stacks were still those of the first table."
    if first_pot and hand.state.get("pot", 0) >= first_pot + BIG:
        return "After a second `start`, the pot still held the first hand's chips."
    return ""


def no_waiting(deal: Deal) -> Iterator[Mistake]:
    hand = deal()
    before = hand.state
    if before["to_act"] is None:
        seen = f"At a table of {SEATS} deep stacks, `to_act` was null straight after `start`."
        yield Mistake("await", "`start` answers before anybody is to act", seen, _WAIT)
    elif before["to_act"] == hand.seat(3) and hand.play("call") and hand.state == before:
        # If another seat's call is made, the engine has ignored one that it took for out of turn.
        for seat in range(SEATS):
            if (other := deal()).play("call", seat=seat) and other.state != before:
                return
        seen = f"Seat {hand.seat(3)} called the big blind, and the state was the same as before."
        yield Mistake("await", "`act` answers before the move is made", seen, _WAIT)


def play_one_hand_again(deal: Deal) -> None:
    """For the diary. The hand has a new street and a payout, which a server may be slow to send."""
    for _ in range(1 + REPLAYS):
        hand = deal(least=_AWKWARD_STACK)
        if not hand.game.deals_once:
            hand.check_down()
        elif all(hand.play("call") for _ in range(SEATS - 1)) and hand.play("check"):
            hand.play("bet", BIG)
            all(hand.play("fold") for _ in range(SEATS - 1))


def two_ways(fork: Fork) -> Mistake:
    moves, first, second = fork
    if first is None or second is None:
        seen = f"Move {len(moves)}, a {moves[-1].action}, was taken once and declined once."
    else:
        fact = next(fact for fact in first if first[fact] != second.get(fact, first[fact]))
        when = f"the same {count(len(moves), 'move')}" if moves else "`start`"
        one, other = (json.dumps(outcome[fact]) for outcome in (first, second))
        seen = f"At the same table, after {when}, `{fact}` was once {one} and once {other}."
    change = f"{_WAIT} Turn off its action clock, and keep nothing from one hand to the next."
    return Mistake("unsteady", "The same hand goes two ways", seen, change)
