"""Mistakes in stud, draw and pineapple: the order of the cards, and the moves that they add."""

from collections.abc import Iterator

from pokerspec.base.text import listed
from pokerspec.judge.wiring.hands import SEATS, Deal
from pokerspec.judge.wiring.mistake import Mistake
from pokerspec_reference.model import Discard, Game, Unsupported

_BRING_IN = (
    "After `start`, `to_act` is the player who must bring it in, and only the antes are posted. "
    "Pass on that player's `bring-in`, or a `raise` to complete. If the engine has no such action, "
    "translate it into the one that posts the bring-in."
)
_NO_DISCARD = (
    "Write `discard(self, player, cards)`, or in a program answer `act` with the action `discard`. "
    "`cards` are those to throw away, and an empty list stands pat."
)
_REFUSED_DISCARD = (
    "`cards` are those to throw away, not those to keep. Deal each seat the first of its `cards`, "
    "and stop at each player's turn to discard, as at a turn to bet."
)


def wrong_up_cards(deal: Deal) -> Iterator[Mistake]:
    """Whatever an engine's rule for the bring-in, it goes by the third cards, which stay put."""
    orders = ([(seat + shift) % SEATS for seat in range(SEATS)] for shift in range(SEATS))
    hands = [deal(order=order) for order in orders]
    firsts = [hand.state["to_act"] for hand in hands]
    if None not in firsts and len(set(firsts)) > 1:
        yield _out_of_order(
            hands[0].game,
            f"Each seat had the same third card in {SEATS} hands, but seats "
            f"{listed(map(str, firsts))} were first to act.",
        )


def wrong_first_hands(deal: Deal) -> Iterator[Mistake]:
    hand = deal()
    if hand.client.identity.deals_own_cards:
        return
    for seat, held in enumerate(hand.state.get("hole_cards", ())):
        due = hand.table.players[seat].cards[: hand.game.streets[0].down]
        if held is not None and set(held) != set(due):
            told = " ".join(held) or "nothing"
            seen = (
                f"Seat {seat} was to hold {' '.join(due)} face down, but `hole_cards` had {told}."
            )
            yield _out_of_order(hand.game, seen)
            return


def declined_moves(deal: Deal) -> Iterator[Mistake]:
    hand = deal()
    if hand.check_down() or not hand.declined:
        return
    move, why = hand.declined
    answer = f"was {'unsupported' if isinstance(why, Unsupported) else 'refused'}: {why}"
    if isinstance(move, Discard):
        what = f"discard of {' '.join(move.cards) or 'no cards'}"
        change = _NO_DISCARD if isinstance(why, Unsupported) else _REFUSED_DISCARD
        seen = f"Seat {move.player} was to act, and its {what} {answer}"
        yield Mistake("discard", "A discard is not taken", seen, change)
    elif move.action == "bring-in":
        seen = f"Seat {move.player} was first to act, and its `bring-in` {answer}"
        yield Mistake("bring-in", "The bring-in is not taken", seen, _BRING_IN)


def _out_of_order(game: Game, seen: str) -> Mistake:
    order = "its first hand, and then any replacements"
    change = (
        f"A seat's `cards` are in the order dealt: "
        f"{'two down, four up and one down' if game.is_stud else order}. If you stack a deck, "
        "allow for the engine's shuffle and its order of dealing. If it cannot be given cards, say "
        "`deals_own_cards` in `hello`."
    )
    return Mistake("cards", "The cards are not dealt in the table's order", seen, change)
