"""Shrinks a difference to the fewest players and moves, and the roundest numbers."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pokerspec.causes.situations import plainest_of
from pokerspec.dealer.walk import WatchedHand
from pokerspec.fuzz.dealt_cards import is_short_of_cards
from pokerspec.fuzz.difference import Difference
from pokerspec.fuzz.players import may_fold_freely
from pokerspec.fuzz.script import Script, Writer
from pokerspec.fuzz.settled_moves import Limits
from pokerspec.fuzz.stud_tables import smallest_bet
from pokerspec.fuzz.tables import may_be_dealt
from pokerspec.suite.deal import NAMES, fill_cards
from pokerspec.suite.keys import scaled
from pokerspec_reference.model import (
    GAMES,
    AnyMove,
    Discard,
    Game,
    Move,
    Options,
    Player,
    Table,
    in_use,
    usual_limits,
)

_ALL_IN = 10**12
_NOT_EXTRAS = {"blinds", "board", "bring_in", "button", "cards", "limits"}


class Sketch(NamedTuple):
    """A table and what its players mean to do, which still makes sense after a change.

    A player with nothing planned checks, calls or stands pat. A size is brought within the limits.
    A fold with no bet to face is a check, unless `free_folds` is set.
    """

    table: Table
    options: Options
    plans: tuple[tuple[str, AnyMove], ...]
    free_folds: bool = False

    def script(self, asks: set[str], with_cards: bool) -> Script:
        waiting = list(self.plans)

        def choose(hand: WatchedHand, seat: int, limits: Limits) -> AnyMove:
            turn = (hand.discarding or hand.street).name, seat, bool(hand.discarding)
            mine = (p for p in waiting if (p[0], p[1].player, isinstance(p[1], Discard)) == turn)
            if plan := next(mine, None):
                waiting.remove(plan)
            if hand.discarding:
                return plan[1] if plan else Discard(seat)
            if plan:
                if plan[1].to and limits:
                    # An all-in need not be a multiple of the chip, and must stay an all-in.
                    off_chip = plan[1].to % hand.table.chip if plan[1].to < limits[1] else 0
                    to = sorted((*limits, plan[1].to - off_chip))[1]
                    return hand.bet_or_raise(seat, to)
                free = self.free_folds and may_fold_freely(hand, seat)
                if plan[1].action == "fold" and (hand.to_call(seat) or free):
                    return plan[1]
            return hand.check_or_call(seat)

        table = self.table
        if GAMES[table.game].is_stud and (table.board or not is_short_of_cards(table)):
            table = fill_cards(table)  # or the reference would deal a folded seat's cards again
        return Writer(table, self.options, asks.__contains__, with_cards).write(choose)


def _extras(holder: Table | Player) -> list[str]:
    """The keys in use that a plainer table could do without."""
    optional = holder._field_defaults.keys() - _NOT_EXTRAS
    if isinstance(holder, Table) and GAMES[holder.game].is_stud:
        betting = [] if holder.limits else ["betting"]
        return [key for key in in_use(holder) if key in optional - {"ante", "betting"}] + betting
    return [key for key in in_use(holder) if key in optional]


def size(table: Table, script: Script) -> tuple[int, ...]:
    """A sort key, plainest hand first. Heads-up has its own rules, so three players beat two."""
    extras = len(_extras(table)) + sum(len(_extras(player)) for player in table.players)
    game = GAMES[table.game]
    extras += game.family != "flop" and game is not plainest_of(game.family)
    moves, big = [move for _, move in script.moves], smallest_bet(table)
    amounts = [player.stack for player in table.players] + [move.to for move in moves if move.to]
    return (
        extras + script.has_free_fold,
        max(len(table.players), 3),
        len(moves),
        len(table.players) == 2,
        sum(player.stack < 10 * big for player in table.players),
        sum(bool(move.to) for move in moves),
        sum(len(move.cards) for move in moves if isinstance(move, Discard)),
        not _has_usual_stakes(table),
        sum(bool(amount % step) for amount in amounts for step in (5, 10, 50)),
        len({player.stack for player in table.players}),
        table.button,
        sum(amounts),
    )


def _has_usual_stakes(table: Table) -> bool:
    return table.blinds == (5, 10) or (not table.blinds[1] and smallest_bet(table) == 10)


def shrink(
    table: Table,
    difference: Difference,
    shows: Callable[[Sketch], Difference | None],
    is_sound: Callable[[Table, Difference], bool],
) -> tuple[Table, Difference]:
    """The plainest hand with the difference. `shows` finds it in a sketch, if it is still there."""
    tried = set()
    improved = True
    while improved:
        improved = False
        for change in _CHANGES:
            script = difference.script
            so_far = Sketch(table, script.options, tuple(script.moves), script.has_free_fold)
            for sketch in change(so_far):
                key = sketch.table, sketch.plans, sketch.free_folds
                if key in tried or not may_be_dealt(sketch.table):
                    continue
                tried.add(key)
                again = shows(sketch)
                smaller = again and size(sketch.table, again.script) < size(table, script)
                if again and smaller and is_sound(sketch.table, again):
                    table, difference, improved = sketch.table, again, True
                    break
    return table, difference


def plainest_showdowns(table: Table, options: Options) -> list[Sketch]:
    """The table's game checked down by three, and by two once the small blind leaves an odd pot."""
    players = tuple(Player(name, 500) for name in NAMES[:3])
    limits = usual_limits(table.betting, 10)
    plain = fill_cards(Table(players, (5, 10), 0, (), table.game, table.betting, limits))
    fold = GAMES[table.game].streets[0].name, Move(1, "fold")
    return [Sketch(plain, options, ()), Sketch(plain, options, (fold,))]


