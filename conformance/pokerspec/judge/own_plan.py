"""A plan as it bears on one engine, which may have no stud or no draw."""

from dataclasses import replace

from pokerspec.judge.client import Identity
from pokerspec.judge.offers import known_offers
from pokerspec.judge.open_options import first_values
from pokerspec.judge.plan import Plan, left_by
from pokerspec.suite.catalog import options_sent
from pokerspec.suite.needs import game_of
from pokerspec.suite.scenario import Scenario
from pokerspec_reference.model import GAMES


def own_plan(engine: Identity, plan: Plan) -> Plan:
    """The plan without the options of the families of games that the engine does not have.

    Those families' scenarios stay, to be counted as unsupported. They lose their `when`, so
    that each is met once, under any house rules, and has no say in an open option.
    """
    foreign = foreign_games(engine)
    suite = [replace(s, when={}) if s.when and is_of(s, foreign) else s for s in plan.suite]
    house = first_values(plan.venue.options)
    sent = (options_sent(game, house) for game in GAMES if game not in foreign)
    kept = set[str]().union(*sent, *(scenario.when for scenario in suite))
    options = {option: values for option, values in plan.venue.options.items() if option in kept}
    venue = replace(plan.venue, options=options)
    return replace(plan, venue=venue, scenarios=left_by(venue, suite))


def foreign_games(engine: Identity) -> set[str]:
    """The games of stud, or of draw, if the engine neither plays nor ranks any of that family."""
    offers = known_offers(engine)
    own = (GAMES[name.split()[-1]].family for name in [*offers["games"], *offers["ranks"]])
    families = {"flop", *own}
    return {name for name, game in GAMES.items() if game.family not in families}


def is_of(scenario: Scenario, games: set[str]) -> bool:
    return not games.isdisjoint((game_of(scenario.case) or "").split())
