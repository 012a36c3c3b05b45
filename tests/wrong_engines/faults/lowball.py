"""Mistakes in ranking ace-to-five, deuce-to-seven and badugi hands."""

from itertools import combinations

from pokerspec_reference.model import CATEGORIES, RANKS, SUITS
from pokerspec_reference.rules import highs, lows, ranking, settling
from pokerspec_reference.rules.lows import ACE_LOW, by_sets, set_value, upside_down
from tests.wrong_engines.copying import Wrap
from tests.wrong_engines.fault import add_fault, fault
from tests.wrong_engines.makers import maker


def places(cards, ranks=ACE_LOW):
    """From the highest card down, paired or not."""
    return sorted((ranks.index(card[0]) for card in cards), reverse=True)


def shape(cards):
    """How many cards of each rank, the most first."""
    held = [card[0] for card in cards]
    return tuple(sorted(map(held.count, set(held)), reverse=True))


def is_paired(cards):
    return shape(cards)[0] > 1


def is_suited(cards):
    return len({card[1] for card in cards}) == 1


def is_in_a_row(five):
    top, *_, bottom = places(five)
    return not is_paired(five) and top - bottom == 4


def usual(cards):
    return set_value(cards, ACE_LOW)


def high_of(five, wheel=False):
    return highs.high_value(five, highs.Scale(wheel=wheel))


# Each of these makers takes a hand's height, by which the lowest hand wins.


@maker(lows.ace_to_five_value)
def ace_to_five(height, _right, five):
    return upside_down(height(five))


@maker(ranking.deuce_to_seven)
def deuce_to_seven(height, right, five):
    """The height is of the cards, and of their right value as a high hand."""
    return right(five)._replace(value=upside_down(height(five, high_of(five))))


@maker(lows.badugi_value)
def badugi(height, _right, cards):
    return upside_down(height(cards))


def add_faults(rule, make, **heights):
    for name, height in heights.items():
        add_fault(f"lowball/{rule}", name.replace("_", "-"), make(height))


# Ace-to-five

add_faults(
    "ace-is-low",
    ace_to_five,
    ace_is_high=lambda five: set_value(five, RANKS),
    ace_is_low_only_in_an_eight_or_better=lambda five: set_value(
        five, ACE_LOW if lows.as_low(five) else RANKS
    ),
    ace_is_lowered_after_the_sort=lambda five: [
        *shape(five),
        *(ACE_LOW.index(card[0]) for card in by_sets(five, RANKS)),
    ],
)
add_faults(
    "straights-and-flushes-are-ignored",
    ace_to_five,
    straights_count=lambda five: (is_in_a_row(five), *usual(five)),
    flushes_count=lambda five: (is_suited(five), *usual(five)),
    straight_flushes_count=lambda five: (is_suited(five) and is_in_a_row(five), *usual(five)),
    only_the_wheel_is_excused=lambda five: (
        is_in_a_row(five) and places(five)[0] > 4,
        *usual(five),
    ),
    a_flush_loses_a_tie=lambda five: (*usual(five), is_suited(five)),
    a_flush_wins_a_tie=lambda five: (*usual(five), -is_suited(five)),
)


def if_paired(height):
    return ace_to_five(lambda five: (1, *height(five)) if is_paired(five) else (0, *usual(five)))


def pair_then(side_cards):
    """A lone pair is followed by `side_cards` of the other three ranks, which come from the top."""

    def height(five):
        *counts, pair, _, first, second, third = usual(five)
        lone = len(shape(five)) == 4
        return (*counts, pair, *side_cards([first, second, third])) if lone else usual(five)

    return ace_to_five(height)


add_faults(
    "ace-to-five-pairs",
    ace_to_five,
    pairs_are_not_noticed=places,
    paired_cards_are_dropped=lambda five: [0] * (5 - len(shape(five))) + sorted({*places(five)}),
)
add_faults(
    "ace-to-five-pairs",
    if_paired,
    aces_are_the_worst_pair=lambda five: set_value(five, RANKS),
    paired_hands_all_tie=lambda five: (),
    highest_card_before_the_pair=places,
)
add_faults(
    "ace-to-five-pairs",
    pair_then,
    side_cards_are_ignored=lambda rest: [],
    last_side_card_is_ignored=lambda rest: rest[:2],
    side_cards_from_the_bottom=lambda rest: rest[::-1],
    higher_side_cards_win=upside_down,
)


