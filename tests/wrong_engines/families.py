"""The games that a wrong engine names: those of its chapter. The others would only cost time."""

from functools import cache

from pokerspec.fuzz.tables import kind_of
from pokerspec.suite.needs import GAMES_WITH_BETTING
from pokerspec_reference.model import GAMES

_ABOUT = {
    "bring-in": lambda game: game.is_stud,
    "stud": lambda game: game.is_stud,
    "draw": lambda game: game.draws,
    "lowball": lambda game: game.is_lowball,
    "courchevel": lambda game: game.streets[0].board,
    "pineapple": lambda game: game.discards and not game.draws,
}


def has_its_own_games(chapter):
    return chapter in _ABOUT


@cache
def games_of(chapter):
    """With their bettings. A chapter that all games share is written for hold'em and Omaha."""
    is_about = _ABOUT.get(chapter, lambda game: kind_of(game) == "flop")
    return frozenset(pair for pair in GAMES_WITH_BETTING if is_about(GAMES[pair.split()[1]]))
