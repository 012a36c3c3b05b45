"""Writes one hand of stud or draw in each format, from a shorthand. It knows no rule.

In `play` a slash ends a street. A move is "Ann in" (the bring-in), "Ann 20" (to that total),
"Ann calls", "Ann checks", "Ann folds", "Ann pat", or "Ann Kd 9c > 3s 2h" for a draw.
"""

import json
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pokerspec.histories.audit.check import Auditor
from pokerspec.histories.files import Piece, read_piece
from pokerspec.histories.record import Record, Skip
from pokerspec.suite.deal import NAMES
from pokerspec.suite.venues import load_venue
from pokerspec_reference.model import GAMES
from tests.dealer.recording import TITLES

PHH = {"stud": "F7S", "stud-hi-lo": "F7S/8", "razz": "FR", "badugi": "FB"}
PHH |= {"deuce-to-seven-triple-draw": "F2L3D"}
OHH = {"stud": "Stud", "stud-hi-lo": "StudHiLo", "razz": "Razz"}
ANTE, BRING_IN, BETS = 1, 3, (10, 20)


class Written(NamedTuple):
    """Fixed limit, 10/20. In draw games the last player has the button, and there are 3 or more.

    `cards` are as dealt, with commas between the players; "??" is unseen. `shown` are the hands
    at the showdown, by name.
    """

    game: str
    cards: str
    play: str
    won: dict
    shown: dict | None = None
    stacks: tuple = ()
    board: str = ""

    def changed(self, old, new, **fields):
        assert self.play.count(old) == 1
        return self._replace(play=self.play.replace(old, new), **fields)


class Event(NamedTuple):
    kind: str
    seat: int = 0
    chips: int = 0  # that it adds; for a street, its number
    to: int = 0
    cards: tuple = ()
    all_in: bool = False


def stacks_of(hand):
    return list(hand.stacks or [200] * len(hand.cards.split(",")))


