"""PokerKit's class for each pair of betting and game: its own, or one made from its parts."""

from dataclasses import replace
from typing import Any

import pokerkit

from pokerspec_reference.model import GAMES

_READY_MADE = {
    "no-limit holdem": pokerkit.NoLimitTexasHoldem,
    "fixed-limit holdem": pokerkit.FixedLimitTexasHoldem,
    "pot-limit omaha": pokerkit.PotLimitOmahaHoldem,
    "fixed-limit omaha-hi-lo": pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    "no-limit short-deck": pokerkit.NoLimitShortDeckHoldem,
    "fixed-limit stud": pokerkit.FixedLimitSevenCardStud,
    "fixed-limit stud-hi-lo": pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    "fixed-limit razz": pokerkit.FixedLimitRazz,
    "no-limit deuce-to-seven-single-draw": pokerkit.NoLimitDeuceToSevenLowballSingleDraw,
    "fixed-limit deuce-to-seven-triple-draw": pokerkit.FixedLimitDeuceToSevenLowballTripleDraw,
    "fixed-limit badugi": pokerkit.FixedLimitBadugi,
}
_OWN = {pair.split()[1]: variant for pair, variant in _READY_MADE.items()}
_BETTINGS = {
    "no-limit": pokerkit.NoLimitPokerMixin,
    "pot-limit": pokerkit.PotLimitPokerMixin,
    "fixed-limit": pokerkit.FixedLimitPokerMixin,
}


class _Courchevel(pokerkit.Holdem):  # type: ignore[misc]
    """Its streets for hold'em, with one card of the flop dealt a street early."""

    streets: tuple[Any, ...]

    def __init__(self, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        first, flop, *later = self.streets
        early = replace(first, board_dealing_count=1), replace(flop, board_dealing_count=2)
        self.streets = *early, *later


class _SingleDraw(pokerkit.SingleDraw):  # type: ignore[misc]
    """Its streets for single draw, with a small and a big bet where it has one bet for both."""

    streets: tuple[Any, ...]

    def __init__(self, *args: Any, **settings: Any) -> None:
        *before, small_bet, big_bet = args
        super().__init__(*before, small_bet, **settings)
        first, last = self.streets
        self.streets = first, replace(last, min_completion_betting_or_raising_amount=big_bet)


_OMAHA, _OMAHA_8 = _OWN["omaha"].hand_types, _OWN["omaha-hi-lo"].hand_types
# For each game with blinds: a class that has its streets, and its hand types. Pineapple is
# missing, since PokerKit replaces every discard. So is stud outside fixed limit: there the
# bring-in is the smallest bet, and PokerKit wants it to be less.
_PARTS = {
    "holdem": (pokerkit.Holdem, _OWN["holdem"].hand_types),
    "omaha": (pokerkit.Holdem, _OMAHA),
    "omaha-hi-lo": (pokerkit.Holdem, _OMAHA_8),
    "omaha-5": (pokerkit.Holdem, _OMAHA),
    "omaha-6": (pokerkit.Holdem, _OMAHA),
    "omaha-5-hi-lo": (pokerkit.Holdem, _OMAHA_8),
    "short-deck": (pokerkit.Holdem, _OWN["short-deck"].hand_types),
    "courchevel": (_Courchevel, _OMAHA),
    "courchevel-hi-lo": (_Courchevel, _OMAHA_8),
    "five-card-draw": (_SingleDraw, (pokerkit.StandardHighHand,)),
    "deuce-to-seven-single-draw": (_SingleDraw, (pokerkit.StandardLowHand,)),
    "deuce-to-seven-triple-draw": (pokerkit.TripleDraw, (pokerkit.StandardLowHand,)),
    "ace-to-five-triple-draw": (pokerkit.TripleDraw, (pokerkit.RegularLowHand,)),
    "badugi": (pokerkit.TripleDraw, (pokerkit.BadugiHand,)),
}


def _mix(betting: str, game: str) -> Any:
    """A pair that PokerKit has no class for, put together as its own classes are."""
    streets, hand_types = _PARTS[game]
    cards = {
        "deck": _OWN[game].deck if game in _OWN else pokerkit.Deck.STANDARD,
        "hand_types": hand_types,
        "hole_dealing_count": GAMES[game].hole_cards,
    }
    return type("Variant", (_BETTINGS[betting], streets), cards)


VARIANTS = {
    f"{betting} {game}": _mix(betting, game) for betting in _BETTINGS for game in _PARTS
} | _READY_MADE
HAND_TYPES = {pair.split()[1]: variant.hand_types for pair, variant in VARIANTS.items()}


def takes_one_bet(variant: Any) -> bool:
    """Whether the class takes a smallest bet, where the others take a small and a big bet."""
    return issubclass(
        variant, (pokerkit.UnfixedLimitHoldem, pokerkit.NoLimitDeuceToSevenLowballSingleDraw)
    )
