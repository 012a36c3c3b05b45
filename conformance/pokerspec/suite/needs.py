"""Which game and features a scenario asks of an engine."""

from typing import assert_never

from pokerspec.suite.keys import key_features
from pokerspec.suite.scenario import Case, Expect, HandCase, RankingCase, RotationCase
from pokerspec_reference.model import GAMES, VERBS, Feature, Table

GAMES_WITH_BETTING = tuple(
    f"{betting} {game}" for game in GAMES for betting in GAMES[game].bettings
)
GAMES_BY_ANY_NAME = {name: row for row in GAMES.values() for name in (row.name, *row.also_called)}


def game_of(case: Case) -> str | None:
    """Such as "no-limit holdem"; for a ranking the game alone; for a rotation None."""
    match case:
        case HandCase():
            return f"{case.table.betting} {case.table.game}"
        case RankingCase():
            return case.game
        case RotationCase():
            return None
    assert_never(case)


def features_of(case: Case) -> set[str]:
    match case:
        case HandCase():
            verbs = (VERBS[step.move.action] for step in case.steps if not isinstance(step, Expect))
            return table_features(case.table) | {verb.feature for verb in verbs if verb.feature}
        case RankingCase():
            return set()
        case RotationCase():
            return {"rotation"}
    assert_never(case)


def table_features(table: Table) -> set[str]:
    straddlers = [seat for seat, player in enumerate(table.players) if player.straddle]
    # Three-handed, the button is under the gun.
    on_button = table.button in straddlers and len(table.players) > 3
    straddles: dict[Feature, object] = {
        "straddle": len(straddlers) > on_button,
        "re-straddle": len(straddlers) > (2 if table.rival_straddlers else 1),
        "button-straddle": on_button,
        "straddle-priority": table.rival_straddlers,
    }
    # Stud is always dealt with antes.
    keys = key_features(table) - ({"ante"} if GAMES[table.game].is_stud else set())
    return keys | {feature for feature, used in straddles.items() if used}


def names_cards(case: Case) -> bool:
    if isinstance(case, HandCase):
        table = case.table  # in stud the cards say whose turn it is, named or not
        return GAMES[table.game].is_stud or any([table.board, *(p.cards for p in table.players)])
    return isinstance(case, RankingCase)
