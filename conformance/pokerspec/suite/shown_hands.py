"""A hand as it is read at the showdown: the kind of value of the fact `hands`."""

from collections.abc import Mapping, Sequence
from typing import Any

from pokerspec.base.document import quote
from pokerspec.base.errors import nearest
from pokerspec.suite import shapes
from pokerspec.suite.kinds import Context, Kind, filled
from pokerspec.suite.node import Node
from pokerspec.suite.parse import parse_ranks, tidy
from pokerspec_reference.model import CATEGORIES, Game

_NICKNAMES = {
    "one-pair": "pair",
    "two-pairs": "two-pair",
    "trips": "three-of-a-kind",
    "quads": "four-of-a-kind",
    "royal-flush": "straight-flush",
}


def hand_parts(hand: Mapping[str, Any]) -> dict[str, Any]:
    """A hand's category, high cards and low cards, where given. Cards count by rank."""
    given = {**hand.get("high", {}), **hand}
    parts: dict[str, Any] = {
        part: sorted(_ranks(given[part] or ())) for part in ("cards", "low") if part in given
    }
    if "category" in given:
        parts["category"] = _category(given["category"])
    return parts


def _ranks(cards: Sequence[str]) -> list[str]:
    return [card[0] for card in cards]


def _category(text: str) -> str:
    """The usual name for "Two Pair", "full_house", "trips" and the like."""
    word = "-".join(text.lower().replace("_", " ").split())
    return _NICKNAMES.get(word, word)


def _parse_category(value: object) -> str:
    if (word := _category(tidy(value))) not in CATEGORIES:
        raise ValueError(f"{quote(value)} is not a category of hand{nearest(word, CATEGORIES)}")
    return word


def _read_ranks(node: Node, game: Game) -> list[str]:
    ranks, most = node.read(parse_ranks), min(5, game.hole_cards + game.board_size)
    least = 1 if most < 5 else most  # in badugi, cards may be left out
    if ranks is not None and not least <= len(ranks) <= most:
        count = most if least == most else f"{least} to {most}"
        node.fault(f"a hand is read as {count} cards, not {len(ranks)}")
    return list(ranks or ())


def _read(node: Node, context: Context) -> dict[str, Any]:
    hand: dict[str, Any] = {}
    game = context.game
    if filled(node) and filled(high := node["high"]):
        hand["high"] = {}
        if game.is_lowball:
            high.fault(f'{game.name} is played for low alone, so a hand has only "low"')
        if category := high["category"]:
            hand["high"]["category"] = category.read(_parse_category)
        if cards := high["cards"]:
            hand["high"]["cards"] = _read_ranks(cards, game)
    if low := node["low"]:
        hand["low"] = None if low.value is None else _read_ranks(low, game)
    return hand


def _words(hand: Mapping[str, Any], _: Sequence[str]) -> str:
    high = hand.get("high", {})
    parts = [high.get("category", "").replace("-", " ")]
    if "cards" in high:
        parts.append(f"({' '.join(_ranks(high['cards']))})")
    if "low" in hand:
        low = f"a low of {' '.join(_ranks(hand['low']))}" if hand["low"] else "no low"
        parts.append(f"and {low}" if high else low)
    return " ".join(filter(None, parts))


def _write(value: Any, names: Sequence[str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _write(part, names) for key, part in value.items()}
    return " ".join(value) if isinstance(value, list | tuple) else value


def _same(expected: Mapping[str, Any], actual: Mapping[str, Any]) -> bool:
    seen = hand_parts(actual)
    return all(seen.get(part, value) == value for part, value in hand_parts(expected).items())


def _expect(hand: Mapping[str, Any], game: Game) -> dict[str, Any]:
    if game.is_lowball:
        return {"low": _ranks(hand["low"])}
    high = hand["high"] | {"cards": _ranks(hand["high"]["cards"])}
    low = {"low": hand["low"] and _ranks(hand["low"])} if game.is_split else {}
    return {"high": high} | low


_HIGH = shapes.record("", {"category": shapes.TEXT, "cards": shapes.RANKS})
_HAND = shapes.record("", {"high": _HIGH, "low": shapes.or_null(shapes.RANKS)})
_SHAPE = shapes.by_seat("{high, low} or null", shapes.or_null(_HAND))
HANDS = Kind(_read, _SHAPE, _words, _write, _same, _expect, by_seat=True)
