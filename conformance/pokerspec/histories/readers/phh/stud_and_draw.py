"""The `actions` of a PHH hand of stud or draw, in which only the cards tell the streets apart."""

from collections import Counter
from collections.abc import Sequence

from pokerspec.histories.readers.amounts import Cards
from pokerspec.histories.readers.draw import Draws
from pokerspec.histories.readers.phh.actions import Actions, Entry, unknown_action, wager
from pokerspec.histories.record import Act, Action, Mention, Show, Skip
from pokerspec_reference.model import Game

_MOVES: dict[str, Action] = {"f": "fold", "cc": "check-or-call", "pb": "bring-in", "cbr": "raise"}


def follow_cards(
    actions: Sequence[Entry], lines: Sequence[int], count: int, game: Game, places: int
) -> Actions:
    """Sorts the actions into moves, shows and mentions."""
    hand = (_StudActions if game.is_stud else _DrawActions)(game, places)
    for entry, line in zip(actions, lines, strict=True):
        if entry[1] >= count:
            raise Skip("unreadable", f"there is no p{entry[1] + 1}", line=line)
        hand.line = line
        hand.take(entry)
    shows = list(hand.shows.values())
    return Actions(hand.acts, shows, hand.in_order, [()] * count, hand.board, hand.mentions)


class _CardActions:
    """What stud and draw share."""

    def __init__(self, game: Game, places: int) -> None:
        self.game, self.places = game, places
        self.line = self.street = self.wagered_on = 0
        self.acts: list[Act] = []
        self.shows: dict[int, Show] = {}
        self.mentions: list[Mention] = []
        self.board: Cards = ()
        self.in_order = True

    def take(self, entry: Entry) -> None:
        verb, seat, amount, known, listed = entry
        if verb == "dh":
            self.mention(seat, self.street, listed)
        elif verb in _MOVES and (verb != "pb" or self.game.is_stud):
            self.bet(seat, _MOVES[verb], wager(amount, self.places, self.line) if amount else 0)
        elif verb in ("show", "muck"):
            self._show(seat, verb == "muck", known, listed)
        elif verb:
            raise unknown_action(verb, known, self.game, self.line)

    def bet(self, seat: int, action: Action, to: int) -> None:
        if to and self.wagered_on < self.street:
            action, self.wagered_on = "bet", self.street
        self.move(Act(self.line, self.street, seat, action, to))

    def move(self, act: Act) -> None:
        self.acts.append(act)
        self.in_order &= not self.shows  # cards turned up earlier are no part of the showdown

    def mention(self, seat: int, street: int, cards: Cards) -> None:
        self.mentions.append(Mention(self.line, len(self.acts), street, seat, "dealt", cards))

    def _show(self, seat: int, mucked: bool, known: Cards, listed: Cards) -> None:
        self.mentions.append(Mention(self.line, len(self.acts), self.street, seat, "held", listed))
        if len(known) < len(listed):
            self.in_order = False  # the player stays in with cards face down
        else:
            self.shows.setdefault(seat, Show(self.line, seat, mucked))


class _StudActions(_CardActions):
    """After an all-in, several streets are dealt with no betting between them."""

    def __init__(self, game: Game, places: int) -> None:
        super().__init__(game, places)
        self.since_betting = Counter[int]()  # cards, by seat
        self.live: set[int] = set()  # of those whose cards the record deals

    def take(self, entry: Entry) -> None:
        verb, seat, _, _, listed = entry
        if verb == "dh":
            for card in listed:
                self.since_betting[seat] += 1
                self.mention(seat, self._street_of(self.since_betting[seat]), (card,))
            if not self.acts:
                self.live.add(seat)
        elif verb == "db":
            self.board += listed
        else:
            super().take(entry)

    def bet(self, seat: int, action: Action, to: int) -> None:
        if self.board:
            self.street = len(self.game.streets) - 1
        elif counts := [count for s, count in self.since_betting.items() if s in self.live]:
            self.street = self._street_of(min(counts))
            for passed_over in sorted(self.live - self.since_betting.keys()):
                self.mention(passed_over, self.street, ())
        self.since_betting.clear()
        if action == "fold":
            self.live.discard(seat)
        super().bet(seat, action, to)

    def _street_of(self, count: int) -> int:
        """Of a player's card, counted from the last move. One too many stays on the last street."""
        first = self.game.streets[0]
        street = self.street + count if self.acts else max(count - first.down - first.up, 0)
        return min(street, len(self.game.streets) - 1)


class _DrawActions(_CardActions):
    """Replacements come after each discard, or after the last."""

    def __init__(self, game: Game, places: int) -> None:
        super().__init__(game, places)
        self.draws = Draws(game.draws)
        self.waiting: set[int] = set()  # for replacements

    def take(self, entry: Entry) -> None:
        verb, seat, _, _, listed = entry
        if verb != "sd":
            if verb == "dh":
                self.waiting.discard(seat)
            super().take(entry)
            return
        if (street := self.draws.discard(seat, len(listed))) > self.street:
            self._close_the_draw()
        self.street = street
        self.move(Act(self.line, street, seat, "discard", cards=listed))
        if listed:
            self.waiting.add(seat)

    def bet(self, seat: int, action: Action, to: int) -> None:
        if action != "fold":  # which may come in place of a discard
            self._close_the_draw()
        super().bet(seat, action, to)

    def _close_the_draw(self) -> None:
        """PHH lists every deal, so a player who has had none by now got no cards."""
        for seat in sorted(self.waiting):
            self.mention(seat, self.street, ())
        self.waiting.clear()
