"""A hand of an engine that calls its players back. The engine and pokerspec take turns to run."""

from collections.abc import Callable
from numbers import Integral
from queue import SimpleQueue
from threading import Event, Thread, current_thread
from typing import Any, TypeAlias

from pokerspec_reference.model import GAMES, AnyMove, Discard, Move, Table, Unsupported

from .unawaited import refuse_coroutine

#: Plays the hand, given the function that asks a seat for its move.
Play: TypeAlias = Callable[[Callable[[int], Any]], Any]
#: Why the engine stopped: the seat that it asks, None for the end of the hand, or an exception.
Stop: TypeAlias = int | BaseException | None

_MOST_WAYS_OUT = 1000


class Abandoned(BaseException):
    """Unwinds a hand that is no longer wanted. It passes through `except Exception`."""


class Endless(RuntimeError):
    """An abandoned hand will not end."""


class Turns:
    """Whose turn it is, and what has become of the last move."""

    def __init__(self, play: Play, table: Table) -> None:
        self._play, self._table, self._seats = play, table, len(table.players)
        self.to_act: int | None = None
        self.declined: Exception | None = None
        self._waiting = False  # in `ask`, for a move
        self._abandoned = False
        self._ways_out_tried = 0

    def _check_move(self, move: AnyMove, ran_on: bool) -> None:
        """A move that the engine has not asked for cannot reach it, so it is not `Refused`."""
        if ran_on:
            raise RuntimeError(
                f"the engine went on while seat {self.to_act} was being asked: "
                "turn off its action clock, and ask one seat at a time"
            )
        if not self._waiting:
            raise Unsupported("the engine asks for no more moves in this hand")
        if move.player != self.to_act:
            raise Unsupported("the engine takes a move only from the player whom it asks")
        self._waiting = False

    def _stop_for(self, seat: object) -> Stop:
        if isinstance(seat, Integral) and 0 <= int(seat) < self._seats:
            return int(seat)
        return ValueError(f"`ask` takes a seat from 0 to {self._seats - 1}, not {seat!r}")

    def _stopped(self, stop: Stop) -> None:
        declined, self.declined = self.declined, None
        if isinstance(stop, BaseException):
            raise stop
        self.to_act, self._waiting = stop, stop is not None
        if declined:
            raise declined

    def _way_out(self, seat: int, can_unwind: bool) -> AnyMove | Endless:
        """An exception ends the hand soonest. If the engine swallows that, the players give up."""
        ways = _ways_out(self._table, seat)
        move = ways[self._ways_out_tried % len(ways)]
        self._ways_out_tried += 1
        if self._ways_out_tried > _MOST_WAYS_OUT:
            return Endless("`play` goes on after every player has folded: have it play one hand")
        if move is None and can_unwind:
            raise Abandoned
        return move or Move(seat, "fold")


def _ways_out(table: Table, seat: int) -> list[AnyMove | None]:
    """What an abandoned hand gets when it asks, in turn. None is an exception."""
    game, fold = GAMES[table.game], Move(seat, "fold")
    ways: list[AnyMove | None] = [None, fold, fold, Move(seat, "check")]
    if game.is_stud:
        ways.append(Move(seat, "bring-in"))
    if game.discards:
        ways.append(Discard(seat, () if game.draws else table.players[seat].cards[:1]))
    return ways


class ThreadTurns(Turns):
    """A hand in a thread of its own, which runs only while its caller waits."""

    def begin(self) -> None:
        self._moves: SimpleQueue[AnyMove | None] = SimpleQueue()
        self._stops: SimpleQueue[Stop] = SimpleQueue()
        self._over = self._running = False
        self._thread = Thread(target=self._run, name="pokerspec-hand", daemon=True)
        self._thread.start()
        self._wait()

    def send(self, move: AnyMove) -> None:
        self._check_move(move, ran_on=not self._stops.empty())
        self._moves.put(move)
        self._wait()

    def abandon(self) -> None:
        self._abandoned = True
        self._moves.put(None)
        if self._running:  # Ctrl-C has ended the wait for it, and it may never stop
            return
        while not self._over:
            if isinstance(stop := self._stops.get(), Endless):
                raise stop
        self._thread.join()

    def _wait(self) -> None:
        self._running = True
        stop = self._stops.get()
        self._running = False
        self._stopped(stop)

    def _run(self) -> None:
        stop: Stop = None
        try:
            refuse_coroutine("play", self._play(self.ask))
        except BaseException as crash:
            stop = crash
        self._over = True
        self._stops.put(stop)

    def ask(self, seat: int) -> AnyMove:
        if not self._abandoned:
            self._stops.put(self._stop_for(seat))
            if move := self._moves.get():
                return move
            self._moves.put(None)  # for any other thread that asks
        # An exception in one of the engine's own threads might leave `play` waiting for ever.
        way_out = self._way_out(seat, can_unwind=current_thread() is self._thread)
        if isinstance(way_out, Endless):
            self._stops.put(way_out)
            Event().wait()  # a thread cannot be killed, but it can be kept from running
            raise way_out
        return way_out
