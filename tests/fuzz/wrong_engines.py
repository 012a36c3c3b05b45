"""How many wrong engines the fuzzer finds: python -m tests.fuzz.wrong_engines [HANDS [PATTERN]]

Each wrong engine gets the hands of `pokerspec fuzz --seed 0`, under a venue that fixes every
option: at its default, or at the value that the fault needs. It names only the games of its
chapter. The hands are dealt once for all.
"""

import gc
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from statistics import median

from pokerspec.fuzz import reach
from pokerspec.fuzz.difference import judge_script
from pokerspec.fuzz.search import Search
from pokerspec.judge.client import Client
from pokerspec.suite.venues import load_venue
from pokerspec_adapters.answering import InProcess
from pokerspec_adapters.engines.reference import Reference
from tests.wrong_engines.families import games_of
from tests.wrong_engines.fault import all_faults, fault_by_id
from tests.wrong_engines.judging import pinned_plan
from tests.wrong_engines.trials import Trial


@cache
def reference():
    return Client(InProcess(Reference))


@cache
def whole_reach(house):
    """`house` is a venue's name, or pairs of an option and its value."""
    venue = load_venue(house) if isinstance(house, str) else pinned_plan(dict(house)).venue
    return reach.find_reach(reference(), venue)


@cache
def dealer(house, games):
    whole = whole_reach(house)
    return Search(reference(), replace(whole, games=[g for g in whole.games if g in games]), seed=0)


@cache
def hand(house, games, number):
    script = dealer(house, games).hand(number)[1]
    return script, Trial.of(lambda client: judge_script(client, script))


def differing_hands(changes, engine, house, games, numbers):
    """Those of the hands that the changed engine does not play just as the reference does."""
    for number in numbers:
        script, trial = hand(house, games, number)
        if trial.is_altered(changes, engine):
            yield number, script


def hands_to_find(fault_id, hands):
    fault = fault_by_id(fault_id)
    engine, house = fault.engine(), tuple(sorted(fault.house.items()))
    client, games = Client(InProcess(engine)), games_of(fault.rule.partition("/")[0])
    for number, script in differing_hands(fault.changes, engine, house, games, range(hands)):
        if judge_script(client, script).broken:
            return number + 1
    return None


def can_show_in_one_hand(fault):
    return all(not wrap.target.__module__.endswith(".button") for wrap in fault.changes)


def main(hands=5000, text=""):
    faults = [f.id for f in all_faults() if can_show_in_one_hand(f) and re.search(text, f.id)]
    # Those that share their hands stay together, so that few hands are dealt in two processes.
    faults.sort(key=lambda id_: repr(fault_by_id(id_).house))
    # The hands are kept for good, and looking through them for garbage would take half the time.
    with ProcessPoolExecutor(initializer=gc.disable) as pool:
        took = list(pool.map(hands_to_find, faults, [int(hands)] * len(faults), chunksize=4))
    for fault, needed in zip(faults, took, strict=True):
        if needed is None:
            print("not found:", fault)
    found = [needed for needed in took if needed]
    share = f"{len(found)} of {len(faults)}, {len(found) / len(faults):.1%}"
    print(f"Found {share}, within {int(hands):,} hands; the median took {median(found):g}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
