"""Mistakes in the betting and the pots of draw games, made by engines that have hold'em right."""

from pokerspec_reference.hand import Hand
from pokerspec_reference.model import GAMES, Refused, Table
from pokerspec_reference.rules import forced_bets, opening, pots, settling, showdown, streets
from pokerspec_reference.rules.betting import Round
from pokerspec_reference.rules.fixed_limit import FixedLimit
from pokerspec_reference.rules.no_limit import NoLimit
from pokerspec_reference.rules.payout import Payout, high_card
from pokerspec_reference.rules.pot_limit import PotLimit
from tests.wrong_engines.copying import Wrap
from tests.wrong_engines.fault import add_fault
from tests.wrong_engines.makers import (
    betting_ends_if,
    is_heads_up,
    maker,
    next_opening,
    then_sets,
)
from tests.wrong_engines.pretending import as_if


def is_draw(thing):
    """Of a table, of the seats, or of anything that knows its game."""
    game = GAMES[thing.game] if isinstance(thing, Table) else getattr(thing, "cards", thing).game
    return game.draws > 0


def add_draw_fault(rule, name, change, **house):
    """As `add_fault`, but other games are played right."""
    target, wrong = change

    def instead(right, first, *rest):
        return wrong(right, first, *rest) if is_draw(first) else right(first, *rest)

    add_fault(rule, name, Wrap(target, instead), **house)


def draw_fault(rule, *, wraps=None, made_by=None, **house):
    """The same for a decorated function, as `fault` is."""

    def add(function):
        change = made_by(function) if made_by else Wrap(wraps, function)
        add_draw_fault(rule, function.__name__.replace("_", "-"), change, **house)
        return function

    return add


def cards_drawn(r, seat):
    return len(r.seats.cards.dealt[seat]) - r.game.hole_cards


@draw_fault("draw/blinds", wraps=opening.straddled)
def first_round_starts_left_of_the_button(right, table, house, plain):
    return right(table, house, plain._replace(after=table.button))


@draw_fault("draw/blinds", wraps=forced_bets.blind_seats)
def heads_up_button_posts_the_big_blind(right, table):
    return right(table)[::-1] if is_heads_up(table) else right(table)


@draw_fault("draw/blinds", wraps=Round.is_owed_a_turn)
def draw_comes_before_the_option(right, r, seat):
    return r.seats.bets[seat] < r.bet if r.is_first else right(r, seat)


@draw_fault("draw/blinds", wraps=opening.open_with_blinds)
def short_big_blind_lowers_the_price(right, table, house, seats):
    return right(table, house, seats)._replace(bet=max(seats.bets))


@draw_fault("draw/action", wraps=Round.check_move)
def bet_may_be_checked_after_a_draw(right, r, move):
    right(r if r.is_first or move.action != "check" else as_if(r, to_call=lambda _: 0), move)


@draw_fault("draw/action", wraps=Round.check_move)
def anybody_may_open_after_a_draw(right, r, move):
    is_unopened = not (r.is_first or r.acted)
    right(as_if(r, to_act=move.player) if is_unopened else r, move)


@draw_fault("draw/action", wraps=Round.check_move)
def folded_player_may_call(right, r, move):
    if move.action != "call" or move.player in r.seats.live:
        right(r, move)


@draw_fault("draw/action", wraps=Hand.act)
def move_is_taken_after_the_hand(right, hand, move):
    if not hand.over:
        right(hand, move)


@draw_fault("draw/table-stakes", wraps=Round.check_size)
def full_bet_is_taken_from_any_stack(right, r, seat, to):
    right(as_if(r, affordable=r.limits), seat, to)


@draw_fault("draw/table-stakes", wraps=Round.check_size)
def no_all_in_for_less_after_a_draw(right, r, seat, to):
    right(r, seat, to)
    if not r.is_first and to < r.limits(seat)[0]:
        raise Refused("that is less than a full wager")


@draw_fault("draw/limping", wraps=Round.must_raise_or_fold)
def nobody_may_ever_limp(right, r, seat):
    return right(as_if(r, house=as_if(r.house, options={"draw_limping": "raise-or-fold"})), seat)


@draw_fault("draw/limping", wraps=Round.must_raise_or_fold, draw_limping="raise-or-fold")
def only_the_first_seat_may_not_limp(right, r, seat):
    return not r.acted and right(r, seat)


@draw_fault("draw/limping", wraps=Round.must_raise_or_fold, draw_limping="raise-or-fold")
def raise_may_not_be_called_either(right, r, seat):
    return right(as_if(r, aggressor=None), seat)


