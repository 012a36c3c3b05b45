"""Hands of stud and draw become scenarios that hang on no unseen card and no open point."""

import pytest

from pokerspec.histories.importer.scenario import import_hand
from pokerspec.suite.moves import say
from pokerspec.suite.scenario import Expect, Refuse
from tests.audit import test_draw as draw
from tests.audit import test_stud as stud
from tests.audit.card_hands import WRITERS, auditor, read
from tests.audit.test_import import run, valid

ALL = [*stud.RIGHT.values(), *draw.RIGHT.values(), *(hand for _, hand in stud.WRONG + draw.WRONG)]


def imported(hand, form="phh"):
    return import_hand(read(form, WRITERS[form](hand)), auditor())


def last_step(hand):
    case = imported(hand).scenario.case
    if isinstance(step := case.steps[-1], Expect):
        return step.facts.get("stacks")
    sentence = say(step.move, [player.name for player in case.table.players])
    return f"refuse: {sentence}" if isinstance(step, Refuse) else sentence


@pytest.mark.parametrize("form", WRITERS)
def test_they_load_and_pass_on_the_reference(tmp_path, form):
    (tmp_path / "in").mkdir()
    for number, hand in enumerate(ALL):
        (tmp_path / "in" / f"{number}.txt").write_text(WRITERS[form](hand))
    result = run(tmp_path / "in", "--out", tmp_path / "out.yaml")
    assert "a fault in pokerspec" not in result.stderr
    assert len(valid(tmp_path / "out.yaml")) > 0.8 * len(ALL)


def test_a_known_result_is_expected():
    assert last_step(stud.STUD) == {0: 149, 1: 252, 2: 199}
    assert last_step(draw.TRIPLE) == {0: 240, 1: 160, 2: 200}


def test_a_made_up_card_wins_nothing():
    assert last_step(stud.RIGHT["a loser's cards unseen"]) == {2: 199}
    hand = imported(draw.RIGHT["a loser's cards unseen"])
    assert [player.mucks for player in hand.scenario.case.table.players] == [False, True, False]
    assert "stand in for cards" in hand.comment


def test_a_made_up_door_card_brings_nothing_in():
    hand = stud.THIRD._replace(cards="?? ?? Ah, ?? ?? Kc, ?? ?? ??")
    assert last_step(hand) == {0: 205, 1: 196, 2: 199}


@pytest.mark.parametrize(
    ("hand", "step"),
    [
        (stud.RIGHT["a board unseen"], "Bob calls"),
        (stud.RIGHT["the bring-in has no option"], "Ann calls"),
        (stud.RIGHT["the bring-in raises"], "Ann calls"),
        (draw.RIGHT["a fold in place of a draw"], "Ann stands pat"),
        (draw.LONG, "Cy checks"),
        (stud.WRONG[0][1], "refuse: Cy brings in"),
        (stud.PAIR.changed("Ann 20", "Ann 15"), "refuse: Ann bets 15"),
        (draw.WRONG[0][1], "refuse: Bob stands pat"),
        (draw.TRIPLE.changed("Ann Js >", "Ann Jc >"), "refuse: Ann discards Jc"),
    ],
)
def test_where_it_stops(hand, step):
    assert last_step(hand) == step


def test_a_house_rule_is_named():
    assert imported(stud.PAIR).scenario.when == {"stud_open_pair": ("either-bet",)}
