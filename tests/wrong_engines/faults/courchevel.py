"""Mistakes of an Omaha engine that has been taught Courchevel."""

from dataclasses import replace

from pokerspec_reference.model import GAMES
from pokerspec_reference.rules import opening, ranking, streets
from pokerspec_reference.rules.betting import Round
from tests.wrong_engines.copying import Wrap
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import maker


def has_early_card(game):
    return game.streets[0].board > 0


@maker(streets.board_on)
def board_has(counts, right, table, street):
    """How many cards show on each street in turn."""
    game = GAMES[table.game]
    if not has_early_card(game):
        return right(table, street)
    return list(table.board[: counts[game.streets.index(street)]])


add_fault("courchevel/first-card", "dealt-as-omaha", board_has((0, 3, 4, 5)))
add_fault("courchevel/first-card", "flop-adds-three", board_has((1, 4, 5, 5)))
add_fault("courchevel/first-card", "flop-adds-one", board_has((1, 2, 4, 5)))
add_fault("courchevel/first-card", "whole-flop-comes-early", board_has((3, 3, 4, 5)))


@fault("courchevel/first-card", wraps=streets.final_boards)
def flop_is_completed_after_the_folds(right, last_round):
    if has_early_card(last_round.game) and len(last_round.seats.live) == 1:
        return [list(last_round.table.board[: max(3, len(right(last_round)[0]))])]
    return right(last_round)


# An engine that tells the street by the board takes the first round for a later one.


@fault("courchevel/four-rounds", wraps=opening.open_with_blinds)
def first_round_starts_left_of_the_button(right, table, house, seats):
    opened = right(table, house, seats)
    return opened._replace(after=table.button) if has_early_card(GAMES[table.game]) else opened


@fault("courchevel/four-rounds", wraps=Round.is_owed_a_turn)
def big_blind_has_no_option(right, r, seat):
    if has_early_card(r.game) and r.is_first and seat == r.opening.after:
        return r.seats.bets[seat] < r.bet
    return right(r, seat)


@fault("courchevel/four-rounds", wraps=streets.next_round)
def second_deal_to_the_board_doubles_the_bet(right, closed):
    r = right(closed)
    if r and has_early_card(r.game) and r.table.betting == "fixed-limit":
        r.size = r.big_bet
    return r


def plays(rule, name, way_name, condition):
    """In that way, any five cards play if `condition` holds of their places in hand and board."""

    def read_hand(right, game, house, hole, board):
        reading = right(game, house, hole, board)
        for way in game.ways if has_early_card(game) else ():
            if way.name == way_name:
                fives = ranking.fives_of(way._replace(from_hand=None), hole, board)
                fives = [five for five in fives if condition(at(hole, five), at(board, five))]
                reading[way.name] = ranking.best_five(way, house, fives)
        return {way: made for way, made in reading.items() if made}

    add_fault(f"courchevel/{rule}", name, Wrap(ranking.read_hand, read_hand))


def at(cards, five):
    return [place for place, card in enumerate(cards) if card in five]


for rule, way in ("two-of-five", "high"), ("hi-lo", "low"):
    plays(rule, "ranked-as-holdem", way, lambda hand, board: True)
    plays(rule, "one-hole-card-is-enough", way, lambda hand, board: len(hand) in (1, 2))
    plays(rule, "three-from-the-hand", way, lambda hand, board: len(hand) in (2, 3))
    plays(rule, "fifth-card-is-ignored", way, lambda hand, board: len(hand) == 2 and 4 not in hand)
    plays(rule, "early-card-must-play", way, lambda hand, board: len(hand) == 2 and 0 in board)
    plays(rule, "early-card-is-lost", way, lambda hand, board: len(hand) == 2 and 0 not in board)
    plays(rule, "early-card-is-a-hole-card", way, lambda hand, board: len(hand) + (0 in board) == 2)


@fault("courchevel/hi-lo", wraps=ranking.read_hand)
def played_for_high_only(right, game, house, hole, board):
    return right(
        replace(game, ways=game.ways[:1]) if has_early_card(game) else game, house, hole, board
    )


@fault("courchevel/hi-lo", wraps=ranking.read_hand)
def low_need_not_qualify(right, game, house, hole, board):
    if has_early_card(game) and game.is_split:
        game = replace(game, ways=(game.ways[0], game.ways[1]._replace(scale="ace-to-five")))
    return right(game, house, hole, board)
