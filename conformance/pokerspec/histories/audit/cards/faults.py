"""What can be wrong with the cards of a stud or draw hand."""

from collections.abc import Iterable

from pokerspec.histories.audit.findings import Violation
from pokerspec.histories.record import CardFault, Mention, Record, Skip


def fault_at(record: Record, seen: Mention, rule: str, does: str) -> CardFault:
    name = record.table.players[seen.seat].name
    return CardFault(seen.moves, Violation(rule, seen.line, f"{name} {does}"))


def never_dealt(record: Record, seen: Mention, card: str) -> CardFault:
    """The record contradicts itself, so either part of it may be wrong."""
    cause = f"{record.table.players[seen.seat].name} has {card}, which is not among the cards dealt"
    return CardFault(seen.moves, Skip("impossible cards", cause, record.hand, seen.line))


def earliest(faults: Iterable[CardFault]) -> CardFault | None:
    """At one moment, a broken rule explains the impossible cards that come of it."""
    return min(faults, key=lambda f: (f.moves, isinstance(f.error, Skip)), default=None)
