"""Recorded hands become scenarios that right engines pass."""

import importlib.util
import re
from itertools import islice

import pytest
from click.testing import CliRunner

from pokerspec.cli import commands
from pokerspec.dealer.validate import validate
from pokerspec.histories.audit.check import Auditor
from pokerspec.histories.files import records
from pokerspec.histories.importer import files as import_files
from pokerspec.histories.importer.scenario import import_hand
from pokerspec.judge.client import Client
from pokerspec.judge.one_scenario import judge
from pokerspec.judge.open_options import options_for
from pokerspec.suite.moves import say
from pokerspec.suite.scenario import Play, Refuse
from pokerspec.suite.venues import load_venue
from pokerspec_adapters.target import Target
from tests.support import ROOT, need

SHOWDOWN = "p3 cbr 30, p1 f, p2 cc, d db 2c7d9h, p2 cc, p3 cc, d db Js, p2 cc, p3 cc, d db 4d"
SHOWDOWN += ", p2 cc, p3 cc"
STARS = """\
PokerStars Hand #987654321:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/01/02 3:04:05 ET
Table 'Zenobia' 6-max Seat #1 is the button
Seat 1: wo_olly :D ($10 in chips)
Seat 2: PC [Mittel] ($10 in chips)
Seat 3: x calls ($2 in chips)
PC [Mittel]: posts small blind $0.05
x calls: posts big blind $0.10
*** HOLE CARDS ***
wo_olly :D: raises $0.20 to $0.30
PC [Mittel]: folds
x calls: calls $0.20
*** FLOP *** [2c 7d 9h]
x calls: bets $1.70 and is all-in
wo_olly :D: folds
Uncalled bet ($1.70) returned to x calls
x calls collected $0.62 from pot
*** SUMMARY ***
Total pot $0.65 | Rake $0.03
Board [2c 7d 9h]
"""


def phh(moves, ends=None, cards="???? ???? ????", stacks="500, 500, 500"):
    deals = [f"d dh p{seat} {hole}" for seat, hole in enumerate(cards.split(), 1)]
    return (
        "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [5, 10, 0]\nmin_bet = 10\n"
        f"starting_stacks = [{stacks}]\nactions = {deals + moves.split(', ')}\n"
        "players = ['Sam', 'Bea', 'No']\n" + (f"finishing_stacks = {ends}\n" if ends else "")
    )


def run(*args):
    return CliRunner().invoke(commands, ["import", *map(str, args)], catch_exceptions=False)


def valid(path):
    found = validate([path])
    assert found.errors + found.warnings == []
    return found.scenarios


@pytest.fixture
def imported(tmp_path):
    """Gives the one scenario, which the reference passes, and the command's result."""

    def imported(text, *args):
        (tmp_path / "secret.txt").write_text(text, encoding="utf-8")
        done = run(tmp_path / "secret.txt", *args)
        assert done.exit_code == 0, done.stderr
        (tmp_path / "out.yaml").write_text(done.stdout, encoding="utf-8")
        [scenario] = valid(tmp_path / "out.yaml")
        return scenario, done

    return imported


def moves(scenario):
    names = [player.name for player in scenario.case.table.players]
    return [say(s.move, names, s.adds, s.all_in) for s in scenario.case.steps if type(s) is Play]


def facts(scenario):
    return scenario.case.steps[-1].facts


def test_a_showdown_expects_the_records_final_stacks(imported):
    scenario, _ = imported(phh(SHOWDOWN, [495, 535, 470], "3c3d AsAh KsKh"))
    assert moves(scenario)[:4] == ["No raises to 30", "Sam folds", "Bea calls", "Bea checks"]
    assert facts(scenario) == {"to_act": None, "stacks": {0: 495, 1: 535, 2: 470}}
    assert not scenario.when


def test_a_result_that_the_record_lacks_is_not_worked_out(imported):
    scenario, done = imported(phh(SHOWDOWN, None, "3c3d AsAh KsKh"))
    assert facts(scenario)["stacks"] == {0: 495}
    assert "the record does not give them" in done.stdout


def test_a_raked_hand_in_cents_needs_no_rake(imported):
    scenario, done = imported(STARS)
    assert moves(scenario)[2:4] == ["x calls calls 20", "x calls bets 170 all-in"]
    assert facts(scenario)["stacks"] == {0: 970, 1: 995}
    assert scenario.case.table.rake is None
    assert "# One chip is 0.01" in done.stdout


def test_a_loser_who_never_showed_mucks(imported):
    scenario, _ = imported(phh(f"{SHOWDOWN}, p2 sm 3c5d, p3 sm", [495, 535, 470]))
    assert [player.mucks for player in scenario.case.table.players] == [False, False, True]
    assert facts(scenario)["stacks"][1] == 535


def test_unknown_cards_in_an_all_in_leave_the_result_out(imported):
    play = "p3 cbr 500, p1 f, p2 cc, d db 2c7d9h, d db Js, d db 4d"
    scenario, _ = imported(phh(play, [495, 1005, 0], "???? JcJd ????"))
    assert facts(scenario)["stacks"] == {0: 495}


def test_no_unknown_stack_is_expected(imported):
    scenario, done = imported(phh("p3 cbr 30, p1 f, p2 f", stacks="500, inf, inf"))
    assert facts(scenario) == {"to_act": None, "stacks": {0: 495}}
    assert "gives no stack for Bea, No" in done.stdout


