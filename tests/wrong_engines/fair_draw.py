"""Right engines that make the other choice on an open point of draw, pineapple or Courchevel."""

from pokerspec_reference.hand import Hand
from pokerspec_reference.model import GAMES
from pokerspec_reference.rules import opening, rake, streets
from pokerspec_reference.rules.betting import Round
from pokerspec_reference.rules.discards import Discarding
from pokerspec_reference.rules.fixed_limit import FixedLimit
from tests.wrong_engines.choices import fair
from tests.wrong_engines.pretending import as_if


@fair("a player may fold in place of discarding", Hand.act)
def _(right, hand, move):
    folds = move.action == "fold" and hand.discarding and move.player == hand.to_act
    if folds and hand.stacks[move.player]:
        hand.kill(move.player)
    else:
        right(hand, move)


@fair("pineapple's discards are taken in any order", Discarding.check_discard)
def _(right, discarding, discard):
    if discarding.street.discard and discard.player in discarding.waiting:
        discarding = as_if(discarding, waiting=[discard.player])
    right(discarding, discard)


@fair("a cap of three raises allows a fourth in single draw", FixedLimit.cap_is_reached)
def _(right, round_):
    return right(round_) and (round_.game.draws != 1 or round_.raises > 3)


@fair("where nobody may limp, the small blind may complete", Round.must_raise_or_fold)
def _(right, round_, seat):
    return right(round_, seat) and not round_.seats.bets[seat]


@fair("where nobody may limp, a stack too short to raise may call", Round.must_raise_or_fold)
def _(right, round_, seat):
    return right(round_, seat) and round_.seats.all_in_total(seat) >= round_.limits(seat)[0]


@fair("where nobody may limp, the bet after the draw is two big blinds", opening.later_opening)
def _(right, table, house):
    usual = right(table, house)
    if GAMES[table.game].may_forbid_limping(table.betting):
        return usual if house.draw_limping == "allowed" else usual._replace(step=2 * usual.step)
    return usual


@fair("all-in hands are turned up before the discards", streets.last_street_played)
def _(right, last_round):
    return last_round.street


@fair("stud, draw and Courchevel are raked from the first round", rake.is_raked)
def _(right, last_round):
    game = last_round.game
    return game.family != "flop" or game.streets[0].board > 0 or right(last_round)
