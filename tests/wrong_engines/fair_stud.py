"""Right engines that make the other choice on an open point of stud."""

from pokerspec_reference.model import RANKS, SUITS
from pokerspec_reference.rules import dealing, showdown, up_cards
from pokerspec_reference.rules.betting import Round
from pokerspec_reference.rules.fixed_limit import FixedLimit
from pokerspec_reference.rules.lows import ACE_LOW
from pokerspec_reference.rules.no_limit import NoLimit
from pokerspec_reference.rules.payout import Payout
from pokerspec_reference.rules.pot_limit import PotLimit
from tests.wrong_engines.choices import fair
from tests.wrong_engines.pretending import as_if

# Third street


def on_third_street(round_):
    return round_.opening.bring_in is not None


@fair("a bring-in that is only called gets an option", Round.make)
def _(right, round_, move):
    right(round_, move)
    if move.action == "bring-in":
        round_.acted.discard(move.player)
        round_.to_act = round_.next_to_act(move.player)


@fair("a bring-in is posted although nobody can call it", Round.has_a_decision)
def _(right, round_, seat):
    return (round_.bring_in_due and len(round_.seats.live) > 1) or right(round_, seat)


@fair("a bring-in of half a bet is raised by a whole bet", FixedLimit.limits)
def _(right, round_, seat):
    posted = on_third_street(round_) and not round_.bring_in_due
    if posted and not round_.full_bet and round_.is_half_a_bet(round_.table.bring_in):
        round_ = as_if(round_, full_bet=round_.bet)
    return right(round_, seat)


@fair("a completion that adds under half a bet re-opens nothing", FixedLimit.is_reopened)
def _(right, round_, matched):
    return round_.is_half_a_bet(round_.bet - matched) and right(round_, matched)


@fair("any all-in for less than the small bet is still completed", FixedLimit.raise_to)
def _(right, round_, seat, to):
    right(round_, seat, to)
    if on_third_street(round_) and to < round_.size:
        round_.full_bet = round_.raises = 0


@fair("a no-limit bring-in may raise a short all-in, as a blind may", NoLimit.call)
def _(right, round_, seat):
    if round_.bring_in_due:
        round_.brought_in_by = seat
    right(round_, seat)


@fair("a no-limit bring-in may raise a short all-in, as a blind may", NoLimit.reopened)
def _(right, round_, seat):
    posted_only = round_.seats.bets[seat] == round_.table.bring_in
    return (posted_only and getattr(round_, "brought_in_by", None) == seat) or right(round_, seat)


@fair("a no-limit bring-in may open for any larger amount", NoLimit.limits)
def _(right, round_, seat):
    least, most = right(round_, seat)
    return round_.bet + 1 if round_.bring_in_due else least, most


@fair("a short bring-in counts in full in pot limit", PotLimit.blinds_made_up)
def _(right, round_, raiser):
    bring_in, bets = round_.table.bring_in, round_.seats.bets
    first = round_.opening.bring_in or 0
    posted = next((bet for bet in bets[first:] + bets[:first] if bet), bring_in)
    return right(round_, raiser) + max(bring_in - posted, 0)


# The later streets


@fair("an open pair does not count if its owner is all-in", up_cards.shows_a_pair)
def _(right, seats):
    return right(as_if(seats, live=[seat for seat in seats.live if seats.stacks[seat]]))


@fair("a kicker above the pair is the top card of a board", up_cards.top_card)
def _(right, game, up):
    ranks = up_cards.ranks_showing(game)
    return max(up, key=lambda card: up_cards.by_rank_and_suit(card, ranks))


@fair("an ace is the top card of a razz board", up_cards.top_card)
def _(right, game, up):
    aces = [card for card in up if card[0] == "A"]
    return max(aces) if aces and game.is_lowball else right(game, up)


@fair("with no burn cards, the deck is dealt to its last card", dealing.deck_runs_out)
def _(right, cards):
    return len(cards.game.deck) - sum(map(len, cards.dealt)) < len(cards.dealt_to)


# The showdown


@fair("stud hands after the first are shown from the best board down", showdown.order_of_showing)
def _(right, last_round):
    first, *others = right(last_round)
    game, seats = last_round.game, last_round.seats
    if game.is_stud:
        values = {seat: up_cards.board_value(game, seats.cards.up[seat]) for seat in others}
        others.sort(key=values.get, reverse=not game.is_lowball)
        others.sort(key=lambda seat: -seats.stakes[seat])
    return [first, *others]


@fair("an all-in board does not show first in a checked pot", showdown.first_to_show)
def _(right, last_round):
    seats, first = last_round.seats, right(last_round)
    if not last_round.game.is_stud or last_round.aggressor is not None:
        return first
    place = seats.live.index(first)
    return next((s for s in seats.live[place:] + seats.live[:place] if seats.stacks[s]), first)


def odd_chip_goes_by(choice, top_card):
    """A variant in which the five that play are led by `top_card(five, held, way)`."""

    @fair(choice, Payout.in_order_of_suit)
    def _(right, paying, way, winners, readings):
        order = right(paying, way, winners, readings)
        if len(winners) == 1 or paying.house.stud_odd_chip != "high-of-five":
            return order

        def suit(seat):
            card = top_card(readings[seat][way].cards, paying.players[seat].cards, way)
            return SUITS.index(card[1])

        return sorted(order, key=suit, reverse=True)


def highest(cards, ranks):
    return max(cards, key=lambda card: up_cards.by_rank_and_suit(card, ranks))


def best_suit_held(five, held, way):
    top = highest(five, ACE_LOW if way == "low" else RANKS)
    return max(card for card in (top, *held) if card[0] == top[0])


odd_chip_goes_by(
    "a low's ace is its highest card for the odd chip", lambda five, held, way: highest(five, RANKS)
)
odd_chip_goes_by("of two cards of one rank, the higher suit plays for the odd chip", best_suit_held)
