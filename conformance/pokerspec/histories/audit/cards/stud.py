"""Puts the cards of a stud hand in their places: two down, four up and one down."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pokerspec.base.text import count
from pokerspec.histories.audit.cards.faults import earliest, fault_at, never_dealt
from pokerspec.histories.audit.cards.unseen import is_seen, stand_in
from pokerspec.histories.record import UNSEEN, CardFault, Mention, Record, Trace
from pokerspec_reference.model import GAMES, Card, Game

DOOR = 2  # the place of the first up card
_DOWN, _UP = (0, 1, 6), (2, 3, 4, 5)


def trace_stud(record: Record) -> Record:
    table, game = record.table, GAMES[record.table.game]
    players, known, faults = [], set(), []
    for seat, player in enumerate(table.players):
        hand = _StudCards(record, game, [seen for seen in record.mentions if seen.seat == seat])
        faults += [*hand.deal(), *hand.reveal()]
        players.append(player._replace(cards=hand.laid_out(seat)))
        if len(hand.named()) + len(table.board) == game.hole_cards:
            known.add(seat)
    # The reference is never to look for a community card in the stub.
    table = table._replace(players=tuple(players), board=table.board or (stand_in(-1, 0),))
    return replace(record, table=table, trace=Trace(frozenset(known), earliest(faults)))


def up_cards_seen(record: Record, seat: int, street: int) -> bool:
    """Whether the record says which cards the player has face up on this street."""
    dealt = (seen for seen in record.mentions if (seen.seat, seen.kind) == (seat, "dealt"))
    up = {card for seen in dealt for card in seen.cards if is_seen(card)}
    return up.issuperset(record.table.players[seat].cards[DOOR : DOOR + min(street + 1, len(_UP))])


class _StudCards:
    """One player's cards. Those that are only shown may be in any order, so they have no place."""

    def __init__(self, record: Record, game: Game, mentions: Sequence[Mention]) -> None:
        self.record, self.game, self.mentions = record, game, mentions
        self.places = [UNSEEN] * (game.hole_cards - len(record.table.board))
        self.loose: list[Card] = []

    def named(self) -> list[Card]:
        return [*filter(is_seen, self.places), *self.loose]

    def deal(self) -> Iterator[CardFault]:
        record, start = self.record, 0
        for number, street in enumerate(self.game.streets):
            due = street.down + street.up
            deals = [s for s in self.mentions if (s.kind, s.street) == ("dealt", number)]
            cards = [card for seen in deals for card in seen.cards]
            if cards and start == len(self.places):
                does = "is dealt a last card as well as the community card"
                yield fault_at(record, deals[0], "stud/community-card", does)
            elif deals and len(cards) != due and (len(cards) > due or self._goes_on(deals[-1])):
                does = f"is dealt {count(len(cards), 'card')} on {street.title}, not {due}"
                yield fault_at(record, deals[-1], "stud/deal" if cards else "stud/live-hands", does)
            elif deals and self._goes_on(deals[0]) and record.acts[deals[0].moves].street < number:
                does = f"is dealt a card for {street.title} before the betting has closed"
                yield fault_at(record, deals[0], "stud/deal", does)
            elif cards:
                self.places[start : start + len(cards)] = cards
            start += due

    def _goes_on(self, seen: Mention) -> bool:
        return seen.moves < len(self.record.acts)

    def reveal(self) -> Iterator[CardFault]:
        board = self.record.table.board
        for seen in self.mentions:
            if seen.kind == "dealt":
                continue
            own = Counter(card for card in seen.cards if is_seen(card) and card not in board)
            for card in (own - Counter(self.named())).elements():
                room = self.places[DOOR : DOOR + seen.street] if seen.kind == "up" else self.places
                if UNSEEN not in room or len(self.named()) == len(self.places):
                    yield never_dealt(self.record, seen, card)
                    return
                self.loose.append(card)

    def laid_out(self, seat: int) -> tuple[Card, ...]:
        """All seven. An unseen door card brings nothing in, and an unseen fourth card pairs it."""
        cards, loose = self.places + [UNSEEN] * len(self.record.table.board), iter(self.loose)
        for place in (*_DOWN, *_UP):
            if place < len(self.places) and cards[place] == UNSEEN:
                cards[place] = next(loose, UNSEEN)
        pair = next(filter(is_seen, cards[DOOR : DOOR + 2]), "Ac" if self.game.is_lowball else "As")
        return tuple(
            stand_in(seat, place, pair) if card == UNSEEN else card
            for place, card in enumerate(cards)
        )
