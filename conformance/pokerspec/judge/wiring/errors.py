"""What to make of a crash, a hang or a malformed answer in a plain hand."""

from pokerspec.judge.shapes import RANKING
from pokerspec.judge.wiring.mistake import Mistake
from pokerspec.suite.facts import FACTS
from pokerspec_adapters.pipe import Noise, Pipe
from pokerspec_adapters.wire import EngineError, Link, Message, Unawaited


class IllegalMoveError(EngineError):
    """The engine erred when it had only to refuse a move."""


def mistake_behind(fault: EngineError, seen: str, link: Link) -> Mistake:
    if isinstance(fault, Noise):
        diagnosis = "Something other than answers is written to standard output"
        change = (
            "Write exactly one JSON line for each request. Send logs to standard error: "
            "console.error in place of console.log, for instance."
        )
        return Mistake("noise", diagnosis, str(fault).splitlines()[0], change)
    if isinstance(fault, Unawaited):
        change = (
            "Put `await` before that call, in an `async def` method. If it is the engine that "
            "calls a player without `await`, keep that player's method and `play` plain."
        )
        return Mistake("await", "An `await` is missing", seen, change)
    if isinstance(link, Pipe) and (place := _empty_object(link.last_answer)):
        change = (
            "Await the call that gives this value. JavaScript's JSON.stringify writes a promise as "
            "{}, and also a Map or a Set."
        )
        return Mistake("await", f"{place} is written as {{}}", seen, change)
    if isinstance(fault, IllegalMoveError):
        change = "Catch the engine's objection and raise `Refused`, or answer `refused`."
        return Mistake("error", "An illegal move causes an error, not a refusal", seen, change)
    change = (
        "Mend this first: a run stops after a few more errors. To decline a table or a move, "
        "raise `Unsupported` or `Refused`, or answer `unsupported` or `refused`."
    )
    return Mistake("error", "A simple hand causes an error", seen, change)


def _empty_object(answer: Message | None) -> str:
    """The part of an answer that is {}, and may never be."""
    if answer is None:
        return ""
    if not answer:
        return "The answer"
    state = answer.get("state")
    known = {key: answer.get(key) for key in ("state", "hands", *RANKING)}
    if isinstance(state, dict):
        known = {"state": state} | {key: state.get(key) for key in FACTS}
    for key, value in known.items():
        # An entry of `hands` may be empty, in a state and in a rotation alike.
        if value == {} or (key != "hands" and isinstance(value, list) and {} in value):
            return f"`{key}`"
    return ""
