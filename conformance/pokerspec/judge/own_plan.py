"""A plan as it bears on one engine, which may have no stud or no draw."""

from dataclasses import replace

from pokerspec.judge.client import Identity
from pokerspec.judge.offers import known_offers
from pokerspec.judge.open_options import first_values
from pokerspec.judge.plan import Plan, left_by
from pokerspec.suite.catalog import family_of, options_sent
from pokerspec.suite.needs import game_of
from pokerspec.suite.scenario import Scenario


def own_plan(engine: Identity, plan: Plan) -> Plan:
    """The plan without the options of the families of games that engine or venue lacks.

    Those families' scenarios stay, to be counted as unsupported. They lose their `when`, so
    that each is met once, under any house rules, and has no say in an open option.
    """
    offers = known_offers(engine)
    named = {name.split()[-1] for name in [*offers["games"], *offers["ranks"]]}
    games = [game for game in named if not plan.venue.excludes_game(game)]
    families = {*map(family_of, games)}
    suite = [
        replace(s, when={}) if s.when and is_stud_or_draw(s) and _family(s) not in families else s
        for s in plan.suite
    ]
    house = first_values(plan.venue.options)
    kept = set[str]().union(
        *(options_sent(g, house) for g in ["", *games]), *(s.when for s in suite)
    )
    options = {option: values for option, values in plan.venue.options.items() if option in kept}
    venue = replace(plan.venue, options=options)
    return replace(plan, venue=venue, scenarios=left_by(venue, suite))


def is_stud_or_draw(scenario: Scenario) -> bool:
    return _family(scenario) in ("stud-games", "draw-games")


def _family(scenario: Scenario) -> str:
    return family_of(game_of(scenario.case) or "")
