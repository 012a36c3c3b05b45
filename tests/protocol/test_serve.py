import json

from tests.support import pokerspec

HELLO = {"op": "hello", "protocol": 1}
FOLD = {"op": "act", "player": 0, "action": "fold"}
START = {
    "op": "start",
    "later": 1,
    "table": {
        "game": "holdem",
        "betting": "no-limit",
        "blinds": [5, 10],
        "button": 0,
        "board": ["Qs", "7d", "2c", "9h", "Kc"],
        "later": 1,
        "players": [
            {"name": "Ann", "stack": 50, "cards": ["As", "Kd"], "later": 1},
            {"name": "Bob", "stack": 50, "cards": ["8h", "8c"]},
        ],
    },
}
NOISY = """
import os, sys
from pokerspec_adapters.engines.reference import Reference
print("importing")

class Noisy(Reference):
    def start(self, table, options):
        print("shuffling", repr(sys.stdin.readline()))
        os.write(1, b"native")
        super().start(table, options)

    def act(self, move):
        raise RuntimeError("out of cards")
"""


def serve(engine, requests, **kwargs):
    lines = "".join(f"{r if isinstance(r, str) else json.dumps(r)}\n" for r in requests)
    done = pokerspec("serve", engine, input=lines, **kwargs)
    assert done.returncode == 0, done.stderr
    return [*map(json.loads, done.stdout.splitlines())], done.stderr


def test_it_survives_bad_requests_and_does_not_blame_the_engine(validator):
    script = [
        ("{oops", "error", "not JSON"),
        ("[1]", "error", "not a JSON object"),
        ({}, "unsupported", "unknown op"),
        ({"op": "draw"}, "unsupported", "unknown op 'draw'"),
        (FOLD, "error", "no hand has been started"),
        ({"op": "start"}, "error", 'needs the key "table"'),
        (START, "state", "[45, 40]"),
        (FOLD | {"action": "sing"}, "unsupported", "unknown action"),
        (FOLD | {"action": "discard"}, "unsupported", "a list of cards"),
        (FOLD | {"action": "discard", "cards": "As"}, "unsupported", "a list of cards"),
        (FOLD | {"action": "discard", "cards": [1]}, "unsupported", "a list of cards"),
        (FOLD | {"action": "discard", "cards": ["As"]}, "refused", "a turn to bet"),
        (FOLD | {"action": "bring-in"}, "refused", ""),
        (FOLD | {"action": "raise"}, "error", 'needs the key "to"'),
        (FOLD | {"action": "raise", "to": 20.5}, "unsupported", "whole number"),
        (FOLD | {"player": -2}, "error", "from 0 to 1"),
        (FOLD | {"player": 1}, "refused", ""),
        (FOLD | {"later": 1}, "state", "[45, 55]"),
        (START | {"table": START["table"] | {"game": "snap"}}, "unsupported", "snap"),
        (FOLD, "error", "no hand has been started"),
    ]
    replies, stderr = serve("reference", ["", *(request for request, _, _ in script)])
    for (_, key, words), reply in zip(script, replies, strict=True):
        assert words in str(reply[key])
        validator("protocol", "answer").validate(reply)
    assert stderr == ""


def test_an_engine_may_print_prompt_and_crash(tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    (_, start, act, hello), stderr = serve("noisy:Noisy", [HELLO, START, FOLD, HELLO], cwd=tmp_path)
    assert start["state"]["to_act"] == 0
    assert "RuntimeError: out of cards (noisy.py" in act["error"]
    assert hello["protocol"] == 1
    assert all(words in stderr for words in ("importing", "shuffling ''", "native"))
