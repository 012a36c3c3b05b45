"""Reads a hand's steps: moves, moves to refuse, and facts to expect."""

from pokerspec.suite.facts import read_facts
from pokerspec.suite.kinds import Context
from pokerspec.suite.moves import parse_move
from pokerspec.suite.node import Node
from pokerspec.suite.scenario import Expect, Play, Refuse, Step
from pokerspec_reference.model import GAMES, WAGERS, AnyMove, Discard, Table


def read_steps(node: Node, table: Table, known: bool) -> tuple[Step, ...]:
    if node.value == [] or (node and node.value is None):
        node.fault("a scenario needs at least one step")
    names = tuple(player.name for player in table.players)
    context = Context(names, GAMES[table.game], table.betting, known)
    steps = [(item, step) for item in node.items() if (step := _step(item, context))]
    if context.game.discards and context.names and all(context.names):
        _check_discards(table, [(item, step) for item, step in steps if isinstance(step, Play)])
    return tuple(step for _, step in steps)


def _check_discards(table: Table, plays: list[tuple[Node, Play]]) -> None:
    """A player throws away only cards that are in hand, and the deck must last."""
    game = GAMES[table.game]
    dealt = [game.hole_cards] * len(table.players)
    thrown: set[str] = set()
    for node, (move, *_) in plays:
        if not isinstance(move, Discard):
            continue
        player = table.players[move.player]
        for card in move.cards:
            if card not in player.cards:
                node.fault(f'{card} is not among the "cards" of {player.name}')
            elif card in thrown:
                node.fault(f"{card} is discarded twice")
            elif card not in player.cards[: dealt[move.player]]:
                node.fault(f"{player.name} has not drawn {card} yet")
            thrown.add(card)
        dealt[move.player] += len(move.cards) if game.draws else 0
        if sum(map(max, dealt, (len(p.cards) for p in table.players))) > len(game.deck):
            node.fault("the deck runs out here, and a scenario cannot have discards reshuffled")
            return


def _check_game(node: Node, move: AnyMove, context: Context) -> None:
    """An engine is never sent a move that its game does not have."""
    game = context.game
    if not context.known:
        return
    if move.action == "bring-in" and not game.is_stud:
        node.fault(f"a bring-in is for stud, and this is {game.name}")
    elif move.action == "discard" and not game.discards:
        node.fault(f"nobody discards in {game.name}")


def _step(node: Node, context: Context) -> Step | None:
    names = context.names if context.names and all(context.names) else None
    if type(node.value) is not dict:
        play = node.read(parse_move, names)
        if play and play.move.action in WAGERS and not play.move.to:
            node.fault("a bet or a raise is at least 1 chip")
        if play:
            _check_game(node, play.move, context)
        return play and Play(play.move, play.adds, play.all_in, node.line)
    if refuse := node["refuse"]:
        play = refuse.read(parse_move, names)
        if play and play.adds is not None:
            refuse.fault('a refused call has no amount; to test the amount, expect "call"')
        if play:
            _check_game(refuse, play.move, context)
        return play and Refuse(play.move, node.line)
    return Expect(read_facts(node["expect"], context), node.line)
