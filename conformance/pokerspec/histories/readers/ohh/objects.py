"""The JSON of an Open Hand History: exact numbers, and fields of the right kind.

Bad JSON raises `ValueError`, which the reader turns into a `Skip`.
"""

import json
from typing import Any

from pokerspec.histories.readers import amounts


class Object(dict[str, Any]):
    """A JSON object. A field must be there unless it is asked for with a default."""

    __slots__ = ()

    def text(self, key: str, default: str | None = None) -> str:
        """A string or a number."""
        value = self.get(key)
        if isinstance(value, str):
            return value
        if value is None and default is not None:
            return default
        raise ValueError(f"{key} is missing" if value is None else f"{key} is not text or a number")

    def integer(self, key: str, default: str | None = None) -> int:
        value = self.text(key, default).removesuffix(".0")
        if not (value.isascii() and value.isdigit() and len(value) < 19):
            raise ValueError(f"{key} is not a whole number")
        return int(value)

    def amount(self, key: str, default: str | None = None) -> str:
        """An amount as plain decimal text."""
        return amounts.plain(self.text(key, default))

    def flag(self, key: str) -> bool:
        value = self.get(key)
        if value is not None and not isinstance(value, bool):
            raise ValueError(f"{key} is not true or false")
        return bool(value)

    def objects(self, key: str) -> list["Object"]:
        value = self.get(key) or []
        if not isinstance(value, list) or not {dict}.issuperset(map(type, value)):
            raise ValueError(f"{key} is not a list of objects")
        return list(map(Object, value))

    def cards(self) -> amounts.Cards:
        """The known cards."""
        return amounts.cards(self._card_text())

    def cards_in_place(self) -> amounts.Cards:
        return amounts.in_place(self._card_text())

    def _card_text(self) -> str:
        """Some writers give a card that is face down as X or XX."""
        value = self.get("cards") or []
        listed = value.split() if isinstance(value, str) else value
        if not isinstance(listed, list) or not all(isinstance(card, str) for card in listed):
            raise ValueError("cards is not a list of cards")
        return " ".join(card if card.strip("xX") else "??" for card in listed)


# Numbers stay text, so that none passes through a float.
DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
