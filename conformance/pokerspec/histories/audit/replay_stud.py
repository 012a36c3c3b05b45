"""Replays a hand of stud: the bring-in, the lead on each street, and the last card."""

from typing import ClassVar

from pokerspec.dealer.unsettled import open_at_turn
from pokerspec.histories.audit.cards.stud import up_cards_seen
from pokerspec.histories.audit.findings import Notes, Violation
from pokerspec.histories.audit.lead import lead_rule, possible_leaders, why_first
from pokerspec.histories.audit.replay_traced import TracedReplay
from pokerspec.histories.record import Act, Record
from pokerspec_reference.model import Move, Options, Refused

_UNSEEN_BOARDS = "the bring-in or the lead, as not every up card is known"


class StudReplay(TracedReplay):
    short_forced_bet = "bring-in/short-bring-in"
    own_rules: ClassVar = {
        "fixed-limit/sizes": "stud/limits",
        "showdown/checked-river": "stud/checked-showdown",
        "showdown/last-aggressor-first": "stud/last-bettor-shows-first",
        "hi-lo/split": "stud/hi-lo-split",
    }

    def __init__(self, record: Record, options: Options, notes: Notes) -> None:
        super().__init__(record, options, notes)
        self._last_card_is_checked = False
        notes.rules.discard("action/first-preflop")
        notes.rules.add("bring-in/antes")
        if record.antes_are_dead:
            self.make_antes_dead()

    def unseen_boards(self) -> list[int]:
        """The live seats that have an up card which the record does not give."""
        street = self.game.streets.index(self.street)
        return [seat for seat in self.live if not up_cards_seen(self.record, seat, street)]

    def has_cards_to_come(self) -> bool:
        """A record that deals no cards at all is taken to have dealt them."""
        dealt = [seen.street for seen in self.record.mentions if seen.kind == "dealt"]
        is_dealt = self.on_last_street or self.recorded_boards()[0] or not dealt
        return len(self.live) > 1 and not is_dealt and max(dealt) < len(self.game.streets) - 1

    def _play(self, act: Act) -> None:
        if self._is_unopened() and self.game.streets[act.street] is self.street:
            self._open_the_round(act)
        if not self.is_in_turn(act):
            self._out_of_turn(act)
        elif self.bring_in_due and self._pays_the_bring_in(act):
            self._bring_in(act)
        else:
            super()._play(act)

    def _is_unopened(self) -> bool:
        """A bring-in that is to have an option does not count as having acted."""
        return not (self.over or self.acted or any(self.bets))

    def _open_the_round(self, act: Act) -> None:
        """Where the record leaves a choice of first player, its own stands."""
        if self.on_last_street:
            self._check_last_card()
        unseen = self.unseen_boards()
        if unseen:
            self.notes.unchecked.add(_UNSEEN_BOARDS)
        else:
            self.notes.rules.add(lead_rule(self))
        usual = self.opening.after + 1
        # An all-in player's card is tried first, as it leaves the next player free to fold.
        leaders = possible_leaders(self, unseen, not self.record.first_seat_is_known)
        for seat in sorted(leaders, key=lambda seat: seat == act.seat):
            self.open_from(seat)
            if self.to_act == act.seat:
                return
        self.open_from(usual)

    def _not_first(self, act: Act, name: str) -> Violation:
        if not self._is_unopened():
            return self._violation("action/clockwise", act, f"it is {name}'s turn")
        rule, cause = why_first(self, act.seat, self.unseen_boards())
        return self._violation(rule, act, cause)

    def _pays_the_bring_in(self, act: Act) -> bool:
        """Records also call it a call or, if it is all that the player has, a bet."""
        if act.to:
            return act.to == self.stacks[act.seat] <= self.bet
        return act.action in ("bring-in", "call", "check-or-call")

    def _bring_in(self, act: Act) -> None:
        seat, owed = act.seat, self.to_call(act.seat)
        self.notes.rules.add("bring-in/forced")
        if act.adds not in (None, owed):
            if (act.adds or 0) < owed and open_at_turn(self, ["short-blind-call"]):
                self._call_of_another_amount(act, owed)
                return
            cause = f"the bring-in is {self.record.money(owed)}"
            raise self._violation("bring-in/forced", act, cause)
        if act.all_in:
            self._check_all_in(act, owed)
        self.act(Move(seat, "bring-in"))
        if self.on_first_street and not self.over and self._takes_an_option(act):
            self.give_option(seat)

    def _takes_an_option(self, bring_in: Act) -> bool:
        """Whether the player acts again though nobody has completed, which no book settles."""
        others = (act for act in self.record.acts if act is not bring_in and not act.street)
        again = next((act for act in others if act.to or act.seat == bring_in.seat), None)
        return again is not None and again.seat == bring_in.seat

    def _note_wager(self, act: Act) -> None:
        super()._note_wager(act)
        if rule := self._open_pair_rule():
            self.notes.rules.add(rule)

    def _refused(self, act: Act, refusal: Refused) -> Violation:
        violation = super()._refused(act, refusal)
        if violation.rule == "fixed-limit/sizes" and (rule := self._open_pair_rule()):
            assert self.table.limits
            if self.limits(act.seat)[0] < act.to <= self.bet + self.table.limits[1]:
                violation.rule = rule
        return violation

    def _open_pair_rule(self) -> str | None:
        """The rule on a pair that shows on fourth street, if one is seen to."""
        if self.street is not self.game.streets[1]:
            return None
        seen = set(self.live).difference(self.unseen_boards())
        if all(self.up[seat][0][0] != self.up[seat][1][0] for seat in seen):
            return None
        return "stud/open-pair" if self.street.open_pair else "stud/open-pair-in-low-games"

    def _check_the_end(self) -> None:
        if self.over and (self.on_last_street or len(self.live) > 1):
            self._check_last_card()
        for seen in self.record.mentions:
            has_folded = seen.seat not in self.live
            if seen.kind == "dealt" and has_folded and seen.street + 3 > len(self.dealt[seen.seat]):
                name, street = self.table.players[seen.seat].name, self.game.streets[seen.street]
                cause = f"{name} is dealt a card on {street.title}, but has folded"
                raise Violation("stud/live-hands", seen.line, cause)
        super()._check_the_end()

    def _check_last_card(self) -> None:
        """It is shared only if the deck runs out, and must be if the cards cannot go round."""
        if self._last_card_is_checked:
            return
        self._last_card_is_checked = True
        record, board, last = self.record, self.recorded_boards()[0], len(self.game.streets) - 1
        left = len(self.game.deck) - sum(
            len(cards[: self.game.hole_cards - 1]) for cards in self.dealt
        )
        stub = f"{left} cards are left for {len(self.dealt_to)} hands"
        line = next((act.line for act in record.acts if act.street == last), record.end_line)
        if self.community:
            self.notes.rules.add("stud/community-card")
        if board and not self.community:
            # With under five to spare, it lasts only if the burn cards go back in.
            rule = "stud/short-stub" if left < len(self.dealt_to) + 5 else "stud/deck-lasts"
            raise Violation(rule, line, f"{board[0]} is a community card, but {stub}")
        if self.community and not board:
            if left >= len(self.dealt_to):
                self.deal_round()
            elif self.trace.known or any(
                s.street == last and s.kind == "dealt" for s in record.mentions
            ):
                raise Violation(
                    "stud/community-card", line, f"there is no community card, but {stub}"
                )
