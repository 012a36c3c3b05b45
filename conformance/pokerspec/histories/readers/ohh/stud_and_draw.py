"""The rounds of an Open Hand History of stud or draw.

The specification names these games, but gives them no streets, no bring-in and no discard. So its
words for hold'em are read in their order, and so are the plain words that writers add.
"""

import re
from typing import Literal

from pokerspec.histories.readers.amounts import Cards
from pokerspec.histories.readers.draw import Draws, thrown_cards
from pokerspec.histories.readers.ohh.objects import Object
from pokerspec.histories.readers.ohh.rounds import DEALT, Played, Rounds, played, rounds_of
from pokerspec.histories.readers.stud import first_three
from pokerspec.histories.record import UNSEEN, Act, Mention
from pokerspec_reference.model import Game

_BRING_IN, _DISCARD = "Bring In", "Discard"
_IN_STUD = {
    **dict.fromkeys(("bringin", "bringsin", "postbringin"), _BRING_IN),
    **dict.fromkeys(("postsb", "postbb", "postextrablind"), _BRING_IN),
    **dict.fromkeys(("complete", "completes"), "Raise"),
}
_IN_DRAW = dict.fromkeys(("discard", "discards", "discardcards", "discardscards"), _DISCARD)
_IN_DRAW |= dict.fromkeys(("standpat", "standspat"), "Stand Pat")
_FIRST = "preflop", "predraw"
_NEXT = "flop", "turn", "river", "draw", "postdraw"
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth"}
_ORDINALS |= {"6th": "sixth", "7th": "seventh"}


def rounds_for(game: Game) -> type[Rounds]:
    return Rounds if game.deals_once else _StudRounds if game.is_stud else _DrawRounds


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


class _CardRounds(Rounds):
    """Cards come and go, so each mention of them is kept."""

    def _steps(self, hand: Object, text: str, line: int) -> tuple[list[Played], list[Cards]]:
        words = _IN_STUD if self.game.is_stud else _IN_DRAW
        steps: list[Played] = []
        street, board, was_bet = -1, Cards(), True
        for round_, listed in rounds_of(hand, text, line):
            if (number := self._street(round_.text("street"), street, was_bet)) != street:
                street, was_bet = number, False
            if dealt := round_.cards():
                if not self.game.is_stud or street < len(self.game.streets) - 1 or dealt[1:]:
                    raise ValueError(f"{self.game.title} has no board")
                board = dealt
            for action, at in listed:
                kind = action["action"] = words.get(_plain(name := action.text("action")), name)
                was_bet |= kind in ("Fold", "Check", "Call", "Bet", "Raise", "Post BB")
                if kind in (_BRING_IN, _DISCARD, "Stand Pat") and kind in words.values():
                    amount = action.amount("amount") if kind == _BRING_IN else "0"
                    steps.append((at, street, action.text("player_id"), amount, action))
                elif step := played(action, at, street):
                    steps.append(step)
        return steps, [board]

    def _street(self, name: str, last: int, was_bet: bool) -> int:
        plain = _plain(name).removesuffix("street")
        plain = _ORDINALS.get(plain[:3], plain[:3]) + plain[3:]
        named = list(map(_plain, self.game.street_names))
        if plain in named:
            return named.index(plain)
        if plain in (*_FIRST, "showdown"):
            return max(last, 0)
        if plain not in _NEXT:
            raise ValueError(f"{name[:40]!r} is not a street")
        # A draw may have a round of its own, before that of its betting.
        if (street := last + (was_bet or self.game.is_stud)) == len(named):
            raise ValueError("there are too many rounds")
        return street

    def _mention(
        self, line: int, street: int, seat: int, kind: Literal["dealt", "held"], cards: Cards
    ) -> None:
        self.mentions.append(Mention(line, len(self.acts), street, seat, kind, cards))


class _StudRounds(_CardRounds):
    def _take(self, line: int, street: int, seat: int, amount: int, action: Object) -> None:
        if action["action"] != _BRING_IN:
            super()._take(line, street, seat, amount, action)
            return
        self.bets[street][seat] += amount
        self.acts.append(Act(line, street, seat, "bring-in", 0, amount, action.flag("is_allin")))

    def _see(self, line: int, street: int, seat: int, action: Object) -> None:
        cards = action.cards_in_place()
        dealt = [seen for seen in self.mentions if (seen.seat, seen.kind) == (seat, "dealt")]
        if action["action"] != DEALT:
            self._mention(line, street, seat, "held", cards)
        elif not street:
            # The up card may have an action of its own, before or after the two beneath it.
            earlier, cards = dealt[-1].cards if dealt else (UNSEEN,) * 3, first_three(cards)
            if len(earlier) == 3 == len(cards) and all(
                UNSEEN in p for p in zip(earlier, cards, strict=True)
            ):
                cards = tuple(b if a == UNSEEN else a for a, b in zip(earlier, cards, strict=True))
                self.mentions = [seen for seen in self.mentions if seen not in dealt[-1:]]
            self._mention(line, street, seat, "dealt", cards)
        elif cards[1:] and any(cards[0] in seen.cards for seen in dealt):  # all the cards so far
            self._mention(line, street, seat, "dealt", cards[-1:])
            self._mention(line, street, seat, "held", cards[:-1])
        else:
            self._mention(line, street, seat, "dealt", cards)


class _DrawRounds(_CardRounds):
    def __init__(self, hand: Object, game: Game, cap: str, text: str, line: int) -> None:
        self._draws = Draws(game.draws)
        super().__init__(hand, game, cap, text, line)

    def _take(self, line: int, street: int, seat: int, amount: int, action: Object) -> None:
        kind = action["action"]
        self._draws.begin(street)
        if kind not in (_DISCARD, "Stand Pat"):
            super()._take(line, self._draws.street, seat, amount, action)
            return
        named = action.cards_in_place() if kind == _DISCARD else ()
        count = len(named) or (action.integer("amount", "0") if kind == _DISCARD else 0)
        if count > len(self.game.deck):
            raise ValueError(f"a discard of {count} cards")
        street = self._draws.discard(seat, count)
        self.acts.append(Act(line, street, seat, "discard", cards=thrown_cards(count, named)))

    def _see(self, line: int, street: int, seat: int, action: Object) -> None:
        cards, size = action.cards_in_place(), self.game.hole_cards
        kind = self._draws.kind_of_deal(seat, cards, size) if action["action"] == DEALT else "held"
        self._mention(line, street, seat, kind, cards)
