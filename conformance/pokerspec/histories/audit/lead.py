"""Who may be first to act in a round of stud, by the up cards that a record gives."""

from collections.abc import Sequence

from pokerspec.dealer.unsettled import open_at_turn
from pokerspec.dealer.walk import WatchedHand
from pokerspec_reference.model import Card
from pokerspec_reference.rules.up_cards import (
    board_value,
    by_rank_and_suit,
    ranks_showing,
    tie_goes_by_suit,
)


def possible_leaders(hand: WatchedHand, unseen: Sequence[int], any_first_seat: bool) -> list[int]:
    """The seats whose cards may bring it in, or lead. `unseen` have up cards that are not known."""
    if not unseen and hand.on_first_street:
        return [hand.opening.after + 1]
    if not unseen:
        by_seat = (
            any_first_seat
            and hand.best_boards()[1:]
            and not tie_goes_by_suit(hand.game, hand.house)
        )
        is_open = by_seat or open_at_turn(hand, ["stud-top-card"])
        return hand.best_boards() if is_open else [hand.opening.after + 1]
    first = _first_of_the_seen(hand, unseen)
    if hand.on_first_street and first:
        named = {card for player in hand.table.players for card in player.cards}
        door = _duty(hand, hand.up[first[0]][0])
        if all(card in named or _duty(hand, card) < door for card in hand.game.deck):
            return first
    return [*first, *unseen]


def _first_of_the_seen(hand: WatchedHand, unseen: Sequence[int]) -> list[int]:
    """Of the known boards, the one that brings it in, or those that tie for the lead."""
    seen = [seat for seat in hand.live if seat not in unseen]
    if hand.on_first_street:
        return sorted(seen, key=lambda seat: _duty(hand, hand.up[seat][0]))[-1:]
    values = {seat: board_value(hand.game, hand.up[seat]) for seat in seen}
    best = (min if hand.game.is_lowball else max)(values.values(), default=None)
    return [seat for seat in seen if values[seat] == best]


def _duty(hand: WatchedHand, door: Card) -> tuple[int, int]:
    """The card with the greatest brings it in."""
    rank, suit = by_rank_and_suit(door, ranks_showing(hand.game))
    return (rank, suit) if hand.game.is_lowball else (-rank, -suit)


def lead_rule(hand: WatchedHand) -> str:
    if hand.on_first_street:
        return "bring-in/razz" if hand.game.is_lowball else "bring-in/lowest-card"
    return "stud/low-hand-leads" if hand.game.is_lowball else "stud/high-hand-leads"


def why_first(hand: WatchedHand, seat: int, unseen: Sequence[int]) -> tuple[str, str]:
    """The rule that this seat breaks by acting first, and the cause."""
    best = _first_of_the_seen(hand, unseen)
    first = usual if (usual := hand.opening.after + 1) in best else best[0]
    cards, name = " ".join(hand.up[first]), hand.table.players[first].name
    on_third, is_low = hand.on_first_street, hand.game.is_lowball
    if on_third:
        cause = f"{name} shows the {'highest' if is_low else 'lowest'} card, {cards}"
    else:
        cause = f"{name} leads with {cards}"
    if not hand.stacks[first]:
        rule = "bring-in/all-in-for-the-ante" if on_third else "stud/all-in-leader"
        return rule, f"{cause}, and is all-in, so the next player on the left is first"
    if on_third and not is_low and hand.up[seat][0][0] == cards[0]:
        return "bring-in/suits", cause
    return "stud/lead-ties" if seat in best else lead_rule(hand), cause
