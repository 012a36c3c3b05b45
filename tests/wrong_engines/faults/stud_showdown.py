"""Mistakes in reading stud hands and in paying them."""

from pokerspec_reference.model import RANKS, SUITS
from pokerspec_reference.rules import lows, ranking
from pokerspec_reference.rules.lows import ACE_LOW
from pokerspec_reference.rules.payout import Payout
from pokerspec_reference.rules.up_cards import by_rank_and_suit
from tests.wrong_engines.copying import Wrap
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import maker

ALL_CARDS = {"stud_odd_chip": "all-cards"}


@maker(ranking.read_hand)
def reads(change, right, game, house, hole, board):
    """A stud hand is `change(read, cards)`, where `read` reads any five cards or more."""
    if not game.is_stud:
        return right(game, house, hole, board)
    return change(lambda cards: right(game, house, cards, []), [*hole, *board])


def values(way, value):
    """One way of a stud hand is worth `value(made, cards)`."""

    def change(read, cards):
        reading = read(cards)
        if made := reading.get(way):
            reading[way] = made._replace(value=value(made, cards))
        return reading

    return reads(change)


def low_if(qualifies):
    """A stud hand's low counts only if `qualifies(reading, cards)`."""

    def change(read, cards):
        reading = read(cards)
        if "low" in reading and "high" in reading and not qualifies(reading, cards):
            del reading["low"]
        return reading

    return reads(change)


@maker(Payout.award_part)
def halves(pay, right, payout, amount, best):
    """A stud pot with a low is paid as `pay(amount, high, low)` says: amounts, with winners."""
    if not (payout.game.is_stud and len(best) == 2):
        return right(payout, amount, best)
    for part, winners in pay(amount, best["high"], best["low"]):
        payout.split(part, winners)


def odd_chip_by(way, key):
    """The greatest `key(seat, held, five)` takes the odd chip of that way."""

    def in_order_of_suit(right, payout, this_way, winners, readings):
        def of(seat):
            return key(seat, payout.players[seat].cards, readings[seat][way].cards)

        if this_way != way:
            return right(payout, this_way, winners, readings)
        return sorted(winners, key=of, reverse=True)

    return Wrap(Payout.in_order_of_suit, in_order_of_suit)


def ranks(cards, order=RANKS):
    return sorted((order.index(card[0]) for card in cards), reverse=True)


def highest(cards, order=RANKS):
    return max(by_rank_and_suit(card, order) for card in cards)


def lowest(cards):
    """The greater for the lower card."""
    return lows.upside_down(min(by_rank_and_suit(card, ACE_LOW) for card in cards))


for name, change in (
    ("last-card-is-left-out", reads(lambda read, cards: read(cards[:6]))),
    ("first-two-cards-are-left-out", reads(lambda read, cards: read(cards[2:]))),
    ("all-seven-cards-break-ties", values("high", lambda made, cards: (made.value, ranks(cards)))),
    ("suits-break-ties", values("high", lambda made, cards: (made.value, highest(made.cards)))),
    (
        "fifth-card-is-ignored",
        values("high", lambda made, cards: (made.value.strength, made.value.ranks[:3])),
    ),
):
    add_fault("stud/best-five", name, change)


def low_ranks(reading):
    return [card[0] for card in reading["low"].cards]


def straight_or_flush(reading):
    return {"straight", "flush", "straight-flush"} & {reading["high"].category}


for name, change in (
    ("seven-or-better", low_if(lambda reading, cards: "8" not in low_ranks(reading))),
    ("ace-is-only-high", low_if(lambda reading, cards: "A" not in low_ranks(reading))),
    ("any-pair-spoils-it", low_if(lambda reading, cards: len(set(ranks(cards))) == len(cards))),
    ("straight-or-flush-spoils-it", low_if(lambda reading, cards: not straight_or_flush(reading))),
    ("lows-compare-from-the-bottom", values("low", lambda made, cards: made.value[::-1])),
    ("lows-compare-by-four-cards", values("low", lambda made, cards: made.value[:4])),
):
    add_fault("stud/qualifying-low", name, change)


def low_up_to(top):
    """Stud hi-lo reads its low as razz does, and takes an unpaired one as high as `top`."""

    def read_hand(right, game, house, hole, board):
        reading = right(game, house, hole, board)
        held = {card[0]: card for card in [*hole, *board]}
        five = [held[rank] for rank in ACE_LOW[: ACE_LOW.index(top) + 1] if rank in held][:5]
        if game.is_stud and game.is_split and len(five) == 5:
            reading["low"] = ranking.Made(lows.ace_to_five_value(five), five)
        return reading

    return Wrap(ranking.read_hand, read_hand)


add_fault("stud/qualifying-low", "nine-or-better", low_up_to("9"))
add_fault("stud/qualifying-low", "no-qualifier", low_up_to("K"))


@fault("stud/different-fives", made_by=reads)
def low_is_read_from_the_best_high(read, cards):
    return read(read(cards)["high"].cards) if "high" in read(cards) else read(cards)


@fault("stud/different-fives", made_by=reads)
def high_is_read_from_the_best_low(read, cards):
    return read(read(cards)["low"].cards) if "low" in read(cards) else read(cards)


