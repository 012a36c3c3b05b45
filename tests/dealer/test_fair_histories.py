"""Random hands of the fair variants, on a small scale. docs/proof.md has the full figure."""

from collections import Counter

import pytest

from tests.dealer.fair_histories import IN_A_HISTORY, accusations
from tests.dealer.recording import TITLES


@pytest.mark.parametrize("choice", IN_A_HISTORY)
def test_no_random_hand_is_accused(choice):
    counts = Counter()
    assert list(accusations(choice, 10, counts)) == []
    assert counts["audited"] >= 5


@pytest.mark.parametrize("game", TITLES)
def test_every_game_is_read_and_imported(game):
    counts, choice = Counter(), "stud, draw and Courchevel are raked from the first round"
    assert list(accusations(choice, 8, counts, game)) == []
    assert counts["imported"] >= 3
