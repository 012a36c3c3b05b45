"""Mistakes in the draw: who discards, when, what may be thrown, and which cards then play."""

from pokerspec_reference.hand import Hand
from pokerspec_reference.model import Discard, Move, Refused
from pokerspec_reference.rules import ranking, streets
from pokerspec_reference.rules.dealing import Cards
from pokerspec_reference.rules.discards import Discarding
from pokerspec_reference.rules.seats import clockwise
from tests.wrong_engines.copying import Wrap, wraps
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.faults.deal import holding
from tests.wrong_engines.makers import is_heads_up, maker, with_chips
from tests.wrong_engines.pretending import as_if


@maker(streets.open_discards)
def discarders(choose, right, closed, street):
    """Chooses who has a turn at a draw, and in what order."""
    right(closed, street)
    if street.draw:
        closed.discarding.waiting = list(choose(closed))
        closed.to_act = closed.discarding.to_act


@maker(streets.discards_due)
def no_draw_if(applies, right, closed):
    return None if closed.game.draws and applies(closed) else right(closed)


@maker(Discarding.check_discard)
def may_also_throw(more, right, draw, discard):
    """A player may discard `more(cards, seat)` as if they were held."""
    cards = draw.cards
    down = [(*held, *more(cards, seat)) for seat, held in enumerate(cards.down)]
    right(as_if(draw, cards=as_if(cards, down=down)), discard)


@maker(Discarding.check_discard)
def refuses_if(applies, right, draw, discard):
    right(draw, discard)
    if draw.street.draw and applies(draw.cards, *discard):
        raise Refused("these cards may not be discarded")


@maker(Discarding.make)
def hand_becomes(change, right, draw, discard):
    """After a draw the player holds `change(before, thrown, drawn)`."""
    seat, thrown = discard
    before = draw.cards.down[seat]
    right(draw, discard)
    if draw.street.draw and thrown:
        drawn = draw.cards.dealt[seat][-len(thrown) :]
        draw.cards.down[seat] = tuple(change(before, thrown, drawn))


@wraps(Discarding.make)
def notes_pat_hands(right, draw, discard):
    """Keeps who stood pat at the latest turn, for `stood_pat`."""
    right(draw, discard)
    others = stood_pat(draw.cards) - {discard.player}
    draw.cards.pat = others if discard.cards else others | {discard.player}


def stood_pat(cards):
    return getattr(cards, "pat", set())


def first_hand(cards, seat):
    return cards.dealt[seat][: cards.game.hole_cards]


def live_after(closed, seat):
    return [s for s in clockwise(seat, len(closed.seats.stacks)) if s in closed.seats.live]


def draws_made(r):
    return r.game.draws - len(r.seats.cards.discards_to_come)


@fault("draw/deal", wraps=Cards.__init__)
def badugi_is_dealt_five(right, cards, table):
    right(cards, table)
    if table.game == "badugi":
        cards.down = [player.cards[:5] for player in table.players]


@fault("draw/deal", wraps=Cards.__init__)
def deal_starts_at_the_first_seat(right, cards, table):
    right(cards, table)
    if cards.game.draws:
        cards.down = [cards.down[seat] for seat in clockwise(table.button, len(cards.down))]


add_fault(
    "draw/deal",
    "draw-has-room-for-six-seats",
    discarders(lambda closed: [seat for seat in closed.seats.live if seat < 6]),
)


@fault("draw/between-rounds", wraps=Hand.act)
def bet_cuts_the_draw_short(right, hand, move):
    while move.action == "bet" and hand.game.draws and hand.discarding:
        right(hand, Discard(hand.to_act))
    right(hand, move)


@fault("draw/between-rounds", wraps=Hand.act)
def early_discard_passes_for_a_call(right, hand, move):
    if isinstance(move, Discard) and hand.game.draws and not (hand.discarding or hand.over):
        move = Move(move.player, "call" if hand.to_call(move.player) else "check")
    right(hand, move)


@fault("draw/between-rounds", wraps=Hand.act)
def discard_is_taken_at_any_time(right, hand, move):
    is_early = isinstance(move, Discard) and hand.game.draws and not hand.discarding
    if not is_early:
        right(hand, move)


