"""Mistakes in stud's limits, caps, all-ins and pots. `r` is a round of betting."""

from pokerspec_reference.rules import opening, pots, ranking, streets
from pokerspec_reference.rules.fixed_limit import FixedLimit
from tests.wrong_engines.copying import wraps
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import maker, miscounts, then_sets, with_chips


def size_is(size):
    """In stud a round is bet at `size(r, small, big)`."""
    return then_sets(
        FixedLimit.begin, size=lambda r: size(r, *r.table.limits) if r.game.is_stud else r.size
    )


def big_bet_on(*names):
    return size_is(lambda r, small, big: big if r.street.name in names else small)


@maker(FixedLimit.is_half_a_bet)
def half_a_bet(test, right, r, amount):
    return test(r, amount) if r.game.is_stud else right(r, amount)


@maker(FixedLimit.cap_is_lifted)
def cap_is_lifted(answer, right, r):
    """In stud it is `answer(r, usual)`."""
    return answer(r, right(r)) if r.game.is_stud else right(r)


@maker(pots.return_uncalled)
def before_the_pots_are_cut(mistake, right, seats):
    if seats.cards.game.is_stud:
        mistake(seats)
    right(seats)


def smallest_bet(step):
    """From fourth street on it is `step(table, how many streets are dealt)`."""

    @wraps(opening.stud_opening)
    def wrap(right, table, house, seats):
        return right(table, house, seats)._replace(step=step(table, seats.cards.streets_dealt))

    return wrap


RULE = "stud/limits"
add_fault(RULE, "big-bet-from-fourth-street", big_bet_on("fourth", "fifth", "sixth", "seventh"))
add_fault(RULE, "big-bet-from-sixth-street", big_bet_on("sixth", "seventh"))
add_fault(RULE, "only-four-rounds-have-a-size", big_bet_on("fifth", "sixth"))
add_fault(
    RULE,
    "big-bet-is-twice-the-small",
    size_is(lambda r, small, big: 2 * small if r.street.big_bet else small),
)
add_fault(
    RULE,
    "razz-never-doubles",
    size_is(lambda r, small, big: small if r.game.is_lowball else r.size),
)

RULE = "stud/cap"
add_fault(
    RULE,
    "no-cap-on-the-fifth-round",
    cap_is_lifted(lambda r, usual: usual or r.is_last),
)
add_fault(RULE, "never-lifted-in-stud", cap_is_lifted(lambda r, usual: False))
add_fault(RULE, "lifted-for-any-two", cap_is_lifted(lambda r, usual: len(r.seats.live) == 2))
add_fault(
    RULE,
    "not-lifted-on-third-street",
    cap_is_lifted(lambda r, usual: usual and not r.is_first),
    limit_cap_lifted="heads-up-before-cap",
)
add_fault(
    RULE,
    "every-street-has-a-free-completion",
    then_sets(FixedLimit.begin, raises=lambda r: -1 if r.game.is_stud and not r.is_first else 0),
)

RULE = "stud/half-bet"
for name, test in (
    ("bring-in-is-the-measure", lambda r, amount: amount >= r.table.bring_in),
    ("half-of-the-small-bet-on-every-street", lambda r, amount: 2 * amount >= r.table.limits[0]),
    ("half-of-the-big-bet-on-every-street", lambda r, amount: 2 * amount >= r.table.limits[1]),
    ("exactly-half-is-too-little", lambda r, amount: 2 * amount > r.size),
):
    add_fault(RULE, name, half_a_bet(test))
add_fault(
    RULE,
    "bring-in-is-the-least-call-on-every-street",
    then_sets(FixedLimit.raise_to, bet=lambda r: max(r.bet, r.table.bring_in)),
)

RULE = "stud/side-pots"


@fault(RULE, wraps=pots.chips_up_to)
def antes_go_to_the_last_pot(right, seats, level):
    antes = right(seats, min(level, seats.cards.table.ante)) if seats.cards.game.is_stud else 0
    return right(seats, level) - antes


@fault(RULE, wraps=streets.deal_cards)
def all_in_hand_is_dropped_at_the_next_card(right, closed, street):
    if len(able := with_chips(closed.seats)) > 1:
        closed.seats.live = able
    right(closed, street)


@fault(RULE, wraps=pots.players_at)
def all_in_bring_in_counts_as_a_full_bet(right, seats, level):
    table = seats.cards.table
    brought_in = table.ante + table.bring_in if table.bring_in else None
    usual = right(seats, level)
    return [seat for seat in seats.live if seat in usual or seats.stakes[seat] == brought_in]


@fault(RULE, wraps=ranking.best_hands)
def main_pots_low_shares_the_side_pot(right, game, readings, seats):
    overall = right(game, readings, list(readings))
    low = {"low": overall["low"]} if game.is_stud and game.is_split and "low" in overall else {}
    return right(game, readings, seats) | low


@fault(RULE, wraps=ranking.best_hands)
def side_pot_is_played_for_high_only(right, game, readings, seats):
    best = right(game, readings, seats)
    side_pot = game.is_stud and game.is_split and len(seats) < len(readings)
    return {"high": best["high"]} if side_pot else best


RULE = "stud/uncalled"


@fault(RULE, made_by=before_the_pots_are_cut)
def uncalled_bet_joins_the_main_pot(seats):
    for seat, chips in enumerate(pots.uncalled(seats)):
        seats.stakes[seat] -= chips
        seats.dead_money += chips


@fault(RULE, made_by=before_the_pots_are_cut)
def uncalled_completion_stays_in_the_pot(seats):
    if seats.cards.table.ante + seats.cards.table.bring_in == sorted(seats.stakes)[-2]:
        uncalled_bet_joins_the_main_pot(seats)


@fault(RULE, made_by=before_the_pots_are_cut)
def uncalled_bet_is_split_with_the_low(seats):
    if seats.cards.game.is_split:
        uncalled_bet_joins_the_main_pot(seats)


RULE = "stud/big-bet"
for name, step in (
    ("smallest-bet-is-one-chip", lambda table, dealt: 1),
    ("smallest-bet-is-twice-the-bring-in", lambda table, dealt: 2 * table.bring_in),
    (
        "smallest-bet-doubles-on-fifth-street",
        lambda table, dealt: table.bring_in * (2 if dealt > 2 else 1),
    ),
    ("larger-ante-is-the-smallest-bet", lambda table, dealt: max(table.ante, table.bring_in)),
):
    add_fault(RULE, name, smallest_bet(step))
add_fault(
    RULE,
    "antes-drop-out-of-the-count",
    miscounts(
        lambda r, seat: -r.table.ante * len(r.seats.stacks) * (r.game.is_stud and not r.is_first)
    ),
)
