"""What the replays of stud and of draw share: stand-ins, and a fault among the cards."""

from collections.abc import Sequence

from pokerspec.histories.audit.cards.unseen import is_seen
from pokerspec.histories.audit.findings import Notes, Violation
from pokerspec.histories.audit.replay import Replay
from pokerspec.histories.record import Act, Record
from pokerspec_reference.model import Card, Options, Refused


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

    def _refused(self, act: Act, refusal: Refused) -> Violation:
        violation = super()._refused(act, refusal)
        counted_in_full = self.wagers.run and self.limits(act.seat)[0] == self.full_raise_over(
            self.bet
        )
        if violation.rule == "fixed-limit/sizes" and counted_in_full:
            violation.rule = "fixed-limit/raise-over-half-a-bet"
        return violation

    def _play_each(self, acts: Sequence[Act]) -> None:
        if not (fault := self.trace.fault):
            super()._play_each(acts)
            return
        super()._play_each(acts[: fault.moves])
        if isinstance(fault.error, Violation):
            fault.error.act = fault.moves
        raise fault.error
