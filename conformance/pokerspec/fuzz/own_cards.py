"""Plays a script on an engine that shuffles, and judges the showdown by the cards that it dealt."""

from dataclasses import replace

from pokerspec.causes.situations import at_the_end, at_the_table
from pokerspec.dealer.shuffled.deal import Deal
from pokerspec.dealer.shuffled.endings import (
    Betting,
    compare_ending,
    compared_seats,
    rests_on_the_cards,
)
from pokerspec.dealer.walk import WatchedHand
from pokerspec.fuzz.script import Line, Script
from pokerspec.judge.client import Client
from pokerspec.judge.one_scenario import result_of
from pokerspec.judge.steps import judge_hand
from pokerspec.judge.verdict import Failure, Remarks, Result
from pokerspec.suite.scenario import Expect, HandCase, Scenario
from pokerspec_reference.model import Move, Options, Table

WHO_WON = frozenset({"several-winners", "three-winners", "odd-chip"})


def play_by_its_cards(
    script: Script, client: Client, scenario: Scenario, options: Options
) -> Result:
    """If the showdown is judged, the result's scenario has the cards, and a last step for it."""
    dealt: list[HandCase] = []

    def play(remarks: Remarks) -> None:
        betting = _betting(script, script.table)
        ending = betting.ending()
        try:
            played = judge_hand(client, script.case, options, remarks).failure()
        except Failure as failure:
            if not (ending and rests_on_the_cards(failure, betting, ending)):
                raise
            played = failure
        state = played.state or {}
        deal = Deal.reported(script.table, options, state)
        if ending and state["to_act"] is None and deal.shows(compared_seats(ending)):
            betting = betting.with_cards(deal)
            facts, wrong = compare_ending(betting, state, script.by_its_cards, script.undecided)
            if facts and (wrong or not played.mismatches):
                steps = (*script.case.steps, Expect(facts))
                dealt.append(HandCase(betting.table, steps, script.strict_turns))
            if wrong:
                raise replace(played, step=len(steps), mismatches=wrong, by_its_cards=True)
        elif ending and not deal.shows(compared_seats(ending)):
            remarks.unseen.append("hole_cards")
        if played.mismatches:
            raise played

    result = result_of(scenario, options, play)
    return replace(result, scenario=replace(scenario, case=dealt[0]), deals=1) if dealt else result


def as_dealt(script: Script, result: Result) -> Script:
    """The script with the cards and the showdown by which the result was reached, if it was."""
    case = result.scenario.case
    if not result.deals or not isinstance(case, HandCase):
        return script
    ending = _betting(script, case.table).ending()
    assert ending is not None
    lines = [line._replace(situation=line.situation - WHO_WON) for line in script.lines]
    situation = at_the_table(WatchedHand(case.table, script.options)) | at_the_end(ending)
    situation |= {"free-fold"} if script.has_free_fold else set()
    last = Line(case.steps[-1], situation, ending.hand.street.name)
    return script._replace(table=case.table, lines=[*lines, last])


def _betting(script: Script, table: Table) -> Betting:
    moves = [move for _, move in script.moves if isinstance(move, Move)]  # nobody discards here
    return Betting(table, moves, script.options)
