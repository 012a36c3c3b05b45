"""Mistakes in dealing stud, and with the open pair."""

from pokerspec_reference.rules import dealing, open_pair, opening, settling, streets, up_cards
from pokerspec_reference.rules.dealing import Cards
from pokerspec_reference.rules.fixed_limit import FixedLimit
from pokerspec_reference.rules.house import House
from pokerspec_reference.rules.open_pair import OpenPair
from pokerspec_reference.rules.seats import Seats
from tests.wrong_engines.copying import Wrap
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import betting_ends_if, maker, with_chips
from tests.wrong_engines.pretending import as_if

EITHER_BET = {"stud_open_pair": "either-bet"}
DEALT_UNTIL_BET = {"stud_free_fold": "dealt-until-bet"}


@maker(dealing.deck_runs_out)
def card_is_shared_if(applies, _right, cards):
    """Asked with how many cards are left, burns included, and how many hands need one."""
    left = len(cards.game.deck) - sum(map(len, cards.dealt))
    return applies(cards, left, len(cards.dealt_to))


@maker(open_pair.allows_either_bet)
def either_bet_if(applies, right, street, house, seats):
    """`applies(street, house, seats)` allows it where the rules do not."""
    stud = seats.cards.game.is_stud
    return right(street, house, seats) or (stud and applies(street, house, seats))


def is_paired(cards):
    return len({card[0] for card in cards}) < len(cards)


def pair_on_fourth(street, seats):
    return street.name == "fourth" and up_cards.shows_a_pair(seats)


# The deal


@fault("stud/deal", wraps=dealing.deal_street)
def last_card_comes_face_up(right, cards, street):
    right(cards, street._replace(up=1, down=0))


@fault("stud/deal", wraps=dealing.deal_street)
def up_cards_are_sorted(right, cards, street):
    right(cards, street)
    cards.up = [tuple(sorted(up, key=up_cards.by_rank_and_suit)) for up in cards.up]


@fault("stud/deal", wraps=Cards.__init__)
def first_card_is_the_door_card(right, cards, table):
    right(cards, table)
    if cards.game.is_stud:
        cards.up = [dealt[:1] for dealt in cards.dealt]
        cards.down = [dealt[1:] for dealt in cards.dealt]


add_fault(
    "stud/deal",
    "four-rounds-as-in-holdem",
    betting_ends_if(lambda closed: closed.street.name == "sixth"),
)


@fault("stud/live-hands", wraps=streets.deal_cards)
def all_in_hands_get_no_last_card(right, closed, street):
    if street.down:
        closed = as_if(closed, seats=as_if(closed.seats, live=with_chips(closed.seats)))
    right(closed, street)


@fault("stud/live-hands", wraps=streets.deal_cards)
def all_in_hand_gets_its_last_card_face_up(right, closed, street):
    right(closed, street)
    seats, cards = closed.seats, closed.seats.cards
    for seat in seats.live:
        if street.down and not seats.stacks[seat]:
            cards.up[seat] += cards.down[seat][2:]
            cards.down[seat] = cards.down[seat][:2]


@fault("stud/live-hands", wraps=streets.deal_cards)
def run_out_stops_at_sixth_street(right, closed, street):
    if not (street.down and streets.betting_is_over(closed)):
        right(closed, street)


@fault("stud/eight-players", wraps=Seats.__init__)
def eighth_seat_is_dealt_out(right, seats, table):
    right(seats, table)
    if seats.cards.game.is_stud:
        seats.live = seats.live[:7]


@fault("stud/eight-players", wraps=dealing.still_dealt_to)
def only_seven_hands_get_more_cards(right, *args):
    return right(*args)[:7]


# The last card


@fault("stud/community-card", wraps=dealing.deal_street)
def nobody_gets_a_seventh_card(right, cards, street):
    right(cards, street)
    cards.community = ()


@fault("stud/community-card", wraps=settling.read_hands)
def community_card_does_not_play(right, last, shown, board):
    return right(last, shown, [] if last.game.is_stud else board)


@fault("stud/community-card", wraps=up_cards.best_boards)
def community_card_counts_for_the_lead(right, game, seats):
    up = [cards + seats.cards.community for cards in seats.cards.up]
    return right(game, as_if(seats, cards=as_if(seats.cards, up=up)))


@fault("stud/community-card", wraps=dealing.deal_street)
def community_card_joins_every_hand(right, cards, street):
    right(cards, street)
    cards.down = [down + cards.community for down in cards.down]


@fault("stud/community-card", wraps=dealing.deal_street)
def folded_cards_are_dealt_again(right, cards, street):
    if street.down and len(cards.dealt_to) < 8:
        cards.dealt = [held * (seat in cards.dealt_to) for seat, held in enumerate(cards.dealt)]
    right(cards, street)


