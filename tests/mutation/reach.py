"""Notes which lines of the reference a hand runs. A mutant is tried only on hands that reach it."""

import sys
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from pokerspec_reference.rules.house import Setting

from .mutants import FILES, module_of

TRACED = {str(path): file for file, path in FILES.items()}
del TRACED[str(FILES["house"])]  # its options are set up on import, before any hand


@contextmanager
def lines_run():
    """A set that fills with (module, line), and with the name of each option that is read."""
    lines = set()

    def note(frame, *_):
        if file := TRACED.get(frame.f_code.co_filename):
            lines.add((file, frame.f_lineno))
            return note
        if frame.f_code is Setting.__get__.__code__:
            lines.add(frame.f_locals["self"].name)
        return None

    for cached in _cached_functions():  # a cache would hide lines from all but the first hand
        cached.cache_clear()
    sys.settrace(note)
    try:
        yield lines
    finally:
        sys.settrace(None)


@cache
def _cached_functions():
    modules = (import_module(module_of(file)) for file in FILES)
    return {f for module in modules for f in vars(module).values() if hasattr(f, "cache_clear")}


def reaches(lines, mutant):
    if mutant.place == "house.House":  # an option's default, as in "- min_raise = Setting(...)"
        return mutant.diff.split()[1] in lines
    if mutant.statement is None or mutant.file not in TRACED.values():
        return True
    return any((mutant.file, line) in lines for line in mutant.statement)