def if_worse_than_a_pair(height):
    def by_kind(five):
        return (1, *height(five)) if len(shape(five)) < 4 else (0, *usual(five))

    return ace_to_five(by_kind)


add_faults(
    "ace-to-five-worse-than-a-pair",
    if_worse_than_a_pair,
    all_worse_hands_tie=lambda five: (),
    only_the_ranks_are_counted=lambda five: (-len(shape(five)), *usual(five)[5:]),
    aces_are_high_above_a_pair=lambda five: set_value(five, RANKS),
    highest_card_before_the_sets=lambda five: (*shape(five), *places(five)),
    lower_pair_first=lambda five: (*shape(five), *sorted(usual(five)[5:9]), usual(five)[9]),
    fifth_card_is_ignored=lambda five: usual(five)[:9],
)


@maker(ranking.fives_of)
def razz_plays(choose, right, way, hole, board):
    """Chooses the sets of five from the seven cards, which come as the hand holds them."""
    return list(choose(hole)) if way.name == "low" and len(hole) == 7 else right(way, hole, board)


def lowest_first(cards):
    return sorted(cards, key=lambda card: ACE_LOW.index(card[0]))


def filled_from_the_top(seven):
    ranks = {card[0]: card for card in lowest_first(seven)}
    spare = [card for card in lowest_first(seven) if card not in ranks.values()]
    return [[*ranks.values(), *reversed(spare)][:5]]


add_faults(
    "razz-five-of-seven",
    razz_plays,
    five_lowest_cards_paired_or_not=lambda seven: [lowest_first(seven)[:5]],
    highest_spare_card_is_paired=filled_from_the_top,
    one_card_is_never_read=lambda seven: combinations(seven[:6], 5),
    only_five_in_a_row=lambda seven: (seven[first : first + 5] for first in range(3)),
    table_of_fives_lacks_one=lambda seven: [*combinations(seven, 5)][:-1],
)


@maker(ranking.read_hand)
def tie_broken_by(more, right, game, house, hole, board):
    """`more` is of the game's scale, the cards that play and those left out. Greater wins."""
    reading = right(game, house, hole, board)
    if game.is_lowball:
        low = reading["low"]
        spare = [card for card in hole if card not in low.cards]
        reading["low"] = low._replace(value=(low.value, more(game.ways[0].scale, low.cards, spare)))
    return reading


def lower_spare_cards(in_scale):
    return tie_broken_by(lambda scale, _, spare: scale == in_scale and upside_down(places(spare)))


add_fault("lowball/razz-five-of-seven", "sixth-card-breaks-a-tie", lower_spare_cards("ace-to-five"))

# Ace-to-five and deuce-to-seven alike

AS_TEXT = "".join(sorted(RANKS))


def unpaired(name, height):
    """`height` is of the five cards' ranks, from the highest, and of the ranks from the lowest."""

    def of(five, ranks):
        return height([card[0] for card in by_sets(five, ranks)], ranks)

    add_fault(
        "lowball/from-the-top",
        name,
        ace_to_five(lambda five: (1, *usual(five)) if is_paired(five) else (0, *of(five, ACE_LOW))),
        deuce_to_seven(
            lambda five, high: (high.strength, *(high.ranks if high.strength else of(five, RANKS)))
        ),
    )


unpaired("from-the-bottom", lambda held, ranks: [*map(ranks.index, held[::-1])])
unpaired("by-the-sum", lambda held, ranks: [sum(map(ranks.index, held))])
unpaired("only-the-top-card", lambda held, ranks: [ranks.index(held[0])])
unpaired("only-two-cards", lambda held, ranks: [*map(ranks.index, held[:2])])
unpaired("only-four-cards", lambda held, ranks: [*map(ranks.index, held[:4])])
unpaired("top-card-then-the-sum", lambda h, ranks: [ranks.index(h[0]), sum(map(ranks.index, h))])
unpaired("highest-hand-wins", lambda held, ranks: upside_down(map(ranks.index, held)))
unpaired("ranks-compare-as-text", lambda held, ranks: [*map(AS_TEXT.index, held)])
unpaired("ten-sorts-as-one", lambda held, ranks: [ranks.index(r) * (r != "T") for r in held])
unpaired("court-cards-count-ten", lambda held, ranks: [min(ranks.index(r), 9) for r in held])
unpaired(
    "low-must-qualify", lambda held, ranks: [*map(ranks.index, held)] if held[0] < "9" else [9]
)

