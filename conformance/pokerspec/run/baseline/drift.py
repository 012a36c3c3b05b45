"""How a run departs from a baseline."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from pokerspec.base.errors import nearest
from pokerspec.causes.cause import met_by_chance
from pokerspec.judge.plan import Plan
from pokerspec.judge.run import Run
from pokerspec.judge.verdict import Result, Shift, classify
from pokerspec.run.baseline.model import Baseline
from pokerspec.suite import catalog
from pokerspec.suite.scenario import OptionValue

Kind: TypeAlias = (
    Shift | Literal["house_rule", "unmatched", "added_failure", "added", "removed", "by_chance"]
)
HEADINGS: dict[Kind, str] = {
    "house_rule": "House rules that changed",
    "new_failure": "New failures",
    "lost_pass": "Passed before, and can no longer be judged",
    "fixed": "Known failures that now pass",
    "not_judged": "Known failures that can no longer be judged",
    "unmatched": "Entries that match nothing",
    "added_failure": "New in the suite, and failing",
    "added": "New in the suite",
    "new_pass": "Could not be judged before, and now pass",
    "removed": "Passed before, and no longer in the run",
    "by_chance": "Known defects that these deals met elsewhere, or did not meet",
}
RED: frozenset[Kind] = frozenset(HEADINGS) - {"added", "new_pass", "removed", "by_chance"}
_LIKE_A_KNOWN_ONE = "It has the same probable cause as a known failure."
_HINTS = 20  # each one searches every id in the suite


class Departure(NamedTuple):
    """One way in which a run differs from its baseline. `id` is a scenario's, or an option's."""

    kind: Kind
    id: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.id}: {self.detail}" if self.detail else self.id


@dataclass(frozen=True)
class Drift:
    """A run against its baseline. `known` has the listed failures that still fail."""

    path: Path
    known: dict[str, str]
    changes: list[Departure]
    notes: list[str]

    @property
    def green(self) -> bool:
        return not any(found.kind in RED for found in self.changes)

    def by_kind(self) -> dict[Kind, list[Departure]]:
        groups = {kind: [c for c in self.changes if c.kind == kind] for kind in HEADINGS}
        return {kind: changes for kind, changes in groups.items() if changes}

    def lines(self) -> list[tuple[str, list[str]]]:
        groups = [(HEADINGS[kind], [*map(str, found)]) for kind, found in self.by_kind().items()]
        return [("Note", self.notes), *groups] if self.notes else groups

    def record(self) -> dict[str, Any]:
        return {
            "path": self.path.as_posix(),
            "green": self.green,
            "known": self.known,
            "changes": [found._asdict() for found in self.changes],
            "notes": self.notes,
        }


def _kind(baseline: Baseline, result: Result) -> Kind | None:
    """None if the result is as the baseline expects. Only the kinds in `RED` fail a run."""
    id_ = result.scenario.id
    if before := "fail" if id_ in baseline.known else baseline.verdicts.get(id_):
        return classify(before, result.verdict)
    if baseline.verdicts and result.claimed:
        return "added_failure" if result.broken else "added"
    return "new_failure" if result.broken else None  # a file written by hand has no verdicts


def drift(baseline: Baseline, run: Run) -> Drift:
    plan, moved = run.plan, changed_options(baseline, run)
    results = comparable_results(baseline, run)
    changes = [
        Departure("house_rule", option, f"was {baseline.options[option]}, and is now {value}")
        for option, value in moved.items()
    ]
    # These come and go with a changed house rule, which is reported in their place.
    swapped = {scenario.id for scenario in plan.suite if moved.keys() & scenario.when.keys()}
    by_chance = _by_chance(baseline, run)
    for id_, result in results.items():
        kind = "by_chance" if id_ in by_chance else _kind(baseline, result)
        if id_ in swapped and kind in ("added", "added_failure"):
            kind = "new_failure" if result.broken else None
        if kind:
            changes.append(Departure(kind, id_, _detail(result)))
    absent = sorted(baseline.within(plan) - results.keys() - swapped)
    unmatched = [id_ for id_ in absent if id_ in baseline.known]
    hint = len(unmatched) <= _HINTS
    changes += [Departure("unmatched", id_, _why_absent(id_, plan, hint)) for id_ in unmatched]
    changes += [
        Departure("unmatched", option, f"there is no such option{nearest(option, run.options)}")
        for option in baseline.options
        if option not in catalog.options()
    ]
    changes += [
        Departure("removed", id_, _why_absent(id_, plan, hint=False))
        for id_ in absent
        if baseline.verdicts.get(id_) == "pass"
    ]
    known = {i: why for i, why in baseline.known.items() if i in results and results[i].broken}
    known |= {id_: _LIKE_A_KNOWN_ONE for id_ in sorted(by_chance) if results[id_].broken}
    return Drift(baseline.path, known, changes, venue_notes(baseline, plan))


def _by_chance(baseline: Baseline, run: Run) -> set[str]:
    """Which scenarios meet a defect at the showdown is chance, if the engine shuffles."""
    unmet = {r.scenario.id for r in run.results if r.deals and not r.broken} & baseline.known.keys()
    return unmet | met_by_chance(run.results, baseline.known)


def venue_notes(baseline: Baseline, plan: Plan) -> list[str]:
    if baseline.venue in (None, plan.venue.id):
        return []
    return [f"The baseline was written for the venue {baseline.venue}, not for {plan.venue.id}."]


def changed_options(baseline: Baseline, run: Run) -> dict[str, OptionValue]:
    """The recorded house rules that no longer hold, each with its new value.

    A tie may keep another value. That is no change, unless the old value's scenarios now fail.
    """
    now, whole = run.options, baseline.is_covered_by(run.plan)
    failing = [
        result
        for result in _tried_under(run, baseline.options)
        if (result.broken and whole) or _kind(baseline, result) in ("new_failure", "lost_pass")
    ]
    moved = {}
    for option, before in baseline.options.items():
        choice = run.choices.get(option)
        if now.get(option, before) == before:
            continue
        if before not in run.plan.venue.options[option]:
            if choice or whole:
                moved[option] = now[option]
        elif choice and choice.observed and any(option in r.scenario.when for r in failing):
            moved[option] = choice.value
    return moved


def comparable_results(baseline: Baseline, run: Run) -> dict[str, Result]:
    """The run's results, and those under a recorded house rule that only lost a tie."""
    moved = changed_options(baseline, run)
    held = {option: value for option, value in baseline.options.items() if option not in moved}
    tied = {r.scenario.id: r for r in _tried_under(run, held) if run.plan.wants(r.scenario)}
    return tied | {result.scenario.id: result for result in run.results}


def _tried_under(run: Run, options: Mapping[str, OptionValue]) -> list[Result]:
    values = {**run.options, **options}
    return [r for r in run.tried if all(r.options[o] == values[o] for o in r.scenario.when)]


def _detail(result: Result) -> str:
    if result.verdict == "fail":
        return f'breaks "{result.scenario.rule.title}"'
    if result.verdict == "pass":
        return ""
    why = result.message.partition("\n")[0]
    return f"{result.verdict}, {why}" if why else result.verdict


def _why_absent(id_: str, plan: Plan, hint: bool) -> str:
    scenario = next((scenario for scenario in plan.suite if scenario.id == id_), None)
    if scenario is None:
        close = nearest(id_, (scenario.id for scenario in plan.suite)) if hint else ""
        return f"no scenario has this id{close}"
    if plan.venue.excludes(scenario):
        return f"the venue {plan.venue.id} excludes it"
    return "it belongs to a house rule that is not in force"