for name, order in {
    "draw-starts-under-the-gun": lambda c: live_after(c, c.table.big_blind_seat),
    "draw-starts-at-the-first-seat": lambda c: sorted(c.seats.live),
    "draw-starts-on-the-button": lambda c: live_after(c, c.table.button - 1),
    "last-raiser-draws-first": lambda c: (
        c.seats.live if c.aggressor is None else live_after(c, c.aggressor - 1)
    ),
    "heads-up-small-blind-draws-first": lambda c: (
        c.seats.live[::-1] if is_heads_up(c.table) else c.seats.live
    ),
    "folded-players-draw": lambda c: clockwise(c.table.button, len(c.seats.bets)),
}.items():
    add_fault("draw/in-turn", name, discarders(order))


@fault("draw/in-turn", wraps=Discarding.check_discard)
def discards_come_in_any_order(right, draw, discard):
    is_waiting = draw.street.draw and discard.player in draw.waiting
    right(as_if(draw, waiting=[discard.player]) if is_waiting else draw, discard)


for name, more in {
    "any-dealt-card-may-be-thrown": lambda cards, _: sum(cards.down, ()),
    "thrown-card-is-thrown-again": lambda cards, seat: cards.dealt[seat],
    "card-to-come-is-thrown": lambda cards, seat: cards.table.players[seat].cards[
        len(cards.dealt[seat]) :
    ],
    "discard-is-matched-by-rank": lambda cards, seat: [
        card[0] + suit for card in cards.down[seat] for suit in "cdhs"
    ],
}.items():
    add_fault("draw/held-cards", name, may_also_throw(more))


@fault("draw/held-cards", wraps=Discarding.check_discard)
def only_the_first_card_is_checked(right, draw, discard):
    right(draw, discard._replace(cards=discard.cards[:1]) if draw.street.draw else discard)


@fault("draw/card-named-twice", wraps=Discarding.check_discard)
def card_named_twice_draws_two(right, draw, discard):
    right(draw, discard._replace(cards=tuple(set(discard.cards))))


for name, too_many in {
    "at-most-three": lambda _cards, _seat, thrown: len(thrown) > 3,
    "four-only-with-an-ace": lambda cards, seat, thrown: (
        len(thrown) == 4 and not any(card[0] == "A" for card in cards.down[seat])
    ),
    "one-card-must-stay": lambda cards, seat, thrown: len(thrown) == len(cards.down[seat]),
    "badugi-draws-at-most-three": lambda cards, _, thrown: (
        cards.game.hole_cards == len(thrown) == 4
    ),
    "five-new-cards-a-hand": lambda cards, seat, thrown: len(cards.dealt[seat] + thrown) > 10,
}.items():
    add_fault("draw/how-many", name, refuses_if(too_many))


@fault("draw/how-many", wraps=Discarding.is_too_many, draw_limit="four")
def limit_of_four_is_ignored(_right, _draw, _count):
    return False


@fault("draw/how-many", wraps=Discarding.is_too_many, draw_limit="four")
def limit_of_four_refuses_four(right, draw, count):
    return right(draw, count + 1)


for name, change in {
    "last-cards-are-replaced": lambda before, _, drawn: (*before[: -len(drawn)], *drawn),
    "discards-stay-in-the-hand": lambda before, _, drawn: (*before, *drawn),
    "only-the-first-discard-is-replaced": lambda before, thrown, drawn: (
        drawn[0] if card == thrown[0] else card for card in before
    ),
    "first-card-of-the-rank-goes": lambda before, thrown, drawn: (
        dict(zip(first_of_each_rank(before, thrown), drawn, strict=True)).get(card, card)
        for card in before
    ),
}.items():
    add_fault("draw/replacements", name, hand_becomes(change))


def first_of_each_rank(held, thrown):
    return [next(card for card in held if card[0] == rank) for rank, _ in thrown]


@fault("draw/replacements", made_by=refuses_if)
def drawn_card_cannot_be_thrown(cards, seat, thrown):
    return not set(thrown) <= set(first_hand(cards, seat))


@fault("draw/replacements", wraps=streets.open_discards)
def each_draw_starts_from_the_first_hand(right, closed, street):
    right(closed, street)
    if street.draw:
        cards = closed.seats.cards
        cards.down = [first_hand(cards, seat) for seat in range(len(cards.down))]


