"""Sets of games, and of what a venue excludes, in few words."""

from collections.abc import Callable, Collection, Mapping, Sequence

from pokerspec.base.text import listed
from pokerspec_reference.model import BETTINGS, GAMES

_MOST_EXCEPTED = 3


def games_in_words(pairs: Collection[str]) -> str:
    """Of pairs such as "no-limit holdem". A whole family goes by its name."""
    if all(f"{betting} {game}" in pairs for game in GAMES for betting in GAMES[game].bettings):
        return f"{games_named(GAMES)}, each at all its limits"
    return _by_bettings(pairs, games_named)


def games_in_full(pairs: Collection[str]) -> str:
    """As `games_in_words`, but with every game named, for a record that outlives the suite."""
    return _by_bettings(pairs, listed)


def games_named(games: Collection[str]) -> str:
    """Such as "holdem and omaha", "holdem and all stud games" or "all games (except razz)"."""
    if all(game in games for game in GAMES):
        return f"all {len(GAMES)} games"
    if (but := _exceptions([*GAMES], games)) is not None:
        return f"all games{but}"
    names = []
    for family in dict.fromkeys(game.family for game in GAMES.values()):
        members = [name for name, game in GAMES.items() if game.family == family]
        if (but := _exceptions(members, games)) is None:
            names += [name for name in members if name in games]
        else:
            names.append(f"all {family} games{but}")
    return listed(names, "")


def by_reason(exclusions: Mapping[str, str]) -> dict[str, str]:
    """A venue's exclusions, with those that have the same reason named together."""
    names: dict[str, list[str]] = {}
    for name, why in exclusions.items():
        names.setdefault(why, []).append(name)
    return {", ".join(together): why for why, together in names.items()}


def _exceptions(members: Sequence[str], games: Collection[str]) -> str | None:
    """The few members that are not among the games, or None if a list would be as short."""
    missing = [name for name in members if name not in games]
    if len(missing) > min(_MOST_EXCEPTED, len(members) // 4):
        return None
    return f" (except {listed(missing)})" if missing else ""


def _by_bettings(pairs: Collection[str], named: Callable[[Sequence[str]], str]) -> str:
    """Games with the same bettings are named together."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for game in GAMES:
        if bettings := tuple(betting for betting in BETTINGS if f"{betting} {game}" in pairs):
            groups.setdefault(bettings, []).append(game)
    parts = []
    for bettings, games in groups.items():
        if bettings == BETTINGS:
            parts.append(f"{named(games)} at every limit")
        elif len(games) > _MOST_EXCEPTED or named(games) != listed(games):
            parts.append(f"{named(games)} at {listed(bettings)}")
        else:
            parts.append(f"{listed(bettings)} {listed(games)}")
    return "; ".join(parts)
