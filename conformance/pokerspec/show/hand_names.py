"""What a dealer calls a hand at the showdown."""

from collections.abc import Mapping, Sequence
from typing import Any

from pokerspec_reference.model import Card, Game
from pokerspec_reference.rules.highs import deuce_to_seven_scale, high_value

_SHORT_BADUGIS = {1: "one-card", 2: "two-card", 3: "three-card"}


def hand_name(game: Game, hand: Mapping[str, Any]) -> str:
    """Of an entry of `hands`: such as "two pair" or "7-5-4-3-2 low", with a line for each way."""
    names = [hand["high"]["category"].replace("-", " ")] if "high" in hand else []
    return "\n".join([*names, low_name(game, hand["low"])] if hand.get("low") else names)


def low_name(game: Game, cards: Sequence[Card], in_full: bool = False) -> str:
    """A spoilt low goes by what spoils it, and has its ranks only `in_full`."""
    ranks = "-".join(card[0] for card in cards)
    if len(cards) in _SHORT_BADUGIS:
        return f"{_SHORT_BADUGIS[len(cards)]} {ranks}"
    if len(cards) == 4:
        return f"{ranks} badugi"
    category = high_value(cards, deuce_to_seven_scale()).category
    paired = len({card[0] for card in cards}) < len(cards)
    if category == "high-card" or not (paired or game.ways[-1].scale == "deuce-to-seven"):
        return f"{ranks} low"
    spoilt = category.replace("-", " ")
    return f"{ranks} ({spoilt})" if in_full else spoilt
