"""What a floorman may do to a hand outside the order of play, and what a hand says it has read."""

import pytest

from pokerspec_reference.floor import FloorHand
from pokerspec_reference.model import Move, Player, Refused, Table

ANN, BOB, CY = range(3)


def dealt(*stacks):
    return FloorHand(Table(tuple(map(Player, ("Ann", "Bob", "Cy"), stacks)), (5, 10)), {})


def test_checking_a_move_does_not_make_it():
    hand = dealt(100, 100, 100)
    hand.check_move(Move(ANN, "raise", 20))
    assert (hand.to_act, hand.bet) == (ANN, 10)
    with pytest.raises(Refused) as refusal:
        hand.check_move(Move(ANN, "raise", 19))
    assert refusal.value.why == "the minimum is 20"
    assert refusal.value.worded(lambda chips: f"${chips / 100:.2f}") == "the minimum is $0.20"


def test_a_raise_that_is_too_small_can_be_allowed():
    hand = dealt(100, 100, 100)
    hand.allow(Move(ANN, "raise", 15))
    assert (hand.to_act, hand.to_call(BOB), hand.stacks) == (BOB, 10, [85, 95, 90])


def test_a_killed_hand_is_passed_over():
    hand = dealt(100, 100, 100)
    hand.kill(BOB)
    assert hand.to_act == ANN
    hand.kill(ANN)
    assert (hand.over, hand.live, hand.returned) == (True, [CY], [0, 0, 5])


def test_chips_added_after_the_betting_go_back_uncalled():
    hand = dealt(100, 100, 3)
    hand.act(Move(ANN, "fold"))
    assert (hand.over, hand.returned) == (True, [0, 2, 0])
    hand.allow(Move(BOB, "call", 5))
    assert (hand.pot, hand.returned, hand.stacks) == (6, [0, 7, 0], [100, 97, 0])


def test_an_option_is_read_only_once_it_matters():
    hand = dealt(100, 100, 100)
    hand.act(Move(ANN, "raise", 30))
    assert hand.options_read == set()
    hand.act(Move(BOB, "raise", 50))
    assert hand.options_read == {"min_raise"}
