"""Imports Textual without the work that the game never needs. All of it can still be had later."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from types import ModuleType

_TYPES = "textual.types"
_TOKENIZER = "textual.css.tokenizer"


def import_textual() -> None:
    if _TYPES in sys.modules:
        return
    # If an upgrade wants more than the stand-in gives, the usual import follows.
    with _token_patterns_deferred(), _types_stood_in_for(), suppress(ImportError):
        import_module("textual.app")


@contextmanager
def _types_stood_in_for() -> Iterator[None]:
    """The command palette takes one name from `textual.types`, which loads four unused widgets."""
    sys.modules[_TYPES] = stand_in = ModuleType(_TYPES)
    vars(stand_in)["IgnoreReturnCallbackType"] = Callable[[], object]
    try:
        yield
    finally:
        del sys.modules[_TYPES]


class _DeferredPattern:
    """It is compiled at its first use, and then found in the cache of `re`."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return re.compile(self._pattern).match(text, start)

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return re.compile(self._pattern).search(text, start)


@contextmanager
def _token_patterns_deferred() -> Iterator[None]:
    """Textual compiles 14 long patterns for style sheets and markup. The game uses only a few."""
    compile_now = re.compile

    def compile_later(pattern: str, flags: int = 0) -> object:
        here = inspect.currentframe()
        caller = here.f_back.f_globals.get("__name__") if here and here.f_back else None
        if caller == _TOKENIZER and not flags:
            return _DeferredPattern(pattern)
        return compile_now(pattern, flags)

    vars(re)["compile"] = compile_later
    try:
        yield
    finally:
        vars(re)["compile"] = compile_now
