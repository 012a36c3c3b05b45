"""Mistakes in dealing the cards, and in paying the pot out."""

from collections.abc import Iterator

from pokerspec.base.text import listed
from pokerspec.judge.wiring.cards import BOARD
from pokerspec.judge.wiring.hands import SEATS, Deal, PlainHand
from pokerspec.judge.wiring.mistake import Mistake


def wrong_showdowns(deal: Deal, deals_own_cards: bool) -> Iterator[Mistake]:
    # The best hand moves, and the others are shuffled around it, so that a wrong evaluator
    # (the same hand always wins) can be told from a wrong deal.
    wins: list[tuple[int, int]] = []  # the seat that held the best hand, and the one that won
    winning_hands = set()
    for best in range(SEATS - 1):
        hand = deal(order=[(best + 1) * (seat - best) % SEATS for seat in range(SEATS)])
        if not hand.check_down():
            return
        board = hand.state.get("board", ())
        if not deals_own_cards and not set(board) <= set(BOARD):
            seen = f"The board was to be {' '.join(BOARD)}, but was {' '.join(board)}."
            yield _cards("The cards are not the table's", seen)
            deals_own_cards = True
        if hand.paid == [hand.price] * SEATS:
            yield from _winnings(deal)
            return
        if deals_own_cards:
            yield from _unreported_deal(hand)
            return
        winners = [seat for seat, paid in enumerate(hand.paid) if paid < 0]
        if len(winners) == 1:
            wins.append((best, winners[0]))
            winning_hands.add(hand.order[winners[0]])
        if len(wins) == 3 and winning_hands == {0}:
            return
    if sum(best != won for best, won in wins) > 1 and len(winning_hands) > 1:
        shifts = {(won - best) % SEATS for best, won in wins}
        mirrors = {(won + best) % SEATS for best, won in wins}
        moved = len(wins) > 2 and 1 in (len(shifts), len(mirrors))
        held, won = (listed(map(str, seats)) for seats in zip(*wins, strict=True))
        yield _cards(
            "The cards are dealt to the wrong seats" if moved else "The cards are not the table's",
            f"The best hand was given to seats {held} in turn, but seats {won} won.",
        )


def _unreported_deal(hand: PlainHand) -> Iterator[Mistake]:
    told = {fact: any(hand.state.get(fact) or ()) for fact in ("hole_cards", "board")}
    if hand.client.identity.reports_its_deal and hand.game.deals_once and not all(told.values()):
        yield Mistake(
            "cards",
            "The cards that were dealt are not reported",
            f"After a showdown, the state had no {listed(f'`{f}`' for f in told if not told[f])}.",
            "With the feature `reports-cards`, the last state has `board`, and `hole_cards` by "
            "seat. Without them, no showdown can be judged.",
        )


def _cards(diagnosis: str, seen: str) -> Mistake:
    change = (
        "Give each seat its `cards`, and deal `board` in order. If you stack a deck, allow for "
        "the engine's shuffle, its order of dealing and its burn cards. If it cannot be given "
        "cards, say `deals_own_cards` in `hello`."
    )
    return Mistake("cards", diagnosis, seen, change)


def _winnings(deal: Deal) -> Iterator[Mistake]:
    hand = deal()
    if hand.game.is_stud:
        hand.play("call")  # the bring-in may not fold
    over = all(hand.play("fold") for _ in range(SEATS - 1)) and hand.state["to_act"] is None
    if over and min(hand.paid) >= 0:
        yield Mistake(
            "winnings",
            "Winnings are never added to `stacks`",
            "Nobody's stack grew, either after a showdown or after everybody folded.",
            "Have the engine pay the pot out as soon as the hand ends, and read the stacks then.",
        )
