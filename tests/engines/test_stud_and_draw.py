"""What the adapters for stud and draw report and decline, where no scenario would notice."""

from importlib.util import find_spec

import pytest

from pokerspec.suite.deal import fill_cards
from pokerspec_adapters.registry import load_engine
from pokerspec_reference.model import Move, Player, Rake, Refused, Table, Unsupported
from tests.support import need

pytestmark = pytest.mark.engines

ANN, BOB = range(2)
both = pytest.mark.parametrize("name", ["pokerkit", "pokerface"])


def table(game, *hands, **stakes):
    cards = (tuple(hand.split()) for hand in hands)
    return Table(tuple(map(Player, ("Ann", "Bob"), (11, 11), cards)), game=game, **stakes)


DRAW = table("five-card-draw", "As Ad 4c 2h Kd Ah", "9s 9d 9c 4h 2d", blinds=(5, 10))
STUD = table("stud", "As Ad 2c 7h 9s Jc Ac", "Ks Kd 4h 8h Ts Qc 3d", ante=1, bring_in=3)
STUD = STUD._replace(betting="fixed-limit", limits=(10, 20))
LIMP = (ANN, "call"), (BOB, "check")
ALL_IN = (ANN, "raise", 10), (BOB, "call")


def deal(name, dealt, *moves, **options):
    need(find_spec(name), f'pip install ".[{name}]"')
    engine = load_engine(name)()
    engine.start(dealt, options)
    for move in moves:
        engine.act(Move(*move))
    return engine


@both
def test_a_turn_to_discard_has_no_price(name):
    state = deal(name, DRAW, *LIMP).state()
    assert (state["to_act"], state["phase"], state["street"]) == (BOB, "discard", "first-draw")
    assert not {"call", "raise_to"} & set(state)


@both
def test_a_refused_discard_uses_up_no_card(name):
    engine = deal(name, DRAW, *LIMP)
    engine.discard(BOB, [])
    with pytest.raises(Refused):
        engine.discard(ANN, ["9s"])
    engine.discard(ANN, ["Kd"])
    assert sorted(engine.state()["hole_cards"][ANN]) == ["2h", "4c", "Ad", "Ah", "As"]


@pytest.mark.parametrize(("name", "answer"), [("pokerkit", Unsupported), ("pokerface", Refused)])
def test_a_discard_out_of_turn_is_not_made_for_another_player(name, answer):
    engine = deal(name, DRAW, *LIMP)
    with pytest.raises(answer):
        engine.discard(ANN, [])
    assert engine.state()["to_act"] == BOB


@pytest.mark.parametrize(("rule", "street"), [("face-up", "third"), ("first-position", "seventh")])
def test_pokerkit_reports_stud_cards_as_they_were_dealt(rule, street):
    state = deal("pokerkit", STUD, *ALL_IN, all_in_showdown=rule).state()
    assert state["up_cards"] == [["2c", "7h", "9s", "Jc"], ["4h", "8h", "Ts", "Qc"]]
    assert [*map(sorted, state["hole_cards"])] == [["Ac", "Ad", "As"], ["3d", "Kd", "Ks"]]
    assert (sorted(state["show_order"]), state["shown_at"]) == ([ANN, BOB], street)


def test_pokerkit_rakes_a_game_that_has_no_flop():
    state = deal("pokerkit", STUD._replace(rake=Rake(10)), *ALL_IN, preflop_rake="none").state()
    assert state["rake"] == 2


def test_pokerkit_deals_the_same_spare_card_each_time():
    hands = set()
    for _ in range(3):
        engine = deal("pokerkit", DRAW, *LIMP)
        engine.discard(BOB, ["4h", "2d"])
        engine.discard(ANN, ["Kd"])
        hands.add(tuple(map(frozenset, engine.state()["hole_cards"])))
    ((ann, bob),) = hands
    assert "Ah" in ann
    assert len(ann | bob) == 10


@pytest.mark.parametrize(("mucks", "order"), [(False, [BOB, ANN]), (True, None)])
def test_pokerface_reports_the_order_of_showing_only_if_all_were_asked(mucks, order):
    ann, bob = DRAW.players
    engine = deal("pokerface", DRAW._replace(players=(ann, bob._replace(mucks=mucks))), *LIMP)
    for seat in BOB, ANN:
        engine.discard(seat, [])
    for seat in BOB, ANN:
        engine.act(Move(seat, "check"))
    assert (engine.state().get("show_order"), engine.state()["pot"]) == (order, 20)


def test_pokerface_declines_an_ante_above_the_smallest_bet():
    dealt = fill_cards(Table((Player("Ann", 500), Player("Bob", 500)), (5, 10), ante=25))
    with pytest.raises(Unsupported, match="these stakes"):
        deal("pokerface", dealt)
