"""Mistakes in stud's antes, the bring-in and its completion. `r` is a round of betting."""

from pokerspec_reference.model import RANKS, SUITS, Refused
from pokerspec_reference.rules import opening, pots, up_cards
from pokerspec_reference.rules.betting import Round
from pokerspec_reference.rules.fixed_limit import FixedLimit
from pokerspec_reference.rules.lows import ACE_LOW
from pokerspec_reference.rules.no_limit import NoLimit
from pokerspec_reference.rules.seats import clockwise
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import (
    all_in,
    also_accepts,
    answers,
    first_owed,
    is_heads_up,
    maker,
    may_check_if,
    may_not_raise_if,
    miscounts,
    then_sets,
    with_chips,
)
from tests.wrong_engines.pretending import as_if


def on_third(r):
    return r.opening.bring_in is not None


def faces_the_bring_in(r):
    """It has been made, and nobody has bet more."""
    return on_third(r) and not r.bring_in_due and r.aggressor is None


def has_passed_on(r):
    """The bring-in is due, and its card is all-in for the ante."""
    return r.bring_in_due and not r.seats.stacks[r.opening.bring_in]


@maker(opening.open_with_bring_in)
def after_the_antes(mistake, right, table, house, seats):
    """`mistake(opening, table, seats)` moves chips, or gives another opening."""
    usual = right(table, house, seats)
    return mistake(usual, table, seats) or usual


@maker(up_cards.bring_in_seat)
def brought_in_by(choose, right, game, seats):
    """`choose(game, seats, usual)` is the seat."""
    return choose(game, seats, right(game, seats))


def worst_by(key, razz=False):
    """In razz alone or else in the other two games, cards compare by `key(card)`."""

    def choose(game, seats, usual):
        if game.is_lowball != razz:
            return usual
        return (max if razz else min)(seats.live, key=lambda seat: key(seats.cards.up[seat][0]))

    return brought_in_by(choose)


def in_order(ranks=RANKS, suits=SUITS):
    return lambda card: (ranks.index(card[0]), suits.index(card[1]))


def fixed_limits(when, pair):
    """If `when(r)`, a wager is within `pair(r, seat)`."""
    return answers(FixedLimit.limits, lambda r, seat, usual: pair(r, seat) if when(r) else usual)


def fixed_size(when, size):
    return fixed_limits(when, lambda r, seat: (size(r, seat),) * 2)


@maker(Round.check_move)
def may_fold_if(applies, right, r, move):
    if not (move.action == "fold" and move.player == r.to_act and applies(r)):
        right(r, move)


@maker(Round.check_move)
def may_not_fold_if(applies, right, r, move):
    if move.action == "fold" and applies(r, move.player):
        raise Refused("this player must put chips in")
    right(r, move)


@maker(FixedLimit.raise_to)
def first_bet_is_a_raise_if(applies, right, r, seat, to):
    if on_third(r) and not r.full_bet and applies(r):
        r.raises += 1
    right(r, seat, to)


@maker(Round.pass_turn)
def once_brought_in(mistake, right, r, seat):
    """`mistake(r, seat)` follows a bring-in, and not a full bet."""
    was_due = r.bring_in_due
    right(r, seat)
    if was_due and faces_the_bring_in(r):
        mistake(r, seat)


@maker(pots.return_uncalled)
def when_one_is_left(mistake, right, seats):
    if seats.cards.game.is_stud and len(seats.live) == 1:
        mistake(seats, seats.live[0])
    right(seats)


RULE = "bring-in/antes"


@fault(RULE, wraps=opening.open_with_bring_in)
def no_antes_in_fixed_limit(right, table, house, seats):
    return right(table._replace(ante=0) if table.limits else table, house, seats)


@fault(RULE, made_by=after_the_antes)
def bring_in_does_not_ante(usual, table, seats):
    seats.stacks[usual.bring_in] += seats.stakes[usual.bring_in]
    seats.stakes[usual.bring_in] = 0