add_faults(
    "suits-do-not-rank",
    tie_broken_by,
    higher_suit_of_the_top_card_wins=lambda _, cards, spare: SUITS.index(cards[0][1]),
    lower_suit_of_the_last_card_wins=lambda _, cards, spare: -SUITS.index(cards[-1][1]),
)


@fault("lowball/suits-do-not-rank", wraps=ranking.best_hands)
def first_of_equal_lows_wins(right, game, readings, seats):
    best = right(game, readings, seats)
    return {"low": best["low"][:1]} if game.is_lowball else best


# Deuce-to-seven


def as_category(high, changes):
    """The hand's height, if the categories that `changes` names were taken for others."""
    return CATEGORIES.index(changes.get(high.category, high.category)), *high.ranks


def with_wheel(five):
    high = high_of(five, wheel=True)
    return high.strength, *((*high.ranks[:4], -1) if is_wheel(five) else high.ranks)


def is_wheel(five):
    return places(five) == [4, 3, 2, 1, 0]


def is_broadway(five):
    return places(five, RANKS) == [12, 11, 10, 9, 8]


NO_STRAIGHTS = {"straight": "high-card", "straight-flush": "flush"}
NO_FLUSHES = {"flush": "high-card", "straight-flush": "straight"}


def changed_if(applies, changes):
    return lambda five, high: as_category(high, changes if applies(five) else {})


add_faults(
    "ace-is-high",
    deuce_to_seven,
    wheel_is_a_straight=lambda five, high: with_wheel(five),
    suited_wheel_is_a_straight_flush=changed_if(is_wheel, {"flush": "straight-flush"}),
    wheel_is_five_high=lambda five, high: (high.strength, *high.ranks[is_wheel(five) :]),
    ace_is_low=lambda five, high: (high.strength, *usual(five)[5:]),
    broadway_is_no_straight=changed_if(is_broadway, NO_STRAIGHTS),
)
add_faults(
    "straights-and-flushes-count",
    deuce_to_seven,
    straights_are_ignored=changed_if(bool, NO_STRAIGHTS),
    flushes_are_ignored=changed_if(bool, NO_FLUSHES),
    six_high_straight_is_missed=changed_if(lambda five: five[0][0] == "6", NO_STRAIGHTS),
    spades_make_no_flush=changed_if(lambda five: five[0][1] == "s", NO_FLUSHES),
    straight_flush_is_only_a_flush=changed_if(bool, {"straight-flush": "flush"}),
    flush_beats_straight=changed_if(bool, {"straight": "flush", "flush": "straight"}),
    they_are_dead_hands=lambda five, high: (
        (9,) if high.strength and not is_paired(five) else (high.strength, *high.ranks)
    ),
    higher_flush_wins=lambda five, high: (
        high.strength,
        *(upside_down(high.ranks) if is_suited(five) else high.ranks),
    ),
    flushes_compare_by_the_top_card=lambda five, high: (
        high.strength,
        *high.ranks[: 1 if is_suited(five) else 5],
    ),
)


def paired_deuce_to_seven(height):
    return deuce_to_seven(
        lambda five, high: (high.strength, *(height(five, high) if is_paired(five) else high.ranks))
    )


add_faults(
    "deuce-to-seven-pairs",
    paired_deuce_to_seven,
    aces_are_the_lowest_pair=lambda five, high: usual(five),
    higher_pair_wins=lambda five, high: upside_down(high.ranks),
    highest_card_before_the_pair=lambda five, high: places(five, RANKS),
    side_cards_are_ignored=lambda five, high: high.ranks[:1],
    last_side_card_is_ignored=lambda five, high: high.ranks[:3],
    side_cards_from_the_bottom=lambda five, high: (high.ranks[0], *high.ranks[:0:-1]),
)
add_faults(
    "deuce-to-seven-pairs",
    deuce_to_seven,
    pairs_are_not_noticed=lambda five, high: places(five, RANKS),
    two_pair_is_one=changed_if(bool, {"two-pair": "pair"}),
    trips_are_two_pair=changed_if(bool, {"three-of-a-kind": "two-pair"}),
    quads_are_a_full_house=changed_if(bool, {"four-of-a-kind": "full-house"}),
)

