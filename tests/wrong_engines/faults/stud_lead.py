"""Mistakes in who opens a later street of stud, and in who shows first."""

from pokerspec_reference.model import RANKS, SUITS
from pokerspec_reference.rules import lows, showdown, up_cards
from pokerspec_reference.rules.house import House
from pokerspec_reference.rules.lows import ACE_LOW
from tests.wrong_engines.copying import Wrap
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import maker, next_opening, with_chips
from tests.wrong_engines.pretending import as_if

BY_SEAT = {"stud_lead_tie": "first-seat"}


def is_high(game):
    return not game.is_lowball


def is_razz(game):
    return game.is_lowball


def is_hi_lo(game):
    return game.is_split


def boards_are_worth(value, where):
    """In the games `where`, a board is worth `value(up, usual)`. Razz is led by the least."""

    def board_value(right, game, up):
        return value(up, right(game, up)) if where(game) else right(game, up)

    return Wrap(up_cards.board_value, board_value)


@maker(up_cards.best_boards)
def boards_are(cards_of, right, game, seats):
    """The lead is read from `cards_of(cards, seat)`."""
    up = [cards_of(seats.cards, seat) for seat in range(len(seats.stacks))]
    return right(game, as_if(seats, cards=as_if(seats.cards, up=up)))


@maker(up_cards.best_boards)
def lead_is_among(choose, right, game, seats):
    return right(game, as_if(seats, live=choose(game, seats)))


def opened_by(choose):
    """`choose(closed)` gives the seat that opens the next street, or None for the right one."""

    def change(opening, closed):
        seat = choose(closed) if closed.game.is_stud else None
        return opening if seat is None else opening._replace(after=seat - 1)

    return next_opening(change)


@maker(up_cards.leader)
def tie_goes_to(choose, _right, game, house, seats):
    return choose(up_cards.best_boards(game, seats), seats)


def ranks(up, order=RANKS):
    return sorted((order.index(card[0]) for card in up), reverse=True)


def is_suited(up):
    return len({card[1] for card in up}) == 1


def is_in_a_row(up):
    top = ranks(up)[0]
    return ranks(up) == list(range(top, top - len(up), -1))


def shape(up, usual):
    """The part of a board's value that says whether it has a pair, two pair and so on."""
    return usual[: len(up)]


def lead_of(r):
    return up_cards.leader(r.game, r.house, r.seats)


def last_opener(closed):
    return closed.opening.after + 1


for name, change in (
    ("first-seat-always-leads", opened_by(lambda closed: 0)),
    ("bring-in-leads-throughout", opened_by(last_opener)),
    ("last-aggressor-leads", opened_by(lambda closed: closed.aggressor)),
    ("lead-is-set-on-fourth-street", boards_are(lambda cards, seat: cards.up[seat][:2])),
    ("newest-card-is-not-counted", boards_are(lambda cards, seat: cards.up[seat][:-1])),
    ("hole-cards-count", boards_are(lambda cards, seat: cards.held(seat))),
    ("ace-is-low-in-hi-lo", boards_are_worth(lambda up, _: lows.set_value(up, ACE_LOW), is_hi_lo)),
    ("low-leads-in-hi-lo", boards_are_worth(lambda up, _: lows.ace_to_five_value(up), is_hi_lo)),
):
    add_fault("stud/high-hand-leads", name, change)

for name, value in (
    ("pairs-count-for-nothing", lambda up, usual: ranks(up)),
    ("only-the-top-card-counts", lambda up, usual: usual[: len(up) + 1]),
    ("only-two-cards-count", lambda up, usual: usual[: len(up) + 2]),
    ("fourth-card-does-not-count", lambda up, usual: usual[: len(up) + 3]),
    ("ranks-are-added-up", lambda up, usual: (shape(up, usual), sum(ranks(up)))),
    ("kicker-before-the-pair", lambda up, usual: (shape(up, usual), ranks(up))),
    ("two-pair-is-one-pair", lambda up, usual: (usual[0], usual[len(up) :])),
    ("two-pair-over-trips", lambda up, usual: (-usual[: len(up)].count(1), usual)),
    ("quads-are-trips", lambda up, usual: ([min(n, 3) for n in usual[:3]], usual[len(up) :])),
    ("four-flush-counts", lambda up, usual: (len(up) == 4 and is_suited(up), usual)),
    ("four-straight-counts", lambda up, usual: (len(up) == 4 and is_in_a_row(up), usual)),
):
    add_fault("stud/partial-hands", name, boards_are_worth(value, is_high))

for name, value in (
    ("high-board-leads", lambda up, usual: lows.upside_down(usual)),
    ("ace-is-high", lambda up, usual: lows.set_value(up, RANKS)),
    ("pairs-do-no-harm", lambda up, usual: ranks(up, ACE_LOW)),
    ("pairs-are-dropped", lambda up, usual: sorted(set(ranks(up, ACE_LOW)), reverse=True)),
    ("read-from-the-bottom", lambda up, usual: (shape(up, usual), ranks(up, ACE_LOW)[::-1])),
    ("kicker-before-the-pair-in-razz", lambda up, usual: (shape(up, usual), ranks(up, ACE_LOW))),
    ("last-card-does-not-count", lambda up, usual: usual[: len(up) + 3]),
    ("trips-over-two-pair", lambda up, usual: (-usual[: len(up)].count(1), usual)),
    ("four-flush-counts-against", lambda up, usual: (len(up) == 4 and is_suited(up), usual)),
):
    add_fault("stud/low-hand-leads", name, boards_are_worth(value, is_razz))

