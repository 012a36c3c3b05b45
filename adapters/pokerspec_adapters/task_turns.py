"""A hand of an async engine that calls its players back."""

import asyncio

from pokerspec_reference.model import AnyMove

from .turns import Endless, Stop, Turns
from .unawaited import refuse_coroutine


class TaskTurns(Turns):
    """A hand in a task of the adapter's event loop."""

    async def begin(self) -> None:
        self._moves: asyncio.Queue[AnyMove | None] = asyncio.Queue()
        self._stops: asyncio.Queue[Stop] = asyncio.Queue()
        self._task = asyncio.create_task(self._run())
        self._stopped(await self._stops.get())

    async def send(self, move: AnyMove) -> None:
        self._check_move(move, ran_on=not self._stops.empty())
        self._moves.put_nowait(move)
        self._stopped(await self._stops.get())

    async def abandon(self) -> None:
        self._abandoned = True
        self._task.cancel()
        self._moves.put_nowait(None)
        while not self._task.done():
            if isinstance(stop := await self._stops.get(), Endless):
                raise stop

    async def _run(self) -> None:
        stop: Stop = None
        try:
            refuse_coroutine("play", await self._play(self.ask))
        except BaseException as crash:
            stop = crash
        self._stops.put_nowait(stop)

    async def ask(self, seat: int) -> AnyMove:
        if not self._abandoned:
            self._stops.put_nowait(self._stop_for(seat))
            if move := await self._moves.get():
                return move
            self._moves.put_nowait(None)  # for any other task that asks
        way_out = self._way_out(seat, can_unwind=asyncio.current_task() is self._task)
        if isinstance(way_out, Endless):
            self._stops.put_nowait(way_out)
            await asyncio.Event().wait()
            raise way_out
        return way_out
