"""Some formats call every Omaha by one name, and only the cards tell the games apart."""

from collections.abc import Iterable

_BY_SIZE = {("omaha", 5): "omaha-5", ("omaha", 6): "omaha-6", ("omaha-hi-lo", 5): "omaha-5-hi-lo"}


def by_hole_cards(game: str, sizes: Iterable[int]) -> str:
    """The game in which hands have these sizes, if they agree. Under four, a hand was flashed."""
    whole = {size for size in sizes if size >= 4}
    return _BY_SIZE.get((game, whole.pop()), game) if len(whole) == 1 else game