# Badugi


@maker(ranking.read_hand)
def badugi_plays(choose, right, game, house, hole, board):
    """Chooses the cards that play from the four, which come as they were dealt."""
    if game.ways[0].scale != "badugi":
        return right(game, house, hole, board)
    cards = list(choose(hole))
    return {"low": ranking.Made((len(cards), *upside_down(places(cards))), cards)}


def greedily(cards, parts=(0, 1)):
    """Each card that repeats nothing so far. A card's part 0 is its rank, and part 1 its suit."""
    kept = []
    for card in cards:
        if all(card[part] != other[part] for other in kept for part in parts):
            kept.append(card)
    return kept


def counted(hole):
    return greedily(lowest_first(hole), [0])[: len({card[1] for card in hole})]


def first_of_the_largest(hole):
    return max(lows.badugis(lowest_first(hole)), key=len)


add_faults(
    "badugi-cards-that-play",
    badugi_plays,
    greedy_from_the_lowest=lambda hole: greedily(lowest_first(hole)),
    greedy_with_clubs_first=lambda hole: greedily(lowest_first(sorted(hole))),
    greedy_with_spades_first=lambda hole: greedily(lowest_first(sorted(hole, reverse=True))),
    greedy_as_dealt=greedily,
    suits_are_ignored=lambda hole: greedily(lowest_first(hole), [0]),
    pairs_are_ignored=lambda hole: greedily(lowest_first(hole), [1]),
    lowest_of_each_suit_then_pairs=lambda hole: greedily(greedily(lowest_first(hole), [1])),
    ranks_and_suits_are_only_counted=counted,
    first_of_the_largest_sets=first_of_the_largest,
    higher_card_of_a_suit_plays=lambda hole: max(
        lows.badugis(hole), key=lambda cards: (len(cards), places(cards))
    ),
)
add_faults(
    "badugi-more-cards",
    badugi,
    size_is_ignored=places,
    fewer_cards_win=lambda cards: (len(cards), *places(cards)),
    only_four_cards_are_told_apart=lambda cards: (len(cards) < 4, *places(cards)),
    one_card_counts_as_two=lambda cards: (-max(len(cards), 2), *places(cards)),
)


def of_one_size(height):
    return badugi(lambda cards: (-len(cards), *height(cards)))


add_faults(
    "badugi-from-the-top",
    of_one_size,
    from_the_bottom=lambda cards: places(cards)[::-1],
    by_the_sum=lambda cards: [sum(places(cards))],
    ace_is_high=lambda cards: places(cards, RANKS),
    only_three_cards=lambda cards: places(cards)[:3],
    short_hands_by_the_top_card=lambda cards: places(cards)[: 4 if len(cards) == 4 else 1],
    straights_count=lambda cards: (places(cards)[0] - places(cards)[-1] == 3, *places(cards)),
    court_cards_count_ten=lambda cards: [min(place, 9) for place in places(cards)],
)
add_fault("lowball/badugi-from-the-top", "fourth-card-breaks-a-tie", lower_spare_cards("badugi"))

# Reading a hand


def read_as(name, cards):
    """`cards` is of those that play, and of all that the player holds."""

    def read_hand(right, game, house, hole, board):
        reading = right(game, house, hole, board)
        if game.is_lowball:
            reading["low"] = reading["low"]._replace(cards=cards(reading["low"].cards, hole))
        return reading

    add_fault("lowball/hands-are-read", name, Wrap(ranking.read_hand, read_hand))


read_as("lowest-cards-whether-they-play-or-not", lambda cards, hole: lowest_first(hole)[:5])
read_as("a-pair-is-named-once", lambda cards, hole: greedily(cards, [0]))


@fault("lowball/hands-are-read", wraps=settling.shown_hand)
def only_an_eight_or_better_is_named(right, reading):
    shown = right(reading)
    return {"low": lows.as_low(shown["low"]) or None} if shown and "high" not in shown else shown
