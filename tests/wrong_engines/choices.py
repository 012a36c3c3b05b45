"""The list of fair variants, to which fair.py and its companions add."""

from tests.wrong_engines.copying import Wrap

#: Each variant's wraps, for `changed_reference(*FAIR[choice])`. Import it from fair.py.
FAIR = {}


def fair(choice, wraps):
    """Adds the decorated function to the variant, in place of `wraps`."""

    def add(instead):
        FAIR[choice] = (*FAIR.get(choice, ()), Wrap(wraps, instead))

    return add
