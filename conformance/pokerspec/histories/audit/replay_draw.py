"""Replays a hand of a draw game: the order of the discards, and how many they are."""

from typing import ClassVar

from pokerspec.dealer.doubts import LIMPING
from pokerspec.dealer.unsettled import open_at_turn
from pokerspec.histories.audit.findings import Violation
from pokerspec.histories.audit.replay_traced import TracedReplay
from pokerspec.histories.record import Act
from pokerspec_reference.model import Discard, Move, Refused

_NO_DRAWS = "the draws that the record does not give"


class DrawReplay(TracedReplay):
    own_rules: ClassVar = {
        "fixed-limit/sizes": "draw/limit-sizes",
        "action/first-after-flop": "draw/first-after-a-draw",
        "heads-up/button-last-after-flop": "draw/first-after-a-draw",
        "showdown/checked-river": "draw/order-of-showing",
        "showdown/last-aggressor-first": "draw/order-of-showing",
    }

    def is_in_turn(self, act: Act) -> bool:
        street = self.discarding if act.action == "discard" else not self.discarding and self.street
        return act.seat == self.to_act and self.game.streets[act.street] is street

    def is_needless(self, act: Act) -> bool:
        """Whether this is a turn for the last player with chips, while the draws go on."""
        if not self.discarding or act.action in ("fold", "discard"):
            return False
        return [seat for seat in self.live if self.behind(seat)] == [act.seat]

    def _play(self, act: Act) -> None:
        self._pass_omitted_draws(act)
        if act.action == "discard":
            self._draw(act)
        elif not self.discarding:
            super()._play(act)
        elif act.seat not in self.live:
            self._out_of_turn(act)
        elif act.action == "fold" and self._may_fold(act):
            self.kill(act.seat)
            self.killed = True
        elif self.is_needless(act):
            self._needless_turn(act)
        elif act.street < self.game.streets.index(self.discarding):
            cause = f"the round has closed, and {self._due()} has yet to draw"
            raise self._violation("action/round-closes", act, cause)
        else:
            raise self._violation("draw/between-rounds", act, f"{self._due()} has yet to draw")

    def _may_fold(self, act: Act) -> bool:
        """In place of a discard, which no book settles; for being absent; or on a needless turn."""
        if act.seat == self.to_act:
            return True
        if not self.behind(act.seat):
            return act.seat in self.record.absent
        alone = sum(bool(self.behind(seat)) for seat in self.live) == 1
        return alone and not act.street and act.seat not in self.acted

    def _draw(self, act: Act) -> None:
        seat = act.seat
        self.notes.rules.update(("draw/in-turn", "draw/how-many", "draw/replacements"))
        if seat not in self.live:
            raise self._violation("draw/in-turn", act, "that player has folded")
        if self.over:
            rule = "draw/rounds" if self.live[1:] else "draw/no-draw-after-folds"
            raise self._violation(rule, act, "the hand has no more draws")
        if not self.discarding:
            assert self.to_act is not None
            self._stop_if_all_in_unseen(self.to_act, act)
            raise self._violation("draw/between-rounds", act, f"it is {self._due()}'s turn to bet")
        if not self.is_in_turn(act):
            raise self._violation(self._missed_draw(), act, f"it is {self._due()}'s turn to draw")
        if len(act.cards) > self.game.hole_cards:
            raise self._violation("draw/how-many", act, f"a hand has {self.game.hole_cards}")
        try:
            self.act(Discard(seat, act.cards))
        except Refused as refusal:
            if strange := next((card for card in act.cards if card not in self.down[seat]), None):
                raise self._violation("draw/held-cards", act, f"does not hold {strange}") from None
            raise self._refused(act, refusal) from None

    def _fold_check_or_call(self, act: Act) -> None:
        limps = act.action in ("call", "check-or-call") and self.must_raise_or_fold(act.seat)
        if limps and act.adds in (None, self.to_call(act.seat)) and open_at_turn(self, LIMPING):
            self.allow(Move(act.seat, "call"))
        else:
            super()._fold_check_or_call(act)

    def _pass_omitted_draws(self, coming: Act | None) -> None:
        """In a format that need not list them, each draw that is not listed is passed over."""
        while self.record.may_omit_draws and self.discarding and not self._draw_is_listed():
            if coming and coming.street < self.game.streets.index(self.discarding):
                return
            lists_some = any(act.action == "discard" for act in self.record.acts)
            if coming and lists_some and (coming.seat, coming.action) == (self.to_act, "fold"):
                return
            assert self.to_act is not None
            self.notes.unchecked.add(_NO_DRAWS)
            self.act(Discard(self.to_act))

    def _check_the_end(self) -> None:
        self._pass_omitted_draws(None)
        super()._check_the_end()

    def _left_open(self) -> None:
        if not (self.discarding and self.record.finished):
            super()._left_open()
            return
        cause = f"the hand ends, but {self._due()} has yet to draw"
        raise Violation(self._missed_draw(), self.record.end_line, cause)

    def _missed_draw(self) -> str:
        """The rule that is broken if the player who is to draw is passed over."""
        is_all_in = self.to_act is not None and not self.behind(self.to_act)
        return (
            "draw/all-in-players-draw"
            if is_all_in and not self._draw_is_listed()
            else "draw/in-turn"
        )

    def _draw_is_listed(self) -> bool:
        """Whether the record has the draw that is due, in turn or not."""
        return any(act.action == "discard" and self.is_in_turn(act) for act in self.record.acts)

    def _due(self) -> str:
        assert self.to_act is not None
        return self.table.players[self.to_act].name
