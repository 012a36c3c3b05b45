"""What the plain hands showed, taken together."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pokerspec.suite.facts import FACTS
from pokerspec_adapters.wire import Message
from pokerspec_reference.model import GAMES, AnyMove, Table

# Wide enough for a 32-bit float, and far from any share of a chip that a split could leave.
_HAIR = 0.001
# No card has a bearing on these until the showdown, except in stud.
_BETTING = ("to_act", "stacks", "street", "bets", "pot", "call", "raise_to")


class Fork(NamedTuple):
    """The same moves at the same table, with two outcomes. None is a move that was declined."""

    moves: Sequence[AnyMove]
    first: Message | None
    second: Message | None


class Diary:
    """Notes each amount that is a hair off a whole chip, and the first hand that goes two ways."""

    def __init__(self) -> None:
        self.hairs: list[tuple[str, float]] = []  # one for each state that had any
        self.fork: Fork | None = None
        self._outcomes: dict[object, Message | None] = {}

    def rounded(self, state: Message) -> Message:
        """The state without its hairs, which would hide every other mistake."""
        kept = {fact: value for fact, value in state.items() if fact in FACTS}
        facts, hairs = without_hairs(kept)
        self.hairs += hairs[:1]
        return facts

    def note(self, table: Table, moves: Sequence[AnyMove], state: Message | None) -> None:
        outcome = state and {fact: state[fact] for fact in _BETTING if fact in state}
        if state and state["to_act"] is None:
            folded_out = sum(move.action == "fold" for move in moves) == len(table.players) - 1
            outcome = {"to_act": None} | ({"stacks": state["stacks"]} if folded_out else {})
        seated = table.players if GAMES[table.game].is_stud else (p.stack for p in table.players)
        line = table.button, *seated, *moves
        first = self._outcomes.setdefault(line, outcome)
        if not self.fork and _differ(first, outcome):
            self.fork = Fork(tuple(moves), first, outcome)


def without_hairs(state: Mapping[str, Any]) -> tuple[Message, list[tuple[str, float]]]:
    """The state with each amount that is a hair off a whole chip rounded, and those amounts."""
    hairs: list[tuple[str, float]] = []

    def whole(fact: str, value: Any) -> Any:
        if isinstance(value, list):
            return [whole(fact, item) for item in value]
        if isinstance(value, dict) and "amount" in value:
            return value | {"amount": whole(fact, value["amount"])}
        if isinstance(value, float) and 0 < abs(value - round(value)) < _HAIR:
            hairs.append((fact, value))
            return round(value)
        return value

    return {fact: whole(fact, value) for fact, value in state.items()}, hairs


def _differ(one: Message | None, other: Message | None) -> bool:
    if one is None or other is None:
        return one is not other
    return any(one[fact] != other[fact] for fact in one.keys() & other.keys())