def _plainer_game(sketch: Sketch) -> Iterator[Sketch]:
    table = sketch.table
    if sketch.free_folds:
        yield sketch._replace(free_folds=False)
    game = GAMES[table.game]
    for key in _extras(table):
        plain = table._replace(**{key: Table._field_defaults[key]})
        if key == "game":
            simpler = dict.fromkeys(map(plainest_of, ("flop", game.family)))
            yield from (_as_game(sketch, row) for row in simpler if row.is_stud == game.is_stud)
            continue
        if key == "betting" and game.is_stud:
            limits = 4 * table.bring_in, 8 * table.bring_in
            plain = table._replace(betting=game.bettings[0], limits=limits, chip=1)
        elif key == "betting":
            plain = plain._replace(limits=None)
        elif key == "button_blind":
            plain = plain._replace(blinds=(table.blinds[1] // 2, table.blinds[1]))
        yield sketch._replace(table=plain)
    for seat, player in enumerate(table.players):
        for key in _extras(player):
            yield _with_player(sketch, seat, **{key: Player._field_defaults[key]})


def _as_game(sketch: Sketch, game: Game) -> Sketch:
    """The same betting, street for street, with the first of the cards that each player keeps."""
    table, before = sketch.table, GAMES[sketch.table.game]
    hands = (_kept(sketch, seat)[: game.hole_cards] for seat in range(len(table.players)))
    players = tuple(p._replace(cards=cards) for p, cards in zip(table.players, hands, strict=True))
    table = table._replace(game=game.name, players=players)
    streets = dict(zip(before.street_names, game.street_names, strict=False))
    plans = ((streets[s], m) for s, m in sketch.plans if s in streets and isinstance(m, Move))
    return sketch._replace(table=table if game.is_stud else fill_cards(table), plans=tuple(plans))


def _kept(sketch: Sketch, seat: int) -> tuple[str, ...]:
    """The player's cards, without those that are to be thrown away."""
    discards = (move for _, move in sketch.plans if isinstance(move, Discard))
    thrown = {card for move in discards for card in move.cards}
    return tuple(card for card in sketch.table.players[seat].cards if card not in thrown)


def _fewer_draws(sketch: Sketch) -> Iterator[Sketch]:
    """A player is dealt the last hand at once, or one discard is never dealt."""
    game, plans = GAMES[sketch.table.game], sketch.plans
    for seat, player in enumerate(sketch.table.players) if game.draws else ():
        thrown = [card for card in player.cards if card not in _kept(sketch, seat)]
        for gone in [thrown, *([card] for card in thrown)] if thrown else ():
            cards = tuple(card for card in player.cards if card not in gone)
            fewer = tuple(
                (street, Discard(m.player, tuple(card for card in m.cards if card not in gone)))
                if isinstance(m, Discard)
                else (street, m)
                for street, m in plans
            )
            yield _with_player(sketch, seat, cards=cards)._replace(plans=fewer)


def _fewer_players(sketch: Sketch) -> Iterator[Sketch]:
    table, count = sketch.table, len(sketch.table.players)
    game = GAMES[table.game]
    for gone in range(count) if count > 3 else ():
        kept = [seat for seat in range(count) if seat != gone]
        buttons = table.button, (table.button - 1) % count, *kept[:3]
        for button in kept[:1] if game.is_stud else dict.fromkeys(buttons):
            if button != gone:
                yield _reseated(sketch, kept, button)
    if count == 2:
        # Three-handed, with the newcomer folding at once on the button.
        dealt = {card for cards in (table.board, *table.boards) for card in cards}
        dealt.update(card for player in table.players for card in player.cards)
        # Sixes and up are in every deck, so the cards still do when the game is made plainer.
        free = [card for card in game.deck if card not in dealt and card[0] not in "2345"]
        third = Player(NAMES[2], 50 * smallest_bet(table), tuple(free[: game.hole_cards]))
        plans = (game.streets[0].name, Move(2, "fold")), *sketch.plans
        bigger = sketch._replace(table=table._replace(players=(*table.players, third)), plans=plans)
        yield _reseated(bigger, [2, table.button, 1 - table.button], 2)


def _fewer_moves(sketch: Sketch) -> Iterator[Sketch]:
    plans, seats = sketch.plans, range(len(sketch.table.players))
    streets = GAMES[sketch.table.game].street_names
    for dropped in range(len(streets) - 1):  # the same betting, a street sooner
        sooner = dict(zip(streets[dropped + 1 :], streets[dropped:], strict=False))
        kept = [(sooner.get(s, s), move) for s, move in plans if s != streets[dropped]]
        yield sketch._replace(plans=tuple(kept))
    for index, (street, move) in enumerate(plans):
        before, after = plans[:index], plans[index + 1 :]
        if move.action not in ("fold", "discard"):
            yield sketch._replace(plans=(*before, (street, Move(move.player, "fold")), *after))
        if move.to:
            yield sketch._replace(plans=(*before, (street, Move(move.player, "call")), *after))
    for index, (street, move) in enumerate(plans[:6]):  # straight to the showdown
        shove = street, Move(move.player, "raise", _ALL_IN)
        yield sketch._replace(plans=(*plans[:index], shove))
        folders = {m.player for _, m in plans[index + 1 :] if m.action == "fold"} & set(seats)
        folds = ((street, Move(seat, "fold")) for seat in sorted(folders))
        yield sketch._replace(plans=(*plans[:index], shove, *folds))


def _rounder_numbers(sketch: Sketch) -> Iterator[Sketch]:
    table, big = sketch.table, smallest_bet(sketch.table)
    if not _has_usual_stakes(table):
        yield _scaled(sketch, 10 / big)
    deep = tuple(p._replace(stack=50 * big) if p.stack >= 10 * big else p for p in table.players)
    yield sketch._replace(table=table._replace(players=deep))
    for seat, player in enumerate(table.players):
        for stack in 50 * big, 10 * big, *_rounded(player.stack):
            yield _with_player(sketch, seat, stack=stack)
    for index, (street, move) in enumerate(sketch.plans):
        for to in (1, *_rounded(move.to)) if move.to else ():
            plans = *sketch.plans[:index], (street, _to(move, to)), *sketch.plans[index + 1 :]
            yield sketch._replace(plans=plans)
    count = len(table.players)
    yield _reseated(sketch, [(table.button + i) % count for i in range(count)], table.button)


_CHANGES = (_fewer_players, _plainer_game, _fewer_moves, _fewer_draws, _rounder_numbers)


def _rounded(amount: int) -> list[int]:
    near = [amount - amount % step + up for step in (10, 5) for up in (0, step) if amount % step]
    return [other for other in near if other]


def _to(move: AnyMove, to: int) -> AnyMove:
    return move._replace(to=to) if isinstance(move, Move) else move


def _scaled(sketch: Sketch, factor: float) -> Sketch:
    """At blinds of 5 and 10, or in stud with a smallest bet of 10."""

    def scale(amount: int) -> int:
        return max(round(amount * factor), 1) if amount else 0

    before = sketch.table
    table = scaled(before, scale)._replace(
        blinds=(0 if before.button_blind else 5, 10),
        chip=5 if before.chip > 1 else 1,
        rake=before.rake,
    )
    if before.bring_in:
        table = table._replace(blinds=before.blinds, bring_in=3 if before.limits else 10)
    plans = tuple((street, _to(move, scale(move.to))) for street, move in sketch.plans)
    return sketch._replace(table=table, plans=plans)


def _with_player(sketch: Sketch, seat: int, **changes: object) -> Sketch:
    players = list(sketch.table.players)
    players[seat] = players[seat]._replace(**changes)  # type: ignore[arg-type]
    return sketch._replace(table=sketch.table._replace(players=tuple(players)))


def _reseated(sketch: Sketch, seats: list[int], button: int) -> Sketch:
    """Only these seats, in this order."""
    table = sketch.table
    players = tuple(table.players[s]._replace(name=n) for s, n in zip(seats, NAMES, strict=False))
    plans = tuple(
        (street, move._replace(player=seats.index(move.player)))
        for street, move in sketch.plans
        if move.player in seats
    )
    table = table._replace(players=players, button=seats.index(button))
    if GAMES[table.game].is_stud and not is_short_of_cards(table):
        table = table._replace(board=())
    return sketch._replace(table=table, plans=plans)
