"""Follows each card of a stud or draw hand, through a record that leaves most of them unseen."""

from pokerspec.histories.audit.cards.draw import trace_draw
from pokerspec.histories.audit.cards.stud import trace_stud
from pokerspec.histories.record import Record
from pokerspec_reference.model import GAMES


def traced(record: Record) -> Record:
    """The record with each seat's cards in the order dealt, as the reference takes them."""
    game = GAMES[record.table.game]
    if game.deals_once or record.trace:
        return record
    return trace_stud(record) if game.is_stud else trace_draw(record)
