"""The open points of stud."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pokerspec.dealer.ending import Ending
from pokerspec.dealer.unsettled.spots import Turn, at_end, at_turn
from pokerspec.dealer.walk import WatchedHand
from pokerspec_reference.model import RANKS, Card
from pokerspec_reference.rules.lows import ACE_LOW
from pokerspec_reference.rules.ranking import Made
from pokerspec_reference.rules.up_cards import by_rank_and_suit, tie_goes_by_suit, top_card


def _small_bet(turn: Turn) -> int:
    """On third street in fixed limit, for a player who has the chips to raise. Otherwise 0."""
    on_third = turn.fixed_limit and turn.hand.opening.bring_in is not None
    return turn.hand.full_raise_over(0) if on_third else 0


@at_turn("turn")
def bring_in_option(turn: Turn) -> bool:
    """At the start of fourth street, if nobody bet more than the bring-in."""
    hand = turn.hand
    if not hand.game.is_stud or hand.acted or hand.street != hand.game.streets[1]:
        return False
    return hand.earlier_aggressor is None


@at_turn("raising")
def large_bring_in(turn: Turn) -> bool:
    return 0 < _small_bet(turn) <= 2 * turn.table.bring_in


@at_turn("raising")
def short_completion(turn: Turn) -> bool:
    return any(total < _small_bet(turn) for total in turn.wagers.totals)


@at_turn("raising")
def big_bet_bring_in(turn: Turn) -> bool:
    return turn.hand.bring_in_due and turn.has_chips_to_raise and not turn.fixed_limit


@at_turn("raising")
def open_pair_all_in(turn: Turn) -> bool:
    hand = turn.hand
    if not (turn.fixed_limit and hand.either_bet and turn.table.limits):
        return False
    pairs = [seat for seat in hand.live if hand.up[seat][0][0] == hand.up[seat][1][0]]
    added = {later - earlier for earlier, later in pairwise((0, *turn.wagers.totals))}
    full_sizes = not turn.wagers.short and added.issubset(turn.table.limits)
    return not (full_sizes and any(hand.stacks[seat] for seat in pairs))


@at_turn("turn")
def stud_top_card(turn: Turn) -> bool:
    hand = turn.hand
    return hand.game.is_stud and not hand.on_first_street and not hand.acted and _top_is_open(hand)


def _top_is_open(hand: WatchedHand) -> bool:
    """Whether it matters to the lead which card is the top one: a pair's, a kicker or an ace."""
    tied = hand.best_boards()
    if len(tied) == 1 or not tie_goes_by_suit(hand.game, hand.house):
        return False
    leaders = {max(tied, key=lambda seat: top_card(hand.game, hand.up[seat])[1])}
    for ranks in (RANKS, ACE_LOW) if hand.game.is_lowball else (RANKS,):
        tops = {max(by_rank_and_suit(card, ranks) for card in hand.up[s]): s for s in tied}
        leaders.add(tops[max(tops)])
    return len(leaders) > 1


@at_end()
def unanswerable_bring_in(ending: Ending) -> bool:
    hand = ending.hand
    return hand.bring_in_due and ending.showdown and len(ending.all_in) < len(hand.live)


@at_end("deal")
def community_card_count(ending: Ending) -> bool:
    """The cards would have gone round, had none been burned or kept back."""
    hand = ending.hand
    if not hand.game.is_stud or not hand.community:
        return False
    return len(hand.game.deck) - sum(map(len, hand.dealt)) >= len(hand.dealt_to)


@at_end("show order")
def stud_show_order(ending: Ending) -> bool:
    hand = ending.hand
    if not hand.game.is_stud or not ending.showdown:
        return False
    was_bet = hand.on_last_street and hand.aggressor is not None
    return len(hand.live) > 2 or (not was_bet and (bool(ending.all_in) or _top_is_open(hand)))


@at_end("winnings")
def stud_odd_chip_card(ending: Ending) -> bool:
    """Every reading agrees where two hands tie, and neither has a choice of top card."""
    hand = ending.hand
    if not hand.game.is_stud or not ending.has_odd_chips:
        return False
    for way, tied in _ties(ending):
        if len(tied) > 2 or hand.community:
            return True
        of_five = hand.house.stud_odd_chip == "high-of-five"
        for seat, made in tied.items():
            held = [*hand.down[seat], *hand.up[seat]]
            counted = made.cards if of_five else held
            ace_plays_low = way == "low" or (of_five and made.cards[-1][0] == "A")
            if ace_plays_low and any(card[0] == "A" for card in counted):
                return True
            if of_five and _has_a_spare_top_card(made.cards, held):
                return True
    return False


def _ties(ending: Ending) -> Iterator[tuple[str, dict[int, Made]]]:
    """Each set of equal hands among the winners, with the name of the way in which they tie."""
    for way in ending.hand.game.ways:
        equal: dict[object, dict[int, Made]] = {}
        for seat in ending.winners:
            if made := ending.readings[0].get(seat, {}).get(way.name):
                equal.setdefault(made.value, {})[seat] = made
        yield from ((way.name, tied) for tied in equal.values() if len(tied) > 1)


def _has_a_spare_top_card(five: Sequence[Card], held: Sequence[Card]) -> bool:
    top = max(five, key=by_rank_and_suit)[0]
    return any(card[0] == top and card not in five for card in held)
