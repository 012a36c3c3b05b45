"""Mistakes in pineapple's discard: when it comes, who makes it, and what becomes of the card."""

from dataclasses import replace

from pokerspec_reference.hand import Hand
from pokerspec_reference.model import Discard, Refused
from pokerspec_reference.rules import ranking, settling, streets
from pokerspec_reference.rules.discards import Discarding
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import maker, next_opening


def is_pineapple(game):
    return game.showdown_cards < game.hole_cards


@maker(streets.first_round)
def discards_on(choose, right, table, house):
    """Chooses the streets that close with a discard, by number, from the right one's."""
    r = right(table, house)
    if is_pineapple(r.game):
        numbers = choose(r.game.streets.index(r.game.discards[0]))
        r.seats.cards.discards_to_come = tuple(r.game.streets[number] for number in numbers)
    return r


add_fault("pineapple/when", "the-two-games-are-swapped", discards_on(lambda street: [1 - street]))
add_fault("pineapple/when", "always-after-the-flop", discards_on(lambda street: [1]))
add_fault("pineapple/when", "always-before-the-flop", discards_on(lambda street: [0]))
add_fault("pineapple/when", "only-at-the-showdown", discards_on(lambda street: [3]))
add_fault("pineapple/when", "on-two-streets", discards_on(lambda street: [street, street + 1]))


@fault("pineapple/when", wraps=streets.present_street)
def next_card_shows_before_the_discards(right, r):
    street = right(r)
    if r.discarding and street.discard:
        return r.game.streets[r.game.streets.index(street) + 1]
    return street


@fault("pineapple/when", wraps=Hand.act)
def check_passes_for_a_discard(right, hand, move):
    if hand.discarding and is_pineapple(hand.game) and move.action == "check":
        move = Discard(move.player, hand.down[move.player][-1:])
    right(hand, move)


@maker(Discarding.check_discard)
def also_takes(is_taken, right, discarding, discard):
    """Of the cards thrown, and of those that the player holds."""
    held = discarding.cards.down[discard.player]
    in_turn = discard.player == discarding.to_act
    if not (discarding.street.discard and in_turn and is_taken(discard.cards, held)):
        right(discarding, discard)


add_fault("pineapple/one-card", "standing-pat", also_takes(lambda thrown, held: not thrown))
add_fault("pineapple/one-card", "two-cards", also_takes(lambda thrown, held: len(thrown) == 2))
add_fault("pineapple/one-card", "any-card", also_takes(lambda thrown, held: len(thrown) == 1))


@fault("pineapple/one-card", wraps=Discarding.make)
def discard_is_replaced(right, discarding, discard):
    right(discarding, discard)
    if discarding.street.discard:
        discarding.cards.down[discard.player] += discarding.cards.take(discard.player, 1)


@fault("pineapple/one-card", wraps=Discarding.check_discard)
def only_the_last_card_may_go(right, discarding, discard):
    right(discarding, discard)
    if discarding.street.discard and discard.cards != discarding.cards.down[discard.player][-1:]:
        raise Refused("the third card is the spare one")


@maker(settling.read_hands)
def shows_down(choose, right, last_round, shown, board):
    """Chooses a hand's cards from those dealt to it, those kept, and everybody's discards."""
    game, cards = last_round.game, last_round.seats.cards
    if not is_pineapple(game):
        return right(last_round, shown, board)
    thrown = {card for seat in shown for card in cards.dealt[seat] if card not in cards.down[seat]}
    hands = {seat: choose(cards.dealt[seat], cards.down[seat], thrown) for seat in shown}
    return {s: ranking.read_hand(game, last_round.house, [*hands[s]], board) for s in shown}


for name, choose in {
    "all-three-cards-play": lambda dealt, kept, thrown: dealt,
    "first-two-cards-play": lambda dealt, kept, thrown: dealt[:2],
    "last-two-cards-play": lambda dealt, kept, thrown: dealt[1:],
    "third-card-is-never-read": lambda dealt, kept, thrown: [c for c in kept if c != dealt[2]],
    "discards-join-the-board": lambda dealt, kept, thrown: sorted({*kept, *thrown}),
}.items():
    add_fault("pineapple/discard-is-dead", name, shows_down(choose))


@maker(Discarding.__init__)
def asked_to_discard(choose, right, discarding, house, seats, street):
    right(discarding, house, seats, street)
    if street.discard:
        discarding.waiting = list(choose(seats))


@maker(streets.discards_due)
def no_discards_if(applies, right, closed):
    return None if is_pineapple(closed.game) and applies(closed) else right(closed)


add_fault(
    "pineapple/all-in-players-discard",
    "all-in-players-are-skipped",
    asked_to_discard(lambda seats: (seat for seat in seats.live if seats.stacks[seat])),
)
add_fault(
    "pineapple/all-in-players-discard",
    "run-out-skips-the-discards",
    no_discards_if(lambda closed: not closed.is_last and streets.betting_is_over(closed)),
)
add_fault(
    "pineapple/all-in-players-discard",
    "run-out-from-an-earlier-street-skips-them",
    no_discards_if(lambda closed: not closed.street.discard),
)


@fault("pineapple/all-in-players-discard", wraps=streets.present_street)
def board_is_run_out_first(right, r):
    is_run_out = r.discarding and is_pineapple(r.game) and streets.betting_is_over(r)
    return r.game.streets[-1] if is_run_out else right(r)


add_fault(
    "pineapple/folded-players-do-not-discard",
    "every-seat-is-asked",
    asked_to_discard(
        lambda seats: seats.live + sorted({*range(len(seats.stacks))} - {*seats.live})
    ),
)


@fault("pineapple/folded-players-do-not-discard", wraps=streets.discards_due)
def last_player_is_asked(right, closed):
    is_due = closed.street.discard and closed.seats.cards.discards_to_come
    return closed.street if is_due else right(closed)


@fault("pineapple/otherwise-holdem", made_by=next_opening)
def last_to_discard_bets_first(opening, closed):
    return opening._replace(after=closed.seats.live[-1] - 1) if closed.street.discard else opening


@fault("pineapple/otherwise-holdem", wraps=streets.next_round)
def discard_counts_as_a_round_toward_the_big_bet(right, closed):
    r = right(closed)
    if r and closed.street.discard and r.table.betting == "fixed-limit":
        r.size = r.big_bet
    return r


@fault("pineapple/otherwise-holdem", wraps=ranking.read_hand)
def both_cards_must_play(right, game, house, hole, board):
    if is_pineapple(game):
        game = replace(game, ways=(game.ways[0]._replace(from_hand=2),))
    return right(game, house, hole, board)
