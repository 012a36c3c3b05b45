"""Tells, without judging, whether a changed copy of the reference plays a scenario differently."""

import inspect
import sys
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pokerspec.judge.client import Client
from pokerspec.judge.one_scenario import judge
from pokerspec.judge.verdict import Result
from pokerspec_adapters.answering import InProcess
from tests.wrong_engines.answers import MOVES, Call, Listening, answers_alike


class Trial(NamedTuple):
    """One scenario as the reference played it."""

    result: Result
    read: dict  # the options that it read, with their values
    calls: list[Call]
    functions: set  # the code objects that ran

    @classmethod
    def of(cls, judging):
        """`judging(client)` judges the scenario."""
        listening, client = listening_client()
        result = judging(client)
        # The judge's probes are hands too. A rotation has none, and may have read any option.
        names = [name for hand in listening.hands for name in hand.options_read]
        read = {n: result.options[n] for n in (names if listening.hands else result.options)}
        with functions_run() as functions:
            return cls(result, read, listening.take_calls(), functions)

    def under(self, options):
        """The same trial under other options, which agree with all that it read."""
        if options == self.result.options:
            return self
        calls = [
            call if call.method in MOVES else call._replace(args=(*call.args[:-1], options))
            for call in self.calls
        ]
        return self._replace(result=replace(self.result, options=options), calls=calls)

    def is_altered(self, changes, engine):
        """Whether `engine`, the reference with these changes, answers anything differently."""
        reached = any(may_run(change.target, self.functions) for change in changes)
        return reached and not answers_alike(engine(), self.calls)


_TRIALS = defaultdict(list)  # by scenario


def trial_of(scenario, options):
    """A built-in scenario is played again only if an option that it read differs."""
    trials = _TRIALS[scenario.id]
    for trial in trials:
        if trial.read.items() <= options.items():
            return trial.under(options)
    trials.append(Trial.of(lambda client: judge(client, scenario, options)))
    return trials[-1]


@cache
def listening_client():
    listening = Listening()
    return listening, Client(InProcess(lambda: listening))


@contextmanager
def functions_run():
    """A set that fills with the code of each function that is called."""
    functions, tracer = set(), sys.gettrace()
    sys.settrace(lambda frame, *_: functions.add(frame.f_code))
    try:
        yield functions
    finally:
        sys.settrace(tracer)


def may_run(target, functions):
    return has_a_cache(target.__module__) or target.__code__ in functions


@cache
def has_a_cache(module):
    """A cache hides calls from every scenario but the first."""
    return "@cache" in inspect.getsource(sys.modules[module])