@draw_fault("draw/limping", wraps=Round.must_raise_or_fold, draw_limping="raise-or-fold")
def five_card_draw_has_no_limp_either(right, r, seat):
    lowball = GAMES["deuce-to-seven-single-draw"]
    return right(as_if(r, game=lowball) if r.game.draws == 1 else r, seat)


@draw_fault("draw/first-after-a-draw", made_by=next_opening)
def last_raiser_leads(usual, closed):
    return usual if closed.aggressor is None else usual._replace(after=closed.aggressor - 1)


@draw_fault("draw/first-after-a-draw", made_by=next_opening)
def under_the_gun_leads_again(usual, closed):
    return usual._replace(after=closed.opening.after)


@draw_fault("draw/first-after-a-draw", made_by=next_opening)
def fewest_cards_drawn_leads(usual, closed):
    return usual._replace(after=min(closed.seats.live, key=lambda s: cards_drawn(closed, s)) - 1)


@draw_fault("draw/first-after-a-draw", made_by=next_opening)
def small_blind_leads_with_two_left(usual, closed):
    return usual._replace(after=closed.seats.live[0]) if len(closed.seats.live) == 2 else usual


@draw_fault("draw/rounds", made_by=betting_ends_if)
def no_betting_after_the_last_draw(closed):
    return streets.next_street(closed) == closed.game.streets[-1]


@draw_fault("draw/rounds", made_by=betting_ends_if)
def checked_round_ends_the_betting(closed):
    return not closed.bet


@draw_fault("draw/rounds", wraps=streets.first_round)
def badugi_has_one_draw(right, table, house):
    r = right(table, house)
    if table.game == "badugi":
        r.seats.cards.discards_to_come = r.game.discards[:1]
    return r


def big_bet_if(applies):
    return then_sets(
        FixedLimit.begin, size=lambda r: r.table.limits[applies(r.game.streets.index(r.street))]
    )


@draw_fault("draw/limit-sizes", made_by=big_bet_if)
def single_draw_never_doubles(draws_made):
    return draws_made >= 2


@draw_fault("draw/limit-sizes", made_by=big_bet_if)
def triple_draw_doubles_after_the_first(draws_made):
    return draws_made >= 1


@draw_fault("draw/limit-sizes", wraps=FixedLimit.begin)
def only_the_last_round_is_big(right, r):
    right(r)
    r.size = r.table.limits[r.is_last]


@draw_fault("draw/limit-sizes", wraps=FixedLimit.begin)
def big_bet_is_twice_the_small(right, r):
    right(r)
    r.size = r.table.limits[0] * (2 if r.street.big_bet else 1)


@draw_fault("draw/any-hand-may-check-or-bet", wraps=Round.check_size)
def no_check_raise_in_lowball(right, r, seat, to):
    has_checked = r.game.is_lowball and seat in r.acted and not r.seats.bets[seat]
    right(as_if(r, closed_by=lambda _: "no check-raise") if has_checked else r, seat, to)


@draw_fault("draw/any-hand-may-check-or-bet", wraps=Round.check_size)
def it_takes_a_pair_to_open(right, r, seat, to):
    unpaired = len({card[0] for card in r.seats.cards.held(seat)}) == 5
    barred = unpaired and r.is_first and r.aggressor is None and not r.game.is_lowball
    right(as_if(r, closed_by=lambda _: "no openers") if barred else r, seat, to)


@maker(streets.next_round)
def carried_over(name, right, closed):
    """The round after a draw keeps the attribute of that name, if its structure has one."""
    if (r := right(closed)) and hasattr(r, name):
        setattr(r, name, getattr(closed, name))
    return r


add_draw_fault("draw/cap", "raises-are-counted-through-the-draw", carried_over("raises"))


@draw_fault("draw/cap", wraps=FixedLimit.cap_is_reached)
def last_round_has_no_cap(right, r):
    return not r.is_last and right(r)


@draw_fault("draw/cap", wraps=FixedLimit.cap_is_reached, limit_raises=3)
def draw_always_has_four_raises(_right, r):
    return r.raises >= 4


@draw_fault("draw/cap", wraps=FixedLimit.cap_is_reached)
def single_draw_always_has_three_raises(right, r):
    return r.raises >= 3 if r.game.draws == 1 else right(r)


add_draw_fault(
    "draw/cap",
    "players-are-counted-before-the-first-round",
    carried_over("players_at_start"),
    limit_cap_lifted="street-began-heads-up",
)


@draw_fault("draw/half-a-bet", wraps=FixedLimit.is_half_a_bet)
def half_is_of_the_small_bet(_right, r, amount):
    return 2 * amount >= r.table.limits[0]


