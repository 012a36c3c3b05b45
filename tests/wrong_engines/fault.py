"""A wrong engine: the reference with one mistake that a programmer might make."""

import importlib
import pkgutil
from functools import cache
from typing import NamedTuple

from tests.wrong_engines import faults
from tests.wrong_engines.copying import Wrap, changed_reference

_FAULTS = []


class Fault(NamedTuple):
    """`house` has the option values under which the mistake shows."""

    rule: str
    name: str
    changes: tuple[Wrap, ...]
    house: dict

    @property
    def id(self):
        return f"{self.rule}:{self.name}"

    def engine(self):
        return changed_reference(*self.changes)


def add_fault(rule, name, *changes, **house):
    """For a fault of several wraps, or one of a family."""
    _FAULTS.append(Fault(rule, name, changes, house))


def fault(rule, *more, wraps=None, made_by=None, **house):
    """Makes the decorated function a fault of that name. `more` are its further wraps.

    The function stands in for `wraps`, or else is the part that the maker `made_by` leaves open.
    """

    def add(function):
        wrap = made_by(function) if made_by else Wrap(wraps, function)
        add_fault(rule, function.__name__.replace("_", "-"), wrap, *more, **house)
        return function

    return add


def all_faults():
    """Every wrong engine, in the order of their ids. A module of faults/ adds its own on import."""
    for module in pkgutil.iter_modules(faults.__path__):
        importlib.import_module(f"{faults.__name__}.{module.name}")
    return sorted(_FAULTS, key=lambda fault: fault.id)


@cache
def fault_by_id(id_):
    """A fault's functions cannot be pickled, so another process is sent its id."""
    return next(fault for fault in all_faults() if fault.id == id_)