for name, applies in (
    ("shared-whenever-eight-were-dealt-in", lambda cards, left, hands: len(cards.dealt) == 8),
    ("folded-seats-are-counted", lambda cards, left, hands: left - 3 < len(cards.dealt)),
    ("one-card-too-many-is-asked-for", lambda cards, left, hands: left - 3 <= hands + 2),
):
    add_fault("stud/deck-lasts", name, card_is_shared_if(applies))
add_fault(
    "stud/short-stub",
    "burns-are-never-shuffled-in",
    card_is_shared_if(lambda cards, left, hands: left - 3 < hands + 2),
)


def free_folds(value):
    """The house's word on a free fold is ignored."""
    house = House({"stud_free_fold": value})
    return Wrap(dealing.still_dealt_to, lambda right, cards, _, *rest: right(cards, house, *rest))


add_fault("stud/free-fold", "folded-seat-is-dealt-to", free_folds("dealt-until-bet"))
add_fault("stud/free-fold", "folded-seat-is-passed", free_folds("no-more-cards"), **DEALT_UNTIL_BET)


@fault("stud/free-fold", wraps=dealing.still_dealt_to, **DEALT_UNTIL_BET)
def a_later_bet_does_not_kill_the_seat(right, cards, house, live, was_bet):
    still_there = cards.streets_dealt > 2 and len(live) < len(cards.dealt_to)
    return cards.dealt_to if still_there else right(cards, house, live, was_bet)


@fault("stud/free-fold", wraps=opening.stud_opening, **DEALT_UNTIL_BET)
def dead_hand_that_is_dealt_to_leads(right, table, house, seats):
    return right(table, house, as_if(seats, live=list(seats.cards.dealt_to)))


# The open pair

add_fault(
    "stud/open-pair",
    "big-bet-in-every-house",
    either_bet_if(lambda street, house, seats: street.open_pair and pair_on_fourth(street, seats)),
)
add_fault(
    "stud/open-pair",
    "no-big-bet-in-any-house",
    Wrap(open_pair.allows_either_bet, lambda right, *_: False),
    **EITHER_BET,
)
for name, cards_of in (
    ("hole-cards-make-a-pair", lambda cards, seat: cards.held(seat)),
    ("two-boards-make-a-pair", lambda cards, seat: sum(cards.up, ())),
):

    def shows_a_pair(_right, seats, cards_of=cards_of):
        return any(is_paired(cards_of(seats.cards, seat)) for seat in seats.live)

    add_fault("stud/open-pair", name, Wrap(up_cards.shows_a_pair, shows_a_pair), **EITHER_BET)


@fault("stud/open-pair", wraps=OpenPair.check_size, **EITHER_BET)
def any_amount_between_the_bets(right, r, seat, to):
    least, most = r.affordable(seat)
    right(r, seat, least if least < to < most else to)


@fault("stud/open-pair", wraps=OpenPair.limits, **EITHER_BET)
def only_the_pair_may_choose(right, r, seat):
    least, most = right(r, seat)
    return least, most if is_paired(r.seats.cards.up[seat]) else least


@fault("stud/open-pair", wraps=OpenPair.limits, **EITHER_BET)
def first_bet_fixes_the_size(right, r, seat):
    least, most = right(r, seat)
    return least, least if r.bet else most


@fault("stud/open-pair", wraps=OpenPair.limits, **EITHER_BET)
def a_small_raise_ends_the_choice(right, r, seat):
    least, most = right(r, seat)
    return least, least if r.raises else most


@fault("stud/open-pair", wraps=OpenPair.limits, **EITHER_BET)
def big_bet_is_compulsory(right, r, seat):
    return (right(r, seat)[1],) * 2


@fault("stud/open-pair", wraps=OpenPair.limits, **EITHER_BET)
def big_bet_is_two_small_ones(right, r, seat):
    return right(as_if(r, big_bet=2 * r.table.limits[0]), seat)


@fault("stud/open-pair", wraps=OpenPair.raise_to, **EITHER_BET)
def small_raise_after_a_big_one(right, r, seat, to):
    right(r, seat, to)
    r.size = r.table.limits[0]


@fault("stud/open-pair", wraps=OpenPair.raise_to, **EITHER_BET)
def any_total_of_a_big_bet_makes_raises_big(right, r, seat, to):
    right(r, seat, to)
    if to >= r.big_bet:
        r.size = r.big_bet


@fault("stud/open-pair", wraps=FixedLimit.cap_is_reached, **EITHER_BET)
def cap_is_counted_in_small_bets(right, r):
    if r.street.open_pair:
        return r.full_bet > r.house.limit_raises * r.table.limits[0]
    return right(r)


for name, game in ("big-bet-in-hi-lo", "stud-hi-lo"), ("big-bet-in-razz", "razz"):

    def applies(street, house, seats, game=game):
        in_game = seats.cards.game.name == game
        return in_game and pair_on_fourth(street, seats) and house.stud_open_pair == "either-bet"

    add_fault("stud/open-pair-in-low-games", name, either_bet_if(applies), **EITHER_BET)
