"""What the replays of stud and of draw share: stand-ins, and a fault among the cards."""

from collections.abc import Sequence

from pokerspec.histories.audit.cards.unseen import is_seen
from pokerspec.histories.audit.findings import Notes, Violation
from pokerspec.histories.audit.replay import Replay
from pokerspec.histories.record import Act, Record
from pokerspec_reference.model import Card, Options


class TracedReplay(Replay):
    """The reference holds stand-ins for the unseen cards, and no verdict may rest on one."""

    def __init__(self, record: Record, options: Options, notes: Notes) -> None:
        assert record.trace
        self.trace = record.trace
        super().__init__(record, options, notes)

    def can_read(self, seat: int, board: Sequence[Card]) -> bool:
        return seat in self.trace.known

    def recorded_boards(self) -> Sequence[Sequence[Card]]:
        return [tuple(filter(is_seen, self.table.board))]

    def _play_each(self, acts: Sequence[Act]) -> None:
        if not (fault := self.trace.fault):
            super()._play_each(acts)
            return
        super()._play_each(acts[: fault.moves])
        if isinstance(fault.error, Violation):
            fault.error.act = fault.moves
        raise fault.error
