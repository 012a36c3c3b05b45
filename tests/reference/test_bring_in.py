"""A bring-in of over half a bet, which no book settles, and so no scenario plays."""

from pokerspec_reference.hand import Hand
from pokerspec_reference.model import Move, Player, Table

ANN, BOB, CY, DEE = range(4)
CARDS = "Ks 2d Kh Qd", "8s 8c 2c 8d", "Js 6s 6d Jc", "As Ad 7h 9s"


def completed(*stacks):
    """Bob's bring-in of 8 is completed to 10, and the turn is back with him."""
    seated = zip(("Ann", "Bob", "Cy", "Dee"), stacks, CARDS, strict=True)
    players = tuple(Player(name, stack, tuple(cards.split())) for name, stack, cards in seated)
    table = Table(players, (0, 0), game="stud", betting="fixed-limit", limits=(10, 20), bring_in=8)
    hand = Hand(table, {})
    for move in Move(BOB, "bring-in"), Move(CY, "raise", 10), Move(DEE, "call"), Move(ANN, "call"):
        hand.act(move)
    return hand


def test_its_completion_reopens_the_betting():
    hand = completed(100, 100, 100, 100)
    assert (hand.to_act, hand.raise_range(BOB)) == (BOB, (20, 20))


def test_it_does_not_change_the_half_bet_rule_on_fourth_street():
    hand = completed(100, 17, 100, 20)
    for move in (
        Move(BOB, "call"),
        Move(ANN, "check"),
        Move(BOB, "bet", 7),
        Move(CY, "call"),
        Move(DEE, "raise", 10),
        Move(ANN, "call"),
    ):
        hand.act(move)
    assert (hand.to_act, hand.closed_by(CY)) == (CY, "fixed-limit/under-half-a-bet")
