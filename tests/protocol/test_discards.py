"""A discard and a bring-in reach every kind of adapter."""

import threading
from contextlib import suppress

import pytest

from pokerspec import Engine, Move, Player, Refused, Table, Unsupported
from pokerspec.judge.client import Client
from pokerspec_adapters.engines.reference import Reference
from pokerspec_adapters.target import Target
from pokerspec_adapters.wire import Unawaited
from pokerspec_reference.model import Discard
from tests.protocol.test_async import with_async
from tests.protocol.test_callbacks import InTask, InThread, talk

ANN, BOB = range(2)


def table(game, *hands, **stakes):
    cards = (tuple(hand.split()) for hand in hands)
    return Table(tuple(map(Player, ("Ann", "Bob"), (200, 200), cards)), game=game, **stakes)


DRAW = table("five-card-draw", "As Ad 4c 2h Kd Ah", "9s 9d 9c 4h 2d", blinds=(5, 10))
PINEAPPLE = table(
    "pineapple", "As Ad 4c", "9s 9d 4h", blinds=(5, 10), board=("2c", "7d", "Th", "Js", "3c")
)
STUD = table("stud", "As Ad 2c", "9s 9d 4h", betting="fixed-limit", limits=(10, 20), bring_in=3)
LIMP = [Move(ANN, "call"), Move(BOB, "check")]
KINDS = {
    "served": lambda: Client(Target("reference").link()),
    "async": lambda: talk(with_async("discard")),
    "callback": lambda: talk(InThread),
    "async callback": lambda: talk(InTask),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_draw_is_played_and_a_bad_one_refused(kind):
    with KINDS[kind]() as client:
        client.start(DRAW, {})
        assert client.replay(LIMP)["phase"] == "discard"
        with pytest.raises(Refused, match="cards that are held"):
            client.act(Discard(BOB, ("Kd",)))

        client.start(DRAW, {})
        state = client.replay([*LIMP, Discard(BOB), Discard(ANN, ("Kd",))])
        assert sorted(state["hole_cards"][ANN]) == ["2h", "4c", "Ad", "Ah", "As"]
        assert client.replay([Move(BOB, "check"), Move(ANN, "check")])["stacks"] == [210, 190]

        client.start(STUD, {})
        assert client.act(Move(ANN, "bring-in"))["stacks"] == [197, 200]


@pytest.mark.parametrize("base", [InThread, InTask])
def test_a_callback_engine_is_given_a_discard_and_only_in_turn(base):
    given = []

    class Noting(base):
        def take(self, move):
            given.append(move)
            super().take(move)

    with talk(Noting) as client:
        client.start(PINEAPPLE, {})
        client.replay(LIMP)
        with pytest.raises(Unsupported, match="whom it asks"):
            client.act(Discard(ANN, ("4c",)))
        client.act(Discard(BOB, ("4h",)))
    assert isinstance(given[-1], Discard)
    assert (given[-1].action, given[-1].cards) == ("discard", ("4h",))


@pytest.mark.parametrize("base", [InThread, InTask])
@pytest.mark.parametrize(("dealt", "moves"), [(DRAW, LIMP), (PINEAPPLE, LIMP), (STUD, [])])
def test_a_hand_is_abandoned_at_a_turn_where_nobody_may_fold(base, dealt, moves):
    class AsksAgain(base):
        async def loop(self, ask):
            while self.hand.to_act is not None:
                with suppress(BaseException):
                    self.take(await self.turn(ask))

    before = threading.active_count()
    with talk(AsksAgain) as client:
        for _ in range(3):
            assert client.start(dealt, {})["to_act"] == ANN
            for move in moves:
                client.act(move)
    assert threading.active_count() <= before


def test_an_adapter_without_the_method_declines_a_discard():
    with talk(type("Older", (Reference,), {"discard": Engine.discard})) as client:
        client.start(DRAW, {})
        with pytest.raises(Unsupported, match="takes no discards"):
            client.replay([*LIMP, Discard(BOB)])


def test_a_discard_that_is_never_awaited_is_named():
    class Forgets(Reference):
        def discard(self, player, cards):
            return with_async("discard").discard(self, player, cards)

    with talk(Forgets) as client:
        client.start(DRAW, {})
        with pytest.raises(Unawaited, match="`discard` returned the coroutine"):
            client.replay([*LIMP, Discard(BOB)])