@fault("stud/different-fives", made_by=low_if)
def an_ace_plays_one_way(reading, cards):
    paired_aces = [card[0] for card in reading["high"].cards].count("A") > 1
    return not (paired_aces and "A" in low_ranks(reading))


def by_half(amount, high, low):
    return [(amount - amount // 2, high), (amount // 2, low)]


for rule, name, pay in (
    ("hi-lo-split", "high-takes-all", lambda pot, high, low: [(pot, high)]),
    (
        "hi-lo-split",
        "a-low-with-the-best-high-wins-nothing-more",
        lambda pot, high, low: [(pot // 2, high)] if high == low else by_half(pot, high, low),
    ),
    ("quartering", "first-low-takes-the-half", lambda pot, high, low: by_half(pot, high, low[:1])),
    ("quartering", "first-high-takes-the-half", lambda pot, high, low: by_half(pot, high[:1], low)),
    ("quartering", "each-win-is-an-equal-share", lambda pot, high, low: [(pot, high + low)]),
    (
        "quartering",
        "high-is-left-out-of-a-tied-low",
        lambda pot, high, low: by_half(pot, high, [s for s in low if s not in high] or low),
    ),
    ("odd-chip-goes-high", "low-gets-it", lambda pot, high, low: by_half(pot, low, high)),
    (
        "odd-chip-goes-high",
        "first-seat-gets-it",
        lambda pot, high, low: by_half(pot, *sorted([high, low])),
    ),
    (
        "odd-chip-goes-high",
        "last-seat-gets-it",
        lambda pot, high, low: by_half(pot, *sorted([high, low], reverse=True)),
    ),
):
    add_fault(f"stud/{rule}", name, halves(pay))


@fault("stud/hi-lo-split", wraps=Payout.award)
def best_low_takes_half_of_a_pot_that_it_is_not_in(right, payout, amount, contenders, boards):
    lows_shown = [seat for seat, reading in boards[0].items() if "low" in reading]
    if payout.game.is_stud and payout.game.is_split:
        contenders = sorted({*contenders, *lows_shown})
    right(payout, amount, contenders, boards)


def razz_values(value):
    """A razz hand is worth `value(five, cards)`, and the least wins."""
    return values("low", lambda made, cards: lows.upside_down(value(made.cards, cards)))


def razz_low(five):
    return lows.set_value(five, ACE_LOW)


def is_flush(five):
    return len({card[1] for card in five}) == 1


for name, value in (
    ("ace-is-high-at-the-showdown", lambda five, cards: lows.set_value(five, RANKS)),
    ("pairs-do-no-harm-at-the-showdown", lambda five, cards: ranks(five, ACE_LOW)),
    ("flush-counts-against", lambda five, cards: (is_flush(five), *razz_low(five))),
    ("eight-or-better", lambda five, cards: razz_low(five) if lows.as_low(five) else [9]),
    ("spare-cards-break-ties", lambda five, cards: (*razz_low(five), *ranks(cards, ACE_LOW))),
):
    add_fault("stud/razz", name, razz_values(value))


def in_suits(order):
    """The highest card of the five, with suits in this `order` from the lowest."""
    return lambda seat, held, five: max((RANKS.index(c[0]), order.index(c[1])) for c in five)


for name, key, house in (
    ("first-seat", lambda seat, held, five: -seat, {}),
    ("last-seat", lambda seat, held, five: seat, {}),
    ("all-seven-cards-count", lambda seat, held, five: highest(held), {}),
    ("only-five-cards-count", lambda seat, held, five: highest(five), ALL_CARDS),
    ("only-up-cards-count", lambda seat, held, five: highest(held[2:6]), ALL_CARDS),
    ("last-card-does-not-count", lambda seat, held, five: highest(held[:6]), ALL_CARDS),
    ("pair-before-a-higher-kicker", lambda seat, held, five: by_rank_and_suit(five[0]), {}),
    ("suit-before-rank", lambda seat, held, five: max(SUITS.index(c[1]) for c in five), {}),
    ("clubs-over-diamonds", in_suits("dchs"), {}),
    ("diamonds-over-hearts", in_suits("chds"), {}),
    ("hearts-over-spades", in_suits("cdsh"), {}),
):
    add_fault("stud/odd-chip-for-high", name, odd_chip_by("high", key), **house)

for name, key, house in (
    ("first-seat", lambda seat, held, five: -seat, {}),
    ("last-seat", lambda seat, held, five: seat, ALL_CARDS),
    ("lowest-card-in-every-house", lambda seat, held, five: lowest(five), {}),
    ("top-card-in-its-lowest-suit", lambda seat, held, five: lowest(five[:1]), {}),
    ("top-card-for-the-lowest-of-seven", lambda seat, held, five: lowest(five[:1]), ALL_CARDS),
    ("highest-of-seven", lambda seat, held, five: highest(held, ACE_LOW), {}),
    ("highest-card-in-every-house", lambda seat, held, five: highest(five, ACE_LOW), ALL_CARDS),
    ("lowest-of-five", lambda seat, held, five: lowest(five), ALL_CARDS),
    ("bottom-card-in-its-highest-suit", lambda seat, held, five: highest(five[-1:]), ALL_CARDS),
):
    add_fault("stud/odd-chip-for-low", name, odd_chip_by("low", key), **house)
