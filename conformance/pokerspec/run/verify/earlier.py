"""Where an earlier release ran an engine, or wrote the run down, differently from this one."""

from dataclasses import replace
from typing import Any

from pokerspec.base.text import chips
from pokerspec.dealer.running import check_and_run, run_plan
from pokerspec.judge.client import Client
from pokerspec.judge.grounds import without_grounds
from pokerspec.judge.own_plan import own_plan
from pokerspec.judge.plan import Plan
from pokerspec.judge.probes import IGNORED
from pokerspec.judge.run import Run
from pokerspec.judge.verdict import Mismatch, NotRepeated, Result
from pokerspec.run.record import run_record
from pokerspec.suite.facts import fact_in_words
from pokerspec.suite.scenario import Case, HandCase, Play
from pokerspec_adapters.wire import EngineError, Link

_DECISION_RULE_0_1 = (
    "The engine conforms if no 'must' scenario fails or errs, and at least one passes. "
    "It conforms completely if, besides, the run was not narrowed and no 'must' scenario of a "
    "game or feature that it names was partial or unsupported; otherwise it conforms in part. "
    "Where the venue allows several values of an option, it must pass the scenarios of one. "
    "A 'should' scenario is reported, and decides nothing. Chips are compared exactly."
)
_NOT_REPEATED_0_1 = {
    "The second time, it declined:": "on a second play of the hand it declined:",
    "The same moves led to another turn, or to other stacks.": (
        "a second play of the same moves went differently"
    ),
}


class _FirstClient(Client):
    """That of 0.1.0, which played a failure once, and restarted the engine after any error."""

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.replays = 0

    def scenario_ended(self, fault: EngineError | None) -> None:
        super().scenario_ended(fault)
        if isinstance(fault, NotRepeated):
            self.restart()


def run_as(version: str, link: Link, plan: Plan) -> Run:
    """Run the engine as that release did. 0.1.0 never gave up because of the wiring check."""
    if version == "0.1.0":
        with _FirstClient(link) as first:
            return run_plan(first, plan)
    with Client(link) as client:
        return check_and_run(client, own_plan(client.identity, plan))


def as_written_by(version: str, run: Run) -> dict[str, Any]:
    """The run's record as that release would have written it."""
    if version != "0.1.0":
        return run_record(run)
    record = run_record(replace(run, results=[*map(_in_first_words, run.results)], partings=None))
    for entry in record["venue"]["open"].values():
        entry.pop("house_rule", None)
    # It listed an unknown game or feature like any other, and held neither against the engine.
    scope = {key: value for key, value in record["scope"].items() if key != "unknown"}
    scope |= {key: list(getattr(run.engine, key)) for key in ("games", "ranks", "features")}
    return record | {
        "scope": scope,
        "complete": run.conforms and not run.narrowed and not run.not_seen,
        "decision_rule": _DECISION_RULE_0_1,
    }


def _in_first_words(result: Result) -> Result:
    """The result as 0.1.0 worded it."""
    if result.not_repeated:
        message = result.message.partition("\n")[2]
        for now, then in _NOT_REPEATED_0_1.items():
            message = message.replace(now, then, 1)
        return replace(result, message=message, fault=EngineError(message))
    if not result.failure:
        return result
    case, bare = result.scenario.case, without_grounds(result.failure)
    mismatches = [m._replace(actual=_first_actual(m, case, bare.step)) for m in bare.mismatches]
    failure = replace(bare, mismatches=mismatches)
    if failure == result.failure:
        return result
    return replace(result, message=str(failure), failure=failure)


def _first_actual(mismatch: Mismatch, case: Case, number: int) -> str:
    """0.1.0 gave an ignored move as refused, and a reported price as paid."""
    if mismatch.actual == IGNORED:
        return "a refusal: the move changed nothing"
    if isinstance(case, HandCase) and number and mismatch.values:
        step, names = case.steps[number - 1], [player.name for player in case.table.players]
        if isinstance(step, Play) and mismatch.fact == "call":
            return f"{names[step.move.player]} adding {chips(mismatch.values[1])}"
        if isinstance(step, Play) and mismatch.fact == "stacks":
            return fact_in_words("stacks", mismatch.values[1], names)
    return mismatch.actual
