"""The engines on offer, each with what it plays or the reason why it cannot run."""

from concurrent.futures import ThreadPoolExecutor

from pokerspec.base.screen import Screen
from pokerspec.judge.client import Client, Identity, why_not_started
from pokerspec.suite.game_names import games_in_words
from pokerspec_adapters.registry import offers
from pokerspec_adapters.target import Target
from pokerspec_adapters.wire import NotStarted


def _row(name: str) -> list[str]:
    try:
        with Client(Target(name).link()) as client:
            return [name, client.identity.version, _plays(client.identity)]
    except NotStarted as why:
        reason = why_not_started(why)
        return [name, "-", reason.removeprefix(f"{name} is ").removeprefix(f"{name} ")]


def print_engines() -> None:
    screen = Screen()
    with ThreadPoolExecutor(4) as pool:
        rows = list(pool.map(_row, offers().engines))
    screen.table(["engine", "version", "plays"], rows)
    for plugin, why in offers().broken.items():
        screen.line((f"The plugin {plugin} is broken: {why}", "yellow"))


def _plays(engine: Identity) -> str:
    games = games_in_words(engine.games) or ", ".join(engine.games)
    games = games or f"ranks {', '.join(engine.ranks)} hands"
    return f"{games}; with {', '.join(engine.features)}" if engine.features else games
