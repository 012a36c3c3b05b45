"""The table: everything about a hand except the betting."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from .cards import Card
from .games import GAMES, STRUCTURES

# House rules by name, such as {"odd_chips": "one-each", "limit_raises": 4}.
Options: TypeAlias = Mapping[str, str | int]


class Player(NamedTuple):
    """A player as dealt in. `post` is a newcomer's live blind, and `dead_post` a dead one."""

    name: str
    stack: int
    cards: tuple[Card, ...] = ()
    straddle: int = 0
    mucks: bool = False
    post: int = 0
    dead_post: int = 0


class Rake(NamedTuple):
    """The house's share of the pot, and the most that it takes from one hand."""

    percent: float
    cap: int | None = None


class Table(NamedTuple):
    """Players sit clockwise, and a seat is an index into `players`.

    `boards` is set when the players agree to run it more than once; `board` is then the first.
    With `dead_small_blind` nobody posts the small blind. With `button_blind` the button posts
    the only blind, as in short deck. The row of `betting` says what the two `limits` are.
    In no limit and pot limit, a bet or raise is to a multiple of `chip`, unless it is all-in.
    Stud has a `bring_in`, and no `blinds` or `button`. Its `board` is the community card.
    """

    players: tuple[Player, ...]
    blinds: tuple[int, int] = (0, 0)
    button: int = 0
    board: tuple[Card, ...] = ()
    game: str = "holdem"
    betting: str = "no-limit"
    limits: tuple[int, int] | None = None
    ante: int = 0
    big_blind_ante: int = 0
    rake: Rake | None = None
    boards: tuple[tuple[Card, ...], ...] = ()
    dead_small_blind: bool = False
    button_blind: bool = False
    chip: int = 1
    bring_in: int = 0

    @property
    def last_seat(self) -> int:
        """Who is dealt to last: the button or, in stud, the player on the dealer's right."""
        return len(self.players) - 1 if GAMES[self.game].is_stud else self.button

    @property
    def big_blind_seat(self) -> int:
        """Who has the big blind. Heads-up, or with no small blind, it is next to the button."""
        count = len(self.players)
        if self.button_blind:
            return self.button
        return (self.button + (1 if count == 2 or self.dead_small_blind else 2)) % count

    @property
    def rival_straddlers(self) -> tuple[int, int] | None:
        """The button and the seat under the gun, if both ask to straddle the same amount."""
        under_the_gun = (self.big_blind_seat + 1) % len(self.players)
        asked = self.players[self.button].straddle
        if under_the_gun != self.button and 0 < asked == self.players[under_the_gun].straddle:
            return self.button, under_the_gun
        return None


def in_use(holder: Table | Player | Rake) -> dict[str, Any]:
    """The fields that have no default, or differ from it."""
    defaults = holder._field_defaults
    fields = zip(holder._fields, holder, strict=True)
    return {name: value for name, value in fields if value != defaults.get(name)}


def usual_limits(betting: str, big_blind: int) -> tuple[int, int] | None:
    """One and two big blinds, if the betting structure has limits."""
    return (big_blind, 2 * big_blind) if STRUCTURES[betting].limits else None
