"""A hand step by step on the reference, with what the dealer does and says after each move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokerspec.dealer.walk import WatchedHand, follow
from pokerspec.show.cards import as_named, cards_in_words, hands_in_words
from pokerspec.show.hand_names import low_name
from pokerspec.suite.scenario import HandCase, Play, Step
from pokerspec_reference.model import GAMES, Card, Discard, Options, State, Table


class Moment(NamedTuple):
    """A hand after one step, or after the deal if `step` is None. `news` is what that led to."""

    step: Step | None
    state: State
    folded: frozenset[int]
    bring_in_due: bool
    news: str
    refusal: str
    objection: str


def moments(case: HandCase, options: Options) -> Iterator[Moment]:
    """The deal and then each step, up to the first to which the reference objects."""
    before: State | None = None
    for stop in follow(case, options):
        hand, state, news = stop.hand, stop.hand.state(), []
        if before is None:
            news = [*_first_news(case.table, hand, state)]
        elif isinstance(stop.step, Play) and not stop.refusal:
            news = [*_drawn(case.table, stop.step, state), *_news(case.table, before, state)]
        before = state
        folded = frozenset(range(len(case.table.players))).difference(hand.live)
        refusal = stop.refusal.why if stop.refusal else ""
        due = hand.bring_in_due and not hand.over
        yield Moment(stop.step, state, folded, due, "; ".join(news), refusal, stop.objection)
        if stop.objection:
            return


def cards_named(table: Table, state: State, seat: int) -> bool:
    """Whether the scenario names all that the seat's hand is made from at the showdown."""
    game = GAMES[table.game]
    if len(table.board) < game.board_size:
        return False
    if game.deals_once:
        return len(table.players[seat].cards) == game.hole_cards
    up = state["up_cards"][seat] if game.is_stud else ()
    return all(as_named(table, [*(state["hole_cards"][seat] or ()), *(up or ()), *state["board"]]))


def cards_drawn(table: Table, discard: Discard, state: State) -> Sequence[Card]:
    """The cards that replaced a discard. They are the last of the hand."""
    held = state["hole_cards"][discard.player] or ()
    return held[len(held) - len(discard.cards) :] if GAMES[table.game].draws else ()


def _first_news(table: Table, hand: WatchedHand, state: State) -> Iterator[str]:
    if hand.over:
        return
    if (seat := hand.opening.bring_in) is not None:
        name, (card,) = table.players[seat].name, as_named(table, hand.up[seat][:1])
        all_in = "" if seat == hand.to_act else ", but is all-in"
        yield f"{name} has the bring-in{card and f' with {card}'}{all_in}"
    elif state["board"]:
        (card,) = as_named(table, state["board"][:1])
        yield f"{card or 'a card of the flop'} is turned up before the betting"
    if hand.discarding:
        yield _turn_begins(table, state, hand.discarding != hand.street)


def _drawn(table: Table, play: Play, state: State) -> Iterator[str]:
    if isinstance(play.move, Discard) and (drawn := cards_drawn(table, play.move, state)):
        yield f"draws {cards_in_words(table, drawn)}"


def _news(table: Table, before: State, state: State) -> Iterator[str]:
    game = GAMES[table.game]
    if game.is_stud and state["board"] and not before["board"]:
        yield f"the deck runs out, so all share {cards_in_words(table, state['board'])}"
    if state["to_act"] is None:
        yield "the hand is over"
    elif (state["street"], state.get("phase")) != (before["street"], before.get("phase")):
        newly_dealt = state["street"] != before["street"]
        yield _turn_begins(table, state, newly_dealt) + _new_up_cards(table, before, state)
    for seat in state.get("shown", ()) if game.is_lowball else ():
        if (hand := state["hands"][seat]) and cards_named(table, state, seat):
            low = low_name(game, hand["low"] or (), in_full=True)
            yield f"{table.players[seat].name} shows {low}"


def _turn_begins(table: Table, state: State, newly_dealt: bool) -> str:
    game = GAMES[table.game]
    street = game.streets[game.street_names.index(state["street"])]
    if street.draw:
        return f"{street.title} begins" if state["phase"] == "discard" else "the betting resumes"
    dealt = [f"{street.title} is dealt"] if newly_dealt else []
    return "; ".join(
        dealt + ["each player is to discard a card"] * (state.get("phase") == "discard")
    )


def _new_up_cards(table: Table, before: State, state: State) -> str:
    pairs = zip(before.get("up_cards", ()), state.get("up_cards", ()), strict=True)
    new = {seat: (now or ())[len(was or ()) :] for seat, (was, now) in enumerate(pairs)}
    return f": {words}" if (words := hands_in_words(table, new)) else ""