def test_a_hand_that_needs_a_house_rule_says_so(imported):
    tie = "3c3d AcKc AsKs"
    scenario, _ = imported(phh(SHOWDOWN, [495, 502, 503], tie))
    assert "left-of-button" not in scenario.when["odd_chip_order"]
    assert facts(scenario)["stacks"][2] == 503


@pytest.mark.parametrize("needless", ["p3 cc, d db 2c7d9h, p3 cc", "p3 cbr 500, d db 2c7d9h"])
def test_choices_that_decide_nothing_are_left_out(imported, needless):
    play = f"p3 cc, p1 f, p2 cbr 50, {needless}, d db Js, d db 4d"
    scenario, _ = imported(phh(play, [495, 105, 450], "3c3d AsAh KsKh", "500, 50, 500"))
    assert moves(scenario)[-1] == "No calls"
    assert facts(scenario)["stacks"] == {0: 495, 1: 105, 2: 450}


@pytest.mark.parametrize(
    ("play", "move"),
    [("p3 cbr 30, p1 cbr 45, p2 f, p3 f", (0, "raise", 45)), ("p3 f, p2 f", (1, "fold", 0))],
)
def test_an_illegal_move_is_to_be_refused(imported, play, move):
    scenario, done = imported(phh(play))
    _, last = scenario.case.steps
    assert (type(last), last.move) == (Refuse, move)
    assert "# The record breaks " in done.stdout
    assert re.search(r"secret.txt:\d+: hand-\S+ breaks ", done.stderr)


def test_it_stops_before_a_move_that_no_book_settles(imported):
    scenario, done = imported(phh("p3 cc, p1 f, p2 f", [495, 490, 515]))
    assert [step.move for step in scenario.case.steps] == [(2, "call", 0), (0, "fold", 0)]
    assert "a fold with nothing to call" in done.stdout


@pytest.mark.parametrize(("to", "steps"), [(30, 4), (40, 1)])
def test_it_stops_before_a_pot_raise_that_counts_the_big_blind_ante(imported, to, steps):
    text = phh(f"p3 f, p1 cbr {to}, p2 f", cards="???????? " * 3).replace("'NT'", "'PO'")
    scenario, _ = imported(text.replace("[0, 0, 0]", "[0, 10, 0]"))
    assert len(scenario.case.steps) == steps


def test_an_all_in_written_at_the_size_that_can_be_called_is_a_plain_bet(imported):
    scenario, _ = imported(STARS.replace("D ($10 in", "D ($2 in").replace("s ($2 in", "s ($9 in"))
    assert moves(scenario)[3] == "x calls bets 170"


def test_a_wrong_result_is_left_out(imported):
    scenario, done = imported(phh(SHOWDOWN, [495, 470, 535], "3c3d AsAh KsKh"))
    assert facts(scenario)["stacks"] == {0: 495}
    assert "the record has them wrong" in done.stdout
    assert "showdown/best-hand-wins" in done.stderr


@pytest.mark.parametrize("text", [STARS, STARS.replace("$0.20 to $0.30", "$0.05 to $0.15")])
def test_anonymising_leaves_no_trace(imported, text):
    scenario, done = imported(text, "--anonymise")
    assert not re.search("olly|Mittel|x calls|Zenobia|987654321|secret", done.output)
    other, _ = imported(text.replace("987654321", "5").replace("olly", "b"), "--anonymise")
    assert other.id == scenario.id


def test_a_folder_gets_a_file_for_each_input_and_ids_are_unique(tmp_path, monkeypatch):
    for folder in "ab":
        (tmp_path / "in" / folder).mkdir(parents=True)
        (tmp_path / "in" / folder / "my hands.txt").write_text(f"{STARS}\n\n" * 3)
    monkeypatch.setattr(import_files, "PART", 1500)
    assert run(tmp_path / "in", "--out", f"{tmp_path}/out/").exit_code == 0
    written = list((tmp_path / "out").iterdir())
    assert len(written) == 4
    assert all(file.stat().st_size <= 1500 for file in written)
    assert len({scenario.id for scenario in valid(tmp_path / "out")}) == 6


def test_one_hand_is_chosen_and_skips_are_counted(tmp_path):
    file, out = tmp_path / "hands.txt", tmp_path / "out.yaml"
    stud = STARS.replace("Hold'em No Limit", "5 Card Stud Limit").replace("987654321", "2")
    file.write_text("\n\n".join([STARS.replace("987654321", "1"), stud, STARS]))
    everything = run(file)
    assert everything.stderr == "Skipped 1 hand: another game.\nImported 2 hands.\n"
    assert run(file, "--hand", "987654321", "--out", out).exit_code == 0
    [scenario] = valid(out)
    assert f"id: {scenario.id.removeprefix('out/')}\n" in everything.stdout
    before = out.read_text(), file.read_text()
    for args in ("--hand", 2, "--out", out), ("--hand", 3, "--out", out), ("--out", file):
        assert run(file, *args).exit_code == 2
    assert (out.read_text(), file.read_text()) == before


@pytest.mark.engines
def test_pluribus_hands_pass_on_pokerkit():
    folder = ROOT.parent / "shared" / "hands" / "phh" / "pluribus"
    if not folder.is_dir():
        pytest.skip("the real hand histories are not in this checkout")
    need(importlib.util.find_spec("pokerkit"), "pip install pokerkit")
    venue = load_venue("standard")
    with Client(Target("pokerkit", in_process=True).link()) as client:
        for _, record in islice(records([folder]), 60):
            scenario = import_hand(record, Auditor(venue)).scenario
            options = next(options_for(scenario, venue.options))
            assert judge(client, scenario, options).verdict == "pass", scenario.id