def events(hand):
    is_stud, held = GAMES[hand.game].is_stud, [cards.split() for cards in hand.cards.split(",")]
    stacks, bets, live = stacks_of(hand), [0] * len(held), list(range(len(held)))

    def pay(kind, seat, total):
        chips = min(total - bets[seat], stacks[seat])
        stacks[seat] -= chips
        bets[seat] += 0 if kind == "ante" else chips
        return Event(kind, seat, chips, bets[seat], all_in=not stacks[seat])

    if is_stud:
        yield from [pay("ante", seat, ANTE) for seat in live]
    else:
        yield from (pay("small", 0, BETS[0] // 2), pay("big", 1, BETS[0]))
    for street, moves in enumerate(hand.play.split("/")):
        yield Event("street", chips=street, cards=tuple(hand.board.split()) * (street == 4))
        price = 0 if street else BRING_IN if is_stud else BETS[0]
        for seat in live:
            cards = held[seat][street + 2 if street else 0 : street + 3] if is_stud else held[seat]
            if cards and (is_stud or not street):
                yield Event("dealt", seat, cards=tuple(cards))
        for name, *words in filter(None, map(str.split, moves.split(","))):
            seat, does = NAMES.index(name), words[0]
            if does.isdigit():
                yield pay("raise" if max(bets) else "bet", seat, price := int(does))
            elif does in ("in", "calls"):
                yield pay(does, seat, int(words[1]) if words[1:] else price)
            elif does in ("checks", "folds"):
                live = [other for other in live if other != seat or does == "checks"]
                yield Event(does, seat)
            else:
                thrown, _, drawn = " ".join(words).replace("pat", "").partition(">")
                yield Event("discard", seat, cards=tuple(thrown.split()))
                if drawn:
                    yield Event("dealt", seat, cards=tuple(drawn.split()))
        bets = [0] * len(held)
    for name, cards in (hand.shown or {}).items():
        yield Event("shows", NAMES.index(name), cards=tuple(cards.split()))


def as_phh(hand):
    verbs = {"in": "pb", "calls": "cc", "checks": "cc", "folds": "f", "discard": "sd"}
    actions, stacks = [], stacks_of(hand)
    for kind, seat, _, to, cards, _ in events(hand):
        cards, player = "".join(cards), f"p{seat + 1}"
        if kind in verbs or kind == "shows":
            actions.append(f"{player} {verbs.get(kind, 'sm')} {cards}".strip())
        elif to and kind in ("bet", "raise"):
            actions.append(f"{player} cbr {to}")
        elif cards:
            actions.append(f"d dh {player} {cards}" if kind == "dealt" else f"d db {cards}")
    is_stud, others = GAMES[hand.game].is_stud, [0] * (len(stacks) - 2)
    fields = {
        "variant": PHH[hand.game],
        "antes": [ANTE * is_stud] * len(stacks),
        **({"bring_in": BRING_IN} if is_stud else {"blinds_or_straddles": [5, 10, *others]}),
        "small_bet": BETS[0],
        "big_bet": BETS[1],
        "starting_stacks": stacks,
        "players": NAMES[: len(stacks)],
        "actions": actions,
        "winnings": [hand.won.get(name, 0) for name in NAMES[: len(stacks)]],
    }
    return "".join(f"{key} = {json.dumps(value, indent=1)}\n" for key, value in fields.items())


def as_pokerstars(hand):
    is_stud, stacks = GAMES[hand.game].is_stud, stacks_of(hand)
    marks = ["3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER"]
    marks = marks if is_stud else ["DEALING HANDS", "FIRST DRAW", "SECOND DRAW", "THIRD DRAW"]
    words = {"ante": "posts the ante", "small": "posts small blind", "big": "posts big blind"}
    words |= {"in": "brings in for", "calls": "calls", "bet": "bets"}
    lines = [
        f"PokerStars Hand #1:  {TITLES[hand.game]} Limit (10/20) - 2024/01/01 12:00:00 ET",
        "Table 'T' 8-max" + ("" if is_stud else f" Seat #{len(stacks)} is the button"),
        *(f"Seat {n + 1}: {NAMES[n]} ({stack} in chips)" for n, stack in enumerate(stacks)),
    ]
    seen, price = [[] for _ in stacks], 0
    for kind, seat, chips, to, cards, all_in in events(hand):
        name, known = NAMES[seat], [card for card in cards if card != "??"]
        listed = f" [{' '.join(known)}]" if known else ""
        if kind == "street":
            lines.append(f"*** {marks[chips]} ***{listed}")
        elif kind == "dealt" and known:
            old = f" [{' '.join(seen[seat])}]" if seen[seat] else ""
            lines.append(f"Dealt to {name}{old}{listed}")
            seen[seat] += known
        elif kind == "discard":
            seen[seat] = [card for card in seen[seat] if card not in cards]
            does = f"discards {len(cards)} cards{listed}" if cards else "stands pat"
            lines.append(f"{name}: {does}")
        elif kind != "dealt":
            does = f"{words[kind]} {chips}" if kind in words else kind + listed
            does = f"raises {to - price} to {to}" if kind == "raise" else does
            lines.append(f"{name}: {does}{' and is all-in' * all_in}")
            price = to or price
    lines += [f"{name} collected {chips} from pot" for name, chips in hand.won.items()]
    return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {sum(hand.won.values())} | Rake 0\n"])


def as_ohh(hand):
    is_stud = GAMES[hand.game].is_stud
    streets = [f"{nth} Street" for nth in ("Third", "Fourth", "Fifth", "Sixth", "Seventh")]
    streets = streets if is_stud else ["Predraw", "First Draw", "Second Draw", "Third Draw"]
    words = {"ante": "Post Ante", "small": "Post SB", "big": "Post BB", "in": "Bring In"}
    words |= {"dealt": "Dealt Cards", "shows": "Shows Cards"}
    rounds = [{"street": streets[0], "actions": []}]
    for kind, seat, chips, _, cards, all_in in events(hand):
        if kind != "street":
            action = {"player_id": seat, "action": words.get(kind, kind.rstrip("s").title())}
            action |= {"amount": chips, "is_allin": all_in}
            rounds[-1]["actions"].append(action | {"cards": [c.replace("?", "X") for c in cards]})
        elif chips:
            rounds.append({"street": streets[chips], "cards": cards, "actions": []})
    wins = [{"player_id": NAMES.index(name), "win_amount": n} for name, n in hand.won.items()]
    fields = {
        "game_number": "1",
        "game_type": OHH.get(hand.game, "Draw"),
        "bet_limit": {"bet_type": "FL"},
        "dealer_seat": len(stacks_of(hand)),
        "small_blind_amount": 5,
        "big_blind_amount": 10,
        "ante_amount": ANTE * is_stud,
        "players": [
            {"id": seat, "seat": seat + 1, "name": NAMES[seat], "starting_stack": stack}
            for seat, stack in enumerate(stacks_of(hand))
        ],
        "rounds": rounds,
        "pots": [{"amount": sum(hand.won.values()), "player_wins": wins}],
    }
    return json.dumps({"ohh": fields}, indent=1)


WRITERS = {"phh": as_phh, "pokerstars": as_pokerstars, "ohh": as_ohh}


def read(form, text):
    [record] = read_piece(Piece(form, 1, text))
    return record


@cache
def auditor(**house):
    venue = load_venue()
    options = venue.options | {name: (value,) for name, value in house.items()}
    return Auditor(replace(venue, options=options))


def verdict(form, hand, **house):
    """The rule that is broken, the reason for skipping, or "clean"."""
    record = read(form, hand if isinstance(hand, str) else WRITERS[form](hand))
    try:
        if not isinstance(record, Record):
            raise record
        violation = auditor(**house).judge(record).violation
    except Skip as skip:
        return skip.reason
    return violation.rule if violation else "clean"
