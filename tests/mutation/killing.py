"""Plays the scenarios against a mutant until one of them does not pass."""

import random
import signal
from contextlib import contextmanager
from functools import cache

from pokerspec.judge.client import Client
from pokerspec.judge.one_scenario import judge
from pokerspec.judge.open_options import options_for
from pokerspec.suite import catalog
from pokerspec.suite.load import load_scenarios
from pokerspec_adapters.answering import InProcess
from tests.wrong_engines.answers import Listening, ask, repeat

from .reach import lines_run, reaches

CPU_SECONDS = 60  # about three times what it takes to judge the whole suite


class Hung(BaseException):
    """Not an `Exception`, so that the judge does not catch it and play on."""


@contextmanager
def time_limit():
    """Counts processor time, so that a busy machine kills no mutant."""

    def hung(*_):
        raise Hung

    signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@cache
def trials():
    """The reference's result, lines run and answers, for every scenario under each option value
    that it names. The chapters are mixed, so that a broad fault is met early.
    """
    every_value = catalog.every_value()
    found, listening = [], Listening()
    with Client(InProcess(lambda: listening)) as client:
        for scenario in load_scenarios():
            for options in options_for(scenario, every_value):
                # Defaults are left unsaid, so that the reference's own are judged too.
                options = {name: v for name, v in options.items() if v != every_value[name][0]}
                result = judge(client, scenario, options)
                with lines_run() as lines:
                    found.append((result, lines, listening.take_calls()))
    random.Random(0).shuffle(found)
    return found


def fate(mutant):
    """The verdict that killed the mutant, or None if it survived."""
    try:
        engine = mutant.engine()
    except Exception:
        return "does not load"
    order = trials()
    try:
        with time_limit(), Client(InProcess(engine)) as client:
            for index, (trial, lines, calls) in enumerate(order):
                if reaches(lines, mutant) and not _plays_alike(engine(), calls):
                    verdict = judge(client, trial.scenario, trial.options).verdict
                    if verdict != "pass":
                        # The next mutant is of nearby code, so this is its likeliest killer.
                        order.insert(0, order.pop(index))
                        return verdict
    except Hung:
        return "hang"
    return None


def _plays_alike(engine, calls):
    """Whether the answers are the reference's. No verdict rests on the words of a refusal."""
    for method, args, answer, _ in calls:
        if answer is None:
            repeat(engine, method, args)
        elif ask(engine, method, args)[0] != answer:
            return False
    return True
