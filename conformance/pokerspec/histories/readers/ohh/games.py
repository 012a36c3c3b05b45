"""The game of an Open Hand History. The format has one name for several, so the play must tell."""

from collections.abc import Iterator

from pokerspec.histories.readers.ohh.objects import Object
from pokerspec.histories.readers.omaha import by_hole_cards
from pokerspec.histories.record import Record, Skip
from pokerspec_reference.model import GAMES, Game

_SINGLE = "five-card-draw", "deuce-to-seven-single-draw"
_TRIPLE = "deuce-to-seven-triple-draw", "ace-to-five-triple-draw"
_GAMES = {
    "Holdem": "holdem",
    "Omaha": "omaha",
    "OmahaHiLo": "omaha-hi-lo",
    "Stud": "stud",
    "StudHiLo": "stud-hi-lo",
    "Draw": _TRIPLE[0],  # which has room for the rounds of any, until `with_its_game`
    # These are not in the specification.
    "Razz": "razz",
    "Badugi": "badugi",
}
_COURCHEVEL = {"omaha": "courchevel", "omaha-hi-lo": "courchevel-hi-lo"}
_BETTINGS = {"NL": "no-limit", "PL": "pot-limit", "FL": "fixed-limit"}


def game_of(hand: Object) -> tuple[Game, str, str]:
    """The game, the betting and the cap, which is "0" if there is none."""
    name, limit = hand.text("game_type"), hand.get("bet_limit")
    if name not in _GAMES:
        raise Skip("another game", name[:40])
    if not isinstance(limit, dict):
        raise ValueError("bet_limit is not an object")
    game, betting = _GAMES[name], Object(limit).text("bet_type")
    # In stud at another betting, no field would give the smallest bet.
    if betting not in _BETTINGS or (betting != "FL" and GAMES[game].is_stud):
        raise Skip("another game", f"{name} with {betting[:40]} betting")
    if game in _COURCHEVEL:
        game = _which_omaha(hand, game)
    elif name == "Draw" and max(_hand_sizes(hand), default=0) == GAMES["badugi"].hole_cards:
        game = "badugi"
    cap = "0" if betting == "FL" else Object(limit).amount("bet_cap", "0")
    return GAMES[game], _BETTINGS[betting], cap


def _which_omaha(hand: Object, game: str) -> str:
    sizes, rounds = set(_hand_sizes(hand)), hand.objects("rounds")
    if rounds and len(rounds[0].cards()) == 1 and max(sizes, default=5) == 5:
        return _COURCHEVEL[game]
    return by_hole_cards(game, sizes)


def _hand_sizes(hand: Object) -> Iterator[int]:
    for round_ in hand.objects("rounds"):
        for action in round_.objects("actions"):
            if action.get("cards"):
                yield len(action.cards_in_place())


def with_its_game(hand: Object, record: Record) -> None:
    """Settle which draw game it is, and note the games that the record could as well be."""
    table, name = record.table, hand.text("game_type")
    last_street = max((act.street for act in record.acts), default=0)
    if name == "Stud" and last_street:
        record.other_games = ("razz",)  # as some converters write it
    elif name == "Draw" and table.game in _TRIPLE:
        is_triple = last_street > 1 or _ends_at_the_small_bet(record)
        game, *record.other_games = _TRIPLE if is_triple else _SINGLE + _TRIPLE
        record.table = table._replace(game=game)


def _ends_at_the_small_bet(record: Record) -> bool:
    """Whether the hand is won by folds after the first draw, at the bet of a triple draw."""
    table = record.table
    folds = sum(act.action == "fold" for act in record.acts)
    bets = (act.to for act in record.acts if act.street and act.to)
    return (
        bool(table.limits) and folds == len(table.players) - 1 and next(bets, 0) == table.blinds[1]
    )