for name, choose in (
    ("folded-boards-count", lambda game, seats: range(len(seats.stacks))),
    (
        "folded-boards-count-in-razz",
        lambda game, seats: range(len(seats.stacks)) if is_razz(game) else seats.live,
    ),
):
    add_fault("stud/folded-leader", name, lead_is_among(choose))

add_fault(
    "stud/all-in-leader",
    "second-best-board-leads",
    lead_is_among(lambda game, seats: with_chips(seats) or seats.live),
)
add_fault(
    "stud/all-in-leader",
    "first-seat-leads",
    opened_by(lambda closed: None if closed.seats.stacks[lead_of(closed)] else 0),
)


def on_seventh(choose):
    return opened_by(lambda closed: choose(closed) if closed.street.name == "sixth" else None)


for name, change in (
    ("last-card-counts", boards_are(lambda cards, seat: cards.up[seat] + cards.down[seat][2:])),
    ("sixth-street-opener-or-the-next-seat", on_seventh(last_opener)),
    ("sixth-street-bettor", on_seventh(lambda closed: closed.aggressor)),
    ("first-seat-with-no-new-up-card", on_seventh(lambda closed: 0)),
):
    add_fault("stud/seventh-street-lead", name, change)


def suit_of_card(index):
    return lambda tied, seats: max(tied, key=lambda seat: seats.cards.up[seat][index][1])


def best_suit(tied, seats):
    return max(tied, key=lambda seat: max(card[1] for card in seats.cards.up[seat]))


def from_the_bring_in(tied, seats):
    first = up_cards.bring_in_seat(seats.cards.game, seats)
    return min(tied, key=lambda seat: (seat - first) % len(seats.stacks))


for name, choose, house in (
    ("by-seat-in-every-house", lambda tied, seats: tied[0], {}),
    ("last-seat", lambda tied, seats: tied[-1], {}),
    ("suit-of-the-door-card", suit_of_card(0), {}),
    ("suit-of-the-newest-card", suit_of_card(-1), {}),
    ("best-suit-of-any-card", best_suit, {}),
    ("seats-are-counted-from-the-bring-in", from_the_bring_in, BY_SEAT),
):
    add_fault("stud/lead-ties", name, tie_goes_to(choose), **house)


def top_suits(order, where):
    """The top card's suits rank in this `order`, from the lowest."""

    def top_card(right, game, up):
        rank, suit = right(game, up)
        return rank + (SUITS[order.index(suit)] if where(game) else suit)

    return Wrap(up_cards.top_card, top_card)


add_fault("stud/lead-ties", "lowest-suit-leads-razz", top_suits("shdc", is_razz))
add_fault("stud/lead-ties", "clubs-over-diamonds", top_suits("dchs", is_high))
add_fault("stud/lead-ties", "diamonds-over-hearts", top_suits("chds", is_high))


@fault("stud/lead-ties", wraps=up_cards.tie_goes_by_suit, **BY_SEAT)
def by_suit_in_every_house(right, game, house):
    return True


@fault("stud/lead-ties", wraps=up_cards.tie_goes_by_suit, stud_lead_tie="suit-in-stud-high")
def hi_lo_is_taken_for_stud_high(right, game, house):
    return is_high(game)


# The order of showing


@maker(showdown.first_to_show)
def shows_first(choose, right, last):
    """`choose(last)` gives a seat of a stud hand, or None for the right one."""
    seat = choose(last) if last.game.is_stud else None
    return seat if seat in last.seats.live else right(last)


def if_checked(choose):
    return shows_first(lambda last: choose(last) if last.aggressor is None else None)


def best_high_board(last):
    return max(last.seats.live, key=lambda seat: lows.set_value(last.seats.cards.up[seat], RANKS))


for name, choose in (
    ("best-board-shows-first", lead_of),
    ("first-seat-shows-first", lambda last: last.seats.live[0]),
    (
        "bettor-shows-before-a-raiser",
        lambda last: lead_of(last) if getattr(last, "raises", 0) else None,
    ),
):
    add_fault("stud/last-bettor-shows-first", name, shows_first(choose))

for name, choose, house in (
    ("first-seat-in-every-house", lambda last: last.seats.live[0], {}),
    ("high-board-in-razz", best_high_board, {}),
    ("aggressor-of-an-earlier-street", lambda last: last.earlier_aggressor, {}),
    ("best-board-in-every-house", lead_of, {"stud_checked_showdown": "first-seat"}),
):
    add_fault("stud/checked-showdown", name, if_checked(choose), **house)


def all_ins_are(value):
    """Stud ignores the house's way of showing all-in hands."""

    def all_are_turned_up(right, last):
        house = House({"all_in_showdown": value}) if last.game.is_stud else last.house
        return right(as_if(last, house=house))

    return Wrap(showdown.all_are_turned_up, all_are_turned_up)


add_fault("stud/all-in-showdown", "hands-stay-down", all_ins_are("first-position"))
add_fault(
    "stud/all-in-showdown",
    "turned-up-in-a-cash-game",
    all_ins_are("face-up"),
    all_in_showdown="first-position",
)


@fault("stud/winner-shows", wraps=showdown.who_shows)
def stud_hands_cannot_be_mucked(right, last, order):
    return order if last.game.is_stud else right(last, order)


@fault("stud/winner-shows", wraps=showdown.who_shows)
def razz_hands_are_always_read(right, last, order):
    return order if last.game.is_stud and last.game.is_lowball else right(last, order)
