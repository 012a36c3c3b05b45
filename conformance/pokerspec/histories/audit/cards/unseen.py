"""Stand-ins for the cards that a record does not name."""

from pokerspec_reference.model import Card


def stand_in(seat: int, place: int, like: Card = "2c") -> Card:
    """The reference reads it as that card, but it is equal to no other, and is in no deck."""
    return f"{like}?{seat}.{place}"


def is_seen(card: Card) -> bool:
    return "?" not in card