@fault(RULE, made_by=after_the_antes)
def small_blind_is_still_posted(usual, table, seats):
    seats.wager_to(0, table.bring_in // 2)


@fault(RULE, wraps=opening.stud_opening)
def antes_on_every_street(right, table, house, seats):
    for seat in seats.live:
        seats.ante(seat, table.ante)
    return right(table, house, seats)


RULE = "bring-in/ante-is-dead"


@fault(RULE, made_by=after_the_antes)
def antes_are_left_as_bets(usual, table, seats):
    seats.bets = [min(stake, table.bring_in) for stake in seats.stakes]


@fault(RULE, made_by=after_the_antes)
def ante_goes_toward_the_bring_in(usual, table, seats):
    seats.bets[usual.bring_in] = min(seats.stakes[usual.bring_in], table.bring_in - 1)


@fault(RULE, made_by=after_the_antes)
def larger_ante_sets_the_price(usual, table, seats):
    return usual._replace(bet=max(table.ante, table.bring_in))


RULE = "bring-in/short-ante"


@fault(RULE, made_by=after_the_antes)
def part_of_an_ante_wins_whole_antes(usual, table, seats):
    seats.dead_money, seats.stakes = sum(seats.stakes), [0] * len(seats.stakes)


@fault(RULE, made_by=after_the_antes)
def all_in_for_the_ante_gets_no_hand(usual, table, seats):
    seats.live = with_chips(seats) or seats.live


RULE = "bring-in/lowest-card"
add_fault(RULE, "suit-before-rank", worst_by(lambda card: in_order()(card)[::-1]))
add_fault(RULE, "cards-compared-as-text", worst_by(str))
add_fault(RULE, "ten-is-read-as-one", worst_by(in_order("T23456789JQKA")))
add_fault(RULE, "first-seat-brings-it-in", brought_in_by(lambda game, seats, usual: 0))


@fault(RULE, made_by=brought_in_by)
def down_cards_count(game, seats, usual):
    lowest = min(seats.live, key=lambda seat: min(map(in_order(), seats.cards.held(seat))))
    return usual if game.is_lowball else lowest


@fault(RULE, wraps=up_cards.bring_in_seat)
def eighth_seat_is_overlooked(right, game, seats):
    return right(game, as_if(seats, live=seats.live[:7]))


@fault(RULE, wraps=up_cards.bring_in_seat)
def high_card_in_hi_lo(right, game, seats):
    highest = max(seats.live, key=lambda seat: in_order()(seats.cards.up[seat][0]))
    return highest if game.is_split else right(game, seats)


RULE = "bring-in/suits"
add_fault(RULE, "earliest-seat-of-equal-ranks", worst_by(lambda card: RANKS.index(card[0])))
add_fault(RULE, "spades-are-lowest", worst_by(in_order(suits="shdc")))
add_fault(RULE, "diamonds-below-clubs", worst_by(in_order(suits="dchs")))
add_fault(RULE, "hearts-below-diamonds", worst_by(in_order(suits="chds")))
add_fault(RULE, "spades-below-hearts", worst_by(in_order(suits="cdsh")))

RULE = "bring-in/ace-is-high"
add_fault(RULE, "ace-is-always-low", worst_by(in_order(ACE_LOW)))


@fault(RULE, wraps=up_cards.ranks_showing)
def ace_is_low_in_hi_lo(right, game):
    return ACE_LOW if game.is_split else right(game)


RULE = "bring-in/razz"
for name, key in (
    ("ace-is-high", in_order()),
    ("clubs-bring-it-in-as-in-stud", in_order(ACE_LOW, "shdc")),
    ("clubs-above-diamonds", in_order(ACE_LOW, "dchs")),
    ("earliest-seat-of-equal-ranks", lambda card: ACE_LOW.index(card[0])),
    ("low-card-as-in-stud", lambda card: [-part for part in in_order()(card)]),
):
    add_fault(RULE, name, worst_by(key, razz=True))

RULE = "bring-in/forced"
add_fault(RULE, "bring-in-may-fold", may_fold_if(lambda r: r.bring_in_due))
add_fault(RULE, "bring-in-may-check", may_check_if(lambda r, seat: r.bring_in_due))


@fault(RULE, wraps=Round.check_bring_in)
def bring_in_is_taken_on_any_street(right, r, move):
    if r.bring_in_due:
        right(r, move)


@fault(RULE, made_by=after_the_antes)
def bring_in_is_half_the_small_bet(usual, table, seats):
    return table.limits and usual._replace(bet=table.limits[0] // 2)


RULE = "bring-in/full-bet"
add_fault(RULE, "bring-in-has-no-choice", may_not_raise_if(lambda r, seat: r.bring_in_due))
add_fault(
    RULE,
    "any-amount-up-to-the-bet",
    fixed_limits(lambda r: r.bring_in_due, lambda r, seat: (r.bet + 1, r.size)),
)
add_fault(
    RULE,
    "full-bet-goes-on-top-of-the-bring-in",
    fixed_size(lambda r: r.bring_in_due, lambda r, seat: r.bet + r.size),
)

RULE = "bring-in/calling"
add_fault(RULE, "bring-in-may-be-checked-to", may_check_if(lambda r, seat: faces_the_bring_in(r)))


@fault(RULE, made_by=once_brought_in)
def call_is_a_whole_small_bet(r, seat):
    r.bet = getattr(r, "size", r.bet)


@fault(RULE, made_by=once_brought_in)
def action_goes_on_from_the_first_seat(r, seat):
    r.to_act = r.next_to_act(len(r.seats.stacks) - 1)


@fault(RULE, made_by=once_brought_in)
def action_runs_the_other_way_in_razz(r, seat):
    if r.game.is_lowball:
        order = clockwise(seat, len(r.seats.stacks))[::-1]
        r.to_act = first_owed(r, [other for other in order if other in with_chips(r.seats)])


RULE = "bring-in/completing"
for name, size in (
    ("bring-in-is-raised-by-a-whole-bet", lambda r, seat: r.bet + r.size),
    ("bring-in-is-doubled", lambda r, seat: 2 * r.bet),
    ("completion-is-to-two-bets", lambda r, seat: 2 * r.size),
):
    add_fault(RULE, name, fixed_size(faces_the_bring_in, size))
add_fault(
    RULE,
    "any-amount-up-to-the-bet",
    also_accepts(lambda r, seat, to: faces_the_bring_in(r) and to < r.limits(seat)[0]),
)
add_fault(
    RULE,
    "call-ends-the-right-to-complete",
    may_not_raise_if(lambda r, seat: faces_the_bring_in(r) and r.seats.bets.count(r.bet) > 1),
)
add_fault(
    RULE,
    "no-all-in-for-less",
    may_not_raise_if(lambda r, seat: on_third(r) and all_in(r, seat) < r.limits(seat)[0]),
)

RULE = "bring-in/completion-is-no-raise"
for name, applies in (
    ("completion-is-a-raise", lambda r: not r.bring_in_due),
    ("opening-full-bet-is-a-raise", lambda r: r.bring_in_due),
    ("completion-after-a-call-is-a-raise", lambda r: r.seats.bets.count(r.bet) > 1),
):
    add_fault(RULE, name, first_bet_is_a_raise_if(applies))
add_fault(
    RULE,
    "first-raise-is-free-too",
    then_sets(FixedLimit.begin, raises=lambda r: -1 if on_third(r) else 0),
    limit_raises=3,
)

RULE = "bring-in/raising"
add_fault(
    RULE,
    "bring-in-may-only-call",
    may_not_raise_if(lambda r, seat: seat == r.opening.bring_in and not r.bring_in_due),
)
add_fault(
    RULE,
    "raise-adds-what-the-completion-added",
    fixed_size(
        lambda r: on_third(r) and r.full_bet, lambda r, seat: r.bet + r.size - r.opening.bet
    ),
)


@fault(RULE, wraps=FixedLimit.is_reopened)
def completion_is_a_short_raise(right, r, matched):
    return r.bet - matched >= r.size if on_third(r) else right(r, matched)


@fault(RULE, wraps=FixedLimit.closed_by)
def callers_may_only_call(right, r, seat):
    called = on_third(r) and seat != r.opening.bring_in and r.seats.bets[seat] == r.opening.bet
    return "they have acted" if called else right(r, seat)


RULE = "bring-in/all-in-for-the-ante"
add_fault(RULE, "next-player-may-check", may_check_if(lambda r, seat: has_passed_on(r)))
add_fault(RULE, "next-player-is-forced", may_not_fold_if(lambda r, seat: has_passed_on(r)))
add_fault(
    RULE,
    "check-is-free-after-a-fold",
    may_check_if(lambda r, seat: has_passed_on(r) and r.acted),
)


@fault(RULE, wraps=up_cards.bring_in_seat)
def duty_passes_to_the_next_lowest_card(right, game, seats):
    return right(game, as_if(seats, live=with_chips(seats) or seats.live))


@fault(RULE, wraps=Round.pass_turn)
def fold_uses_up_the_bring_in(right, r, seat):
    right(r, seat)
    r.bring_in_due = False


RULE = "bring-in/short-bring-in"
add_fault(
    RULE,
    "short-stack-may-fold",
    may_fold_if(lambda r: r.bring_in_due and all_in(r, r.to_act) < r.bet),
)


@fault(RULE, made_by=once_brought_in)
def price_is_what_was_posted(r, seat):
    r.bet = r.seats.bets[seat]


@fault(RULE, wraps=up_cards.bring_in_seat)
def short_stack_is_passed_over(right, game, seats):
    able = [seat for seat in seats.live if seats.stacks[seat] >= seats.cards.table.bring_in]
    return right(game, as_if(seats, live=able or seats.live))


RULE = "bring-in/everybody-folds"


@fault(RULE, made_by=when_one_is_left)
def antes_go_back(seats, winner):
    if seats.cards.streets_dealt == 1:
        for seat, stake in enumerate(seats.stakes):
            seats.hand_back(seat, min(stake, seats.cards.table.ante))


@fault(RULE, made_by=when_one_is_left)
def winner_loses_the_bring_in(seats, winner):
    if seats.stakes[winner] == seats.cards.table.ante + seats.cards.table.bring_in:
        seats.stakes[winner] = seats.cards.table.ante


RULE = "bring-in/heads-up"
add_fault(
    RULE,
    "first-seat-posts-as-a-button-would",
    brought_in_by(lambda game, seats, usual: 0 if len(seats.live) == 2 else usual),
)
add_fault(
    RULE,
    "seats-are-swapped-as-for-blinds",
    brought_in_by(lambda game, seats, usual: 1 - usual if len(seats.live) == 2 else usual),
)
add_fault(RULE, "bring-in-may-fold", may_fold_if(lambda r: r.bring_in_due and is_heads_up(r.table)))

RULE = "bring-in/no-option"


@fault(RULE, made_by=once_brought_in)
def bring_in_is_a_big_blind(r, seat):
    r.acted.discard(seat)


RULE = "bring-in/no-limit"


@fault(RULE, made_by=after_the_antes)
def smallest_raise_is_one_chip(usual, table, seats):
    return usual._replace(step=1)


@fault(RULE, made_by=after_the_antes)
def larger_ante_sets_the_smallest_raise(usual, table, seats):
    return usual._replace(step=max(table.ante, table.bring_in))


@fault(RULE, wraps=NoLimit.raise_to)
def first_raise_is_a_completion(right, r, seat, to):
    completes = faces_the_bring_in(r)
    right(r, seat, to)
    if completes:
        r.step = to


RULE = "bring-in/pot-limit"
for name, extra in (
    ("antes-are-not-counted", lambda r, seat: -r.table.ante * len(r.seats.stacks)),
    (
        "folded-antes-are-not-counted",
        lambda r, seat: -r.table.ante * (len(r.seats.stacks) - len(r.seats.live)),
    ),
    ("own-bring-in-is-counted-twice", lambda r, seat: r.seats.bets[seat]),
):
    add_fault(RULE, name, miscounts(lambda r, seat, extra=extra: on_third(r) * extra(r, seat)))
