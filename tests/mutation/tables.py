"""Sets random tables of every game. Unlike the fuzzer's, they do not avoid the open points."""

from pokerspec.fuzz.cards import deal
from pokerspec_reference.model import GAMES, STRUCTURES, Player, Rake, Table


def random_table(rng):
    """The three families are dealt about equally often."""
    family = rng.choice(["flop", "stud", "draw"])
    game = rng.choice([game for game in GAMES.values() if game.family == family])
    # Most of stud's own rules are those of its usual betting, fixed limit.
    betting = game.bettings[0] if game.is_stud and rng.random() < 0.5 else rng.choice(game.bettings)
    big = rng.choice([1, 2, 3, 4, 10])
    runs = _sometimes(rng, 2, 1) if family == "flop" else 1
    room = (len(game.deck) - runs * game.board_size) // game.hole_cards
    count = min(rng.choice([2, 2, 3, 3, 4, 5, 6, 9]), game.seats if game.is_stud else room)
    hands, boards = deal(rng, game, count, runs)
    players = (
        Player(
            f"P{seat}",
            rng.randint(1, big * rng.choice([2, 6, 40, 40])),
            cards,
            mucks=_sometimes(rng, True, False),
        )
        for seat, cards in enumerate(hands)
    )
    limits = (big, 3 * big) if STRUCTURES[betting].limits else None
    table = Table(
        tuple(players),
        board=boards[0],
        game=game.name,
        betting=betting,
        limits=limits,
        chip=1 if limits else _sometimes(rng, big, 1),
        ante=_sometimes(rng, rng.randint(1, big)),
        rake=_sometimes(rng, Rake(rng.choice([2.5, 5, 10]), rng.choice([None, big])), None),
        boards=tuple(boards) if runs > 1 else (),
    )
    return (_with_bring_in if game.is_stud else _with_blinds)(rng, table, big)


def _sometimes(rng, value, otherwise=0):
    return value if rng.random() < 0.2 else otherwise


def _with_bring_in(rng, table, bet):
    """Some tables name only the first cards, and leave the rest to the stub."""
    if rng.random() < 0.2:
        players = tuple(player._replace(cards=player.cards[:3]) for player in table.players)
        table = table._replace(players=players, board=())
    bring_in = rng.randint(1, max(bet - 1, 1)) if table.limits else bet
    return table._replace(ante=rng.randint(0, bet), bring_in=bring_in)


def _with_blinds(rng, table, big):
    players, count = list(table.players), len(table.players)
    button_blind = _sometimes(rng, True, False)
    table = table._replace(
        blinds=(0 if button_blind else rng.randint(0, big), big),
        button=rng.randrange(count),
        big_blind_ante=_sometimes(rng, big),
        dead_small_blind=count > 2 and not button_blind and _sometimes(rng, True, False),
        button_blind=button_blind,
    )
    if table.betting == "fixed-limit":
        table = table._replace(limits=_sometimes(rng, table.limits, None))
    for place in range(3, count + 1):
        seat = (table.button + place) % count
        extras = [{"straddle": big * rng.choice([2, 4])}, {"post": big, "dead_post": big // 2}]
        if seat != table.big_blind_seat:
            players[seat] = players[seat]._replace(**_sometimes(rng, rng.choice(extras), {}))
    return table._replace(players=tuple(players))
