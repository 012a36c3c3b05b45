"""What the audit does to save time changes none of its answers."""

import pytest

from pokerspec.histories.audit.cards import traced
from pokerspec.histories.audit.trial import try_record
from pokerspec.histories.files import Piece, read_piece, records
from pokerspec.histories.readers import reader
from pokerspec.histories.record import Record
from pokerspec.histories.splitting import split
from pokerspec.suite import catalog
from tests.audit.test_showdown import BETTOR, BIG_BLIND, CHECKED_DOWN
from tests.support import ROOT

HANDS = ROOT / "tests" / "audit" / "hands"


def test_an_option_that_a_hand_does_not_read_changes_nothing():
    usual = {name: next(iter(option.values)) for name, option in catalog.options().items()}
    hands = [traced(hand) for _, hand in records([HANDS]) if isinstance(hand, Record)]
    hands.extend(read_piece(Piece("phh", 1, CHECKED_DOWN.format(BIG_BLIND, BETTOR))))
    decisive = set()
    for hand in hands:
        fault, notes = try_record(hand, usual)
        for name, values in catalog.every_value().items():
            for value in values[1:]:
                if repr(try_record(hand, usual | {name: value})[0]) != repr(fault):
                    assert name in notes.options
                    decisive.add(name)
    assert "checked_river" in decisive


@pytest.mark.parametrize(
    ("name", "file", "odd"),
    [
        ("phh", "several.phhs", "\n\t [7]\n[8] # x\n[_own]\nx = [\n[1],\n]\n[9]"),
        ("pokerstars", "pokerstars-cash.txt", "#1: cutPokerStars Hand #2: Poker Hand #3: X"),
    ],
)
def test_a_cue_misses_no_start(name, file, odd):
    text, form = (HANDS / file).read_text(encoding="utf-8") + odd, reader(name)
    pieces = list(split([text], form.START))
    assert len(pieces) >= 3
    assert list(split([text], form.START, form.CUE)) == pieces