@draw_fault("draw/half-a-bet", wraps=FixedLimit.is_half_a_bet)
def half_is_of_the_big_bet_after_any_draw(right, r, amount):
    return right(r, amount) if r.is_first else 2 * amount >= r.big_bet


@draw_fault("draw/half-a-bet", wraps=FixedLimit.is_half_a_bet)
def exactly_half_is_too_little(right, r, amount):
    return right(r, amount - 1)


add_draw_fault("draw/minimum-raise", "last-raise-outlasts-the-draw", carried_over("step"))


@draw_fault("draw/minimum-raise", wraps=NoLimit.begin)
def smallest_bet_doubles_as_in_fixed_limit(right, r):
    right(r)
    r.step *= 2 if r.street.big_bet else 1


@draw_fault("draw/minimum-raise", wraps=NoLimit.reopened)
def any_all_in_reopens_after_a_draw(right, r, seat):
    return not r.is_first or right(r, seat)


@draw_fault("draw/pot-limit", wraps=PotLimit.pot_after_call)
def call_is_not_counted(right, r, seat):
    return right(r, seat) - r.to_call(seat)


@draw_fault("draw/pot-limit", wraps=PotLimit.pot_after_call)
def folded_chips_leave_the_count_at_the_draw(right, r, seat):
    folded = sum(stake for s, stake in enumerate(r.seats.stakes) if s not in r.seats.live)
    return right(r, seat) - (0 if r.is_first else folded)


@draw_fault("draw/antes", wraps=streets.open_discards)
def every_draw_costs_an_ante(right, closed, street):
    right(closed, street)
    forced_bets.post_antes(closed.table, closed.house, closed.seats)


@draw_fault("draw/antes", wraps=forced_bets.antes_are_live)
def ante_counts_toward_the_call(_right, table, _house):
    return table.ante > 0


@draw_fault("draw/antes", wraps=forced_bets.post_forced_bets)
def blinds_take_the_place_of_antes(right, table, house, seats):
    right(table._replace(ante=0, big_blind_ante=0), house, seats)


@draw_fault("draw/side-pots", wraps=pots.pot_levels)
def best_hand_takes_every_pot(right, seats):
    return right(seats)[:1]


@draw_fault("draw/side-pots", wraps=settling.pay_pots)
def side_pot_goes_to_the_high_hand(right, last, cut, shown, boards):
    worst_first = sorted(
        boards[0], key=lambda seat: [made.value for made in boards[0][seat].values()]
    )
    sides = [pot._replace(players=[min(pot.players, key=worst_first.index)]) for pot in cut[1:]]
    return right(last, [cut[0], *sides] if last.game.is_lowball else cut, shown, boards)


@draw_fault("draw/uncalled-bet", wraps=streets.open_discards)
def excess_is_pulled_in_with_the_draw(right, closed, street):
    right(closed, street)
    seats = closed.seats
    for seat, chips in enumerate(pots.uncalled(seats)):
        seats.stakes[seat] -= chips
        seats.dead_money += chips


@draw_fault("draw/uncalled-bet", wraps=streets.open_discards)
def excess_goes_back_at_every_draw(right, closed, street):
    right(closed, street)
    for seat, chips in enumerate(pots.uncalled(closed.seats)):
        closed.seats.stacks[seat] += chips


@draw_fault("draw/order-of-showing", wraps=showdown.first_to_show)
def first_seat_always_shows_first(_right, last):
    return last.seats.live[0]


@draw_fault("draw/order-of-showing", wraps=showdown.first_to_show)
def pat_hand_shows_first(right, last):
    pat = [seat for seat in last.seats.live if not cards_drawn(last, seat)]
    return pat[0] if pat and last.aggressor is None else right(last)


@draw_fault("draw/order-of-showing", wraps=showdown.first_to_show)
def raiser_before_the_draw_shows_first(right, last):
    is_checked = last.aggressor is None and last.earlier_aggressor in last.seats.live
    return last.earlier_aggressor if is_checked else right(last)


@draw_fault("draw/odd-chip", wraps=Payout.odd_chip_takers)
def odd_chip_goes_by_suit_as_in_stud(right, payout, winners, odd):
    by_card = sorted(winners, key=lambda seat: high_card(payout.players[seat]), reverse=True)
    return right(payout, by_card, odd)


@draw_fault("draw/odd-chip", wraps=Payout.odd_chip_takers)
def odd_chip_goes_to_the_lowest_seat(right, payout, winners, odd):
    return right(payout, sorted(winners), odd)