@fault("draw/standing-pat", notes_pat_hands, made_by=discarders)
def pat_hand_has_no_more_turns(closed):
    return [seat for seat in closed.seats.live if seat not in stood_pat(closed.seats.cards)]


@fault("draw/standing-pat", notes_pat_hands, made_by=refuses_if)
def pat_hand_must_stay_pat(cards, seat, thrown):
    return thrown and seat in stood_pat(cards)


@fault("draw/standing-pat", notes_pat_hands, made_by=no_draw_if)
def draws_end_once_everybody_is_pat(closed):
    return stood_pat(closed.seats.cards) >= set(closed.seats.live)


@fault("draw/standing-pat", made_by=refuses_if)
def empty_discard_is_refused(_cards, _seat, thrown):
    return not thrown


for name, change in {
    "all-in-is-passed-over": discarders(lambda closed: with_chips(closed.seats)),
    "all-in-draws-last": discarders(
        lambda closed: sorted(closed.seats.live, key=lambda seat: not closed.seats.stacks[seat])
    ),
    "showdown-comes-at-once": no_draw_if(streets.betting_is_over),
    "no-draw-if-nobody-has-chips": no_draw_if(lambda closed: not with_chips(closed.seats)),
    "only-one-draw-after-the-betting": no_draw_if(
        lambda closed: draws_made(closed) > closed.game.streets.index(closed.street)
    ),
    "no-draw-without-a-first-round": no_draw_if(lambda c: c.is_first and not c.acted),
}.items():
    add_fault("draw/all-in-players-draw", name, change)


@fault("draw/all-in-players-draw", notes_pat_hands, made_by=no_draw_if)
def pat_all_ins_go_to_the_showdown(closed):
    all_pat = stood_pat(closed.seats.cards) >= set(closed.seats.live)
    return all_pat and streets.betting_is_over(closed)


@maker(streets.discards_due)
def lone_player_draws_if(applies, right, closed):
    to_come = closed.seats.cards.discards_to_come
    is_alone = closed.game.draws and len(closed.seats.live) == 1
    return to_come[0] if is_alone and to_come and applies(closed) else right(closed)


for name, applies in {
    "winner-of-a-walk-draws": lambda closed: closed.is_first and closed.aggressor is None,
    "uncalled-all-in-draws": lambda closed: not with_chips(closed.seats),
    "later-draws-are-still-made": lambda closed: not closed.is_first,
}.items():
    add_fault("draw/no-draw-after-folds", name, lone_player_draws_if(applies))


def showing(choose):
    """In a draw game, the hand that plays is read from `choose(cards, seat)`."""
    return holding(
        lambda last, seat: (choose if last.game.draws else Cards.held)(last.seats.cards, seat)
    )


for name, choose in {
    "first-hand-plays": first_hand,
    "discards-play-too": lambda cards, seat: cards.dealt[seat],
    "last-cards-dealt-play": lambda cards, seat: cards.dealt[seat][-cards.game.hole_cards :],
    "undealt-cards-play": lambda cards, seat: (
        cards.held(seat) + cards.table.players[seat].cards[len(cards.dealt[seat]) :]
    ),
}.items():
    add_fault("draw/last-hand-plays", name, showing(choose))


@fault("draw/last-hand-plays", wraps=Discarding.make)
def third_draw_changes_no_hand(right, draw, discard):
    right(draw, discard._replace(cards=()) if draw.street.name == "third-draw" else discard)


def five_card_draw_ranks(value):
    """A hand of five-card draw is worth `value(high)`, where `high` is its right value."""

    def read_hand(right, game, *cards):
        reading = right(game, *cards)
        if game.name != "five-card-draw":
            return reading
        return {"high": reading["high"]._replace(value=value(reading["high"]))}

    return Wrap(ranking.read_hand, read_hand)


for name, value in {
    "lowest-hand-wins": lambda high: (-high.value.strength, [-rank for rank in high.value.ranks]),
    "only-the-category-counts": lambda high: (high.value.strength,),
    "only-the-top-rank-counts": lambda high: (high.value.strength, high.value.ranks[0]),
    "suit-breaks-a-tie": lambda high: (high.value, high.cards[0][1]),
}.items():
    add_fault("draw/high-hand", name, five_card_draw_ranks(value))
