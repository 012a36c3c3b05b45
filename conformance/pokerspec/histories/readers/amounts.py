"""Exact amounts and cards, from the text of a hand history.

Bad text raises `ValueError`, which a reader turns into a `Skip`.
"""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from pokerspec.histories.record import UNSEEN, Chips

Cards = tuple[str, ...]

#: A chip is worth `UNITS[places]`, where `places` counts decimals.
UNITS = tuple(Decimal(1).scaleb(-places) for places in range(19))

_AMOUNT = re.compile(r"([0-9]{1,18}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5})(?:\.([0-9]{1,18}))?")
_CARDS = re.compile(r"(?:(?:10|[2-9TJQKA?])[CDHS?][ ,]*)*")
_CARD = re.compile(r"([2-9TJQKA])([CDHS])")
_ANY_CARD = re.compile(r"(?:10|[^ ,]).")
_PLAIN_CARD = re.compile(r"[2-9TJQKA][cdhs]")
_EXPONENT = re.compile(r"-?[0-9]{1,18}(?:\.[0-9]{1,20})?[eE][-+]?[0-9]{1,2}")
_FLOAT_NOISE = re.compile(r"[0-9]{1,9}\.[0-9]{0,8}?(?:0{7}|9{7})[0-9]{1,9}")
_FLOAT_DIGITS = 15


@lru_cache(maxsize=4096)
def plain(number: str) -> str:
    """A number as a program writes it, such as 1e-05, as plain decimal text."""
    if _EXPONENT.fullmatch(number):
        number = f"{Decimal(number):f}"
    # A writer that counts in floats spells 0.3 as 0.30000000000000004.
    if _FLOAT_NOISE.fullmatch(number) and len(number.replace(".", "").strip("0")) >= _FLOAT_DIGITS:
        return f"{Decimal(number):.8f}"
    return number


def _digits(amount: str) -> tuple[str, str]:
    if not (match := _AMOUNT.fullmatch(amount)):
        raise ValueError(f"{amount[:40]!r} is not an amount")
    return match[1].replace(",", ""), (match[2] or "").rstrip("0")


@lru_cache(maxsize=4096)
def _places(amount: str) -> int:
    return len(_digits(amount)[1])


def places_of(amounts: Iterable[str], currency: bool = False) -> int:
    """The decimals of a chip that makes these stacks, blinds and wagers whole: 0, or 2 or more."""
    places = max(map(_places, amounts), default=0)
    return max(places, 2) if places or currency else 0


@lru_cache(maxsize=4096)
def chips(amount: str, places: int) -> Chips:
    """A result such as "1,234.50", without its currency sign; a Fraction if finer than a chip."""
    whole, decimals = _digits(amount)
    if len(decimals) <= places:
        return int(whole + decimals.ljust(places, "0"))
    return Fraction(int(whole + decimals), 10 ** (len(decimals) - places))


@lru_cache(maxsize=4096)
def whole_chips(amount: str, places: int) -> int:
    """A stack, a blind or a wager."""
    count = chips(amount, places)
    if not isinstance(count, int):
        raise ValueError(f"{amount} is not a whole number of chips")
    return count


@lru_cache(maxsize=4096)
def cards(text: str) -> Cards:
    """The known cards of "AsKd", "as 10D" or "As,??"; one with a "?" in it is left out."""
    usual = _PLAIN_CARD.findall(text)
    if 2 * len(usual) + text.count(" ") == len(text):  # nearly always, and far quicker
        return tuple(usual)
    upper = text.strip().upper()
    if not _CARDS.fullmatch(upper):
        raise ValueError(f"{text[:40]!r} is not a list of cards")
    return tuple(rank + suit.lower() for rank, suit in _CARD.findall(upper.replace("10", "T")))


def in_place(text: str) -> Cards:
    """Every card of the list, with `UNSEEN` for one that has a "?" in it."""
    known = cards(text)
    if "?" not in text:
        return known
    seen = iter(known)
    return tuple(
        [UNSEEN if "?" in card else next(seen) for card in _ANY_CARD.findall(text.strip())]
    )


def with_seen(held: Cards, seen: Cards) -> Cards:
    """A player's known cards, once these are seen too."""
    return held + tuple([card for card in seen if card not in held]) if held else seen
