"""Follows each hand of a draw game through its discards and replacements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations

from pokerspec.base.text import count
from pokerspec.histories.audit.cards.faults import earliest, fault_at, never_dealt
from pokerspec.histories.audit.cards.unseen import is_seen, stand_in
from pokerspec.histories.record import UNSEEN, CardFault, Mention, Record, Trace
from pokerspec_reference.model import GAMES, Card

_NEVER = 99  # a draw that does not come


def trace_draw(record: Record) -> Record:
    table, acts = record.table, list(record.acts)
    hands = [_DrawCards(record, seat) for seat in range(len(table.players))]
    fault = earliest([fault for hand in hands for fault in hand.follow()])
    for hand in hands:
        for index, thrown in hand.thrown.items():
            acts[index] = acts[index]._replace(cards=tuple(slot.card for slot in thrown))
    players = tuple(
        player._replace(cards=tuple(slot.card for slot in hand.dealt))
        for player, hand in zip(table.players, hands, strict=True)
    )
    known = frozenset(hand.seat for hand in hands if all(slot.is_sure for slot in hand.held))
    trace = Trace(known, fault, _may_return(hands, first_reshuffle(record)))
    return replace(record, table=table._replace(players=players), acts=acts, trace=trace)


def first_reshuffle(record: Record) -> int:
    """The first draw in which the stub may run short, with a burn for each and one card kept."""
    game = GAMES[record.table.game]
    needed = [len(record.table.players) * game.hole_cards + 1, *[1] * game.draws]
    for act in record.acts:
        needed[act.street] += len(act.cards)
    short = (draw for draw, cards in enumerate(accumulate(needed)) if cards > len(game.deck))
    return min(max(next(short, _NEVER), 1), record.reshuffled_on or _NEVER)


@dataclass(eq=False)
class _Slot:
    """One card as it was dealt. It has a stand-in until the record names it."""

    card: Card
    dealt_by: int = 0  # the latest draw in which it may have come
    gone_by: int = _NEVER  # the earliest draw in which it may have been among the discards

    @property
    def is_sure(self) -> bool:
        return is_seen(self.card) and self.gone_by == _NEVER


def _may_return(hands: Sequence["_DrawCards"], reshuffle: int) -> frozenset[Card]:
    """The cards that are dealt again only after a reshuffle, and after they were given up."""
    slots = [slot for hand in hands for slot in hand.dealt] if reshuffle < _NEVER else []
    twins = [pair for pair in combinations(slots, 2) if pair[0].card == pair[1].card]
    return frozenset(one.card for one, _ in twins) - {
        one.card
        for one, other in twins
        if other.dealt_by < max(reshuffle, one.gone_by)
        and one.dealt_by < max(reshuffle, other.gone_by)
    }


class _DrawCards:
    """One player's cards. `thrown` has those of each discard, by the index of its move."""

    def __init__(self, record: Record, seat: int) -> None:
        self.record, self.seat = record, seat
        self.game = GAMES[record.table.game]
        own = {index: act for index, act in enumerate(record.acts) if act.seat == seat}
        self.discards = {index: act for index, act in own.items() if act.action == "discard"}
        self.fold = next((act for act in own.values() if act.action == "fold"), None)
        self.mentions = [seen for seen in record.mentions if seen.seat == seat]
        self.dealt: list[_Slot] = []
        self.held: list[_Slot] = []
        self.thrown: dict[int, list[_Slot]] = {}
        draws = self.fold.street if self.fold else self.game.draws
        if record.may_omit_draws and len(self.discards) < draws:
            # Nothing then links the first cards to the last.
            shown = [seen for seen in self.mentions if seen.kind == "held"]
            self.mentions = [seen for seen in shown if seen.moves == len(record.acts)]
            self.discards = {
                index: act._replace(cards=(UNSEEN,) * len(act.cards))
                for index, act in self.discards.items()
            }

    def follow(self) -> Iterator[CardFault]:
        """From the deal to the first discard, from that to the next, and so on."""
        starts = [-1, *self.discards]
        draw = 0
        for start, end in zip(starts, [*starts[1:], len(self.record.acts)], strict=True):
            due = self.game.hole_cards
            if act := self.discards.get(start):
                due = self._discard(start, act.street)
                draw = act.street if due else draw
            mentions = [seen for seen in self.mentions if start < seen.moves <= end]
            yield from self._deal([seen for seen in mentions if seen.kind == "dealt"], due, draw)
            for seen in mentions:
                if seen.kind == "held":
                    yield from self._reveal(seen)
        if self.fold:
            for slot in self.held:
                slot.gone_by = min(slot.gone_by, self.fold.street)

    def _deal(self, deals: Sequence[Mention], due: int, draw: int) -> Iterator[CardFault]:
        cards = [card for seen in deals for card in seen.cards]
        goes_on = deals and (
            deals[-1].moves < len(self.record.acts) or not self.record.may_be_partial
        )
        if len(cards) > due or (len(cards) < due and goes_on):
            got = count(len(cards), "card")
            if self.dealt:
                rule, does = "draw/replacements", f"discards {count(due, 'card')}, but draws {got}"
            else:
                rule, does = "draw/deal", f"is dealt {got}, not {due}"
            yield fault_at(self.record, deals[-1], rule, does)
        for card in (cards + [UNSEEN] * due)[:due]:
            named = card if is_seen(card) else stand_in(self.seat, len(self.dealt))
            self.dealt.append(_Slot(named, draw))
            self.held.append(self.dealt[-1])

    def _reveal(self, seen: Mention) -> Iterator[CardFault]:
        size = self.game.hole_cards
        if len(seen.cards) > size:
            rule = "draw/replacements" if self.thrown else "draw/deal"
            yield fault_at(self.record, seen, rule, f"holds {len(seen.cards)} cards, not {size}")
            return
        for slot in self._find(seen.cards):
            if slot in self.held:
                slot.gone_by = _NEVER
            elif any(old.card == slot.card for old in self.dealt if old not in self.held):
                does = f"still holds {slot.card}, which was discarded"
                yield fault_at(self.record, seen, "draw/last-hand-plays", does)
            else:
                yield never_dealt(self.record, seen, slot.card)

    def _find(self, cards: Sequence[Card]) -> list[_Slot]:
        """The named cards. One that is new takes an unseen card's place, if any is left."""
        found: list[_Slot] = []
        for card in filter(is_seen, cards):
            free = [slot for slot in self.held if slot not in found]
            unseen = [slot for slot in free if not is_seen(slot.card)]
            if not (slot := next((slot for slot in free if slot.card == card), None)):
                slot = unseen[-1] if unseen else _Slot(card)
                slot.card, slot.dealt_by = card, self.dealt[-1].dealt_by
            found.append(slot)
        return found

    def _discard(self, index: int, draw: int) -> int:
        """Returns how many cards leave the hand. One that is not in it is for the replay to refuse.

        Those that are not named are taken to be the ones that fit the rest of the record best.
        """
        cards = self.discards[index].cards
        thrown = self._find(cards)
        for slot in thrown:
            slot.gone_by = draw
        rest = [slot for slot in self.held if slot not in thrown]
        if unnamed := len(cards) - len(thrown):
            rest.sort(key=lambda slot: self._is_needed(slot.card, index))
            for slot in rest:
                slot.gone_by = min(slot.gone_by, draw)
            extra = (_Slot(stand_in(self.seat, -number)) for number in range(1, unnamed + 1))
            thrown += [*rest, *extra][:unnamed]
        self.thrown[index], before = thrown, len(self.held)
        self.held = [slot for slot in self.held if slot not in thrown]
        return before - len(self.held)

    def _is_needed(self, card: Card, index: int) -> int:
        """0 for a card that is never seen again, 1 for an unseen one, 2 for one that is kept."""
        if not is_seen(card):
            return 1
        later = [(s.moves, s.kind == "held") for s in self.mentions if card in s.cards]
        later += [(at + 1, True) for at, act in self.discards.items() if card in act.cards]
        return 2 * min((when for when in later if when[0] > index), default=(0, False))[1]
