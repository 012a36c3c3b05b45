"""Checks who showed, in what order, and who mucked."""

from pokerspec.dealer.doubts import SHOW_ORDER
from pokerspec.dealer.ending import Ending
from pokerspec.dealer.unsettled import open_at_end
from pokerspec.histories.audit.findings import Violation
from pokerspec.histories.audit.replay import Replay
from pokerspec.histories.audit.replay_stud import StudReplay
from pokerspec.histories.record import UNKNOWN_STACK, Show


def check_showdown(hand: Replay) -> None:
    record, notes = hand.record, hand.notes
    if len(hand.live) < 2:
        return
    if not (shows := [show for show in record.shows if show.seat in hand.live]):
        return
    if hand.all_in() and hand.house.all_in_showdown == "face-up":
        _nobody_mucks(hand, shows)
        return
    all_muck = len(shows) == len(hand.live) and all(show.mucked for show in shows)
    if all_muck and hand.house.last_live_hand == "must-show":
        raise Violation("showdown/last-live-hand", shows[-1].line, "nobody shows a hand")
    if not record.shows_in_order:
        notes.unchecked.add(
            "the order of showing, which the format does not keep or the players may choose"
        )
    elif any(hand.table.players[seat].stack == UNKNOWN_STACK for seat in hand.live):
        notes.unchecked.add("the order of showing, as somebody may be all-in")
    elif isinstance(hand, StudReplay) and hand.aggressor is None and hand.unseen_boards():
        notes.unchecked.add("the order of showing, as not every up card is known")
    elif not record.first_seat_is_known and hand.aggressor is None:
        notes.unchecked.add("the order of showing, as it is not known where the dealer sits")
    elif not (points := open_at_end(Ending(hand, hand.live), SHOW_ORDER)):
        _in_order(hand, shows)
    elif points == {"stud-show-order"} and len(shows) == len(hand.live) and _first_is_settled(hand):
        _in_order(hand, shows, places=1)


def _first_is_settled(hand: Replay) -> bool:
    """In stud, only who shows second is open after a last bet, or a plain round of checks."""
    if hand.all_in() or hand.aggressor is not None:
        return not hand.all_in()
    if len(hand.live) < len(hand.dealt_to) or hand.best_boards()[1:]:
        return False
    return hand.earlier_aggressor not in hand.live or hand.house.checked_river != "last-aggressor"


def _nobody_mucks(hand: Replay, shows: list[Show]) -> None:
    hand.notes.rules.add("showdown/no-muck-when-all-in")
    for show in shows:
        if show.mucked:
            cause = f"{hand.table.players[show.seat].name} mucks, but an all-in turns every hand up"
            raise Violation("showdown/no-muck-when-all-in", show.line, cause)


def _in_order(hand: Replay, shows: list[Show], places: int = -1) -> None:
    recorded = {show.seat for show in shows}
    order = [seat for seat in hand.show_order() if seat in recorded]
    if not hand.on_last_street:
        first = "showdown/cash-all-in-order"
    elif hand.aggressor is None:
        first = "showdown/checked-river"
    else:
        first = "showdown/last-aggressor-first"
    for place, (show, due) in enumerate(zip(shows, order[:places], strict=False)):
        rule = "showdown/then-clockwise" if place else first
        hand.notes.rules.add(rule)
        if show.seat != due:
            early, name = (hand.table.players[seat].name for seat in (show.seat, due))
            does = "mucks" if show.mucked else "shows"
            raise Violation(rule, show.line, f"{early} {does}, but it is {name}'s turn to show")
