"""What the fuzzer reports of the fair variants: python -m tests.fuzz.fair_variants [HANDS [TEXT]]

Each gets the hands of `pokerspec fuzz --seed 0` under each of three venues, dealt once for all.
A variant whose hand is of stud names only stud, and so with draw. Any other names every game.
"""

import gc
import sys

from pokerspec.fuzz.search import Search
from pokerspec.judge.client import Client
from pokerspec_adapters.answering import InProcess
from pokerspec_adapters.engines.reference import Reference
from pokerspec_reference.model import GAMES
from tests.fuzz.wrong_engines import dealer, differing_hands
from tests.wrong_engines.copying import changed_reference
from tests.wrong_engines.fair import FAIR
from tests.wrong_engines.fair_hands import HANDS, Shown
from tests.wrong_engines.families import games_of

VENUES = "standard", "tda", "wsop-cash"
ACROSS_FAMILIES = "first-round-rake", "fold-at-a-discard", "face-up-before-discards"


def games_for(choice):
    shown = HANDS[choice]
    family = GAMES[shown.table.game].family if isinstance(shown, Shown) else "flop"
    if family == "flop" or shown.point in ACROSS_FAMILIES:
        return Reference.games
    return games_of(family)


def accusations(choice, numbers, venue, games=None):
    """What the fuzzer finds in the hands of these numbers."""
    engine, games = changed_reference(*FAIR[choice]), games or games_for(choice)
    search = Search(Client(InProcess(engine)), dealer(venue, games).reach, seed=0)
    for _, script in differing_hands(FAIR[choice], engine, venue, games, numbers):
        search.play(script.table, script)
    return {rule: finding.difference.result for rule, finding in search.findings.items()}


def main(hands=5000, text=""):
    gc.disable()
    chosen = [choice for choice in FAIR if text in choice]
    found = {
        (c, venue): accusations(c, range(int(hands)), venue) for venue in VENUES for c in chosen
    }
    for (choice, venue), results in found.items():
        for rule, result in results.items():
            print(
                f"{choice}, under {venue}: {rule}: {result.message}\n  {result.scenario.case.table}"
            )
            print(f"  {result.failure and result.failure.played}")
    accused = len({choice for (choice, _), results in found.items() if results})
    print(f"{accused} of {len(chosen)} fair variants are accused within {int(hands):,} hands.")
    return accused


if __name__ == "__main__":
    sys.exit(bool(main(*sys.argv[1:])))
