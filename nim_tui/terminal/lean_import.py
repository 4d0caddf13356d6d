"""Imports Textual quickly: unused widgets and token patterns wait until something needs them."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module
from types import ModuleType

_TYPES = "textual.types"
_TOKENIZER = "textual.css.tokenizer"


def import_textual() -> None:
    if _TYPES in sys.modules:
        return
    # A newer Textual may want more names from `textual.types`. It is then imported as usual, later.
    with _token_patterns_deferred(), _types_module_replaced(), suppress(ImportError):
        import_module("textual.app")


@contextmanager
def _types_module_replaced() -> Iterator[None]:
    """The command palette takes one name from `textual.types`, which loads four unused widgets."""
    sys.modules[_TYPES] = stand_in = ModuleType(_TYPES)
    vars(stand_in)["IgnoreReturnCallbackType"] = Callable[[], object]
    try:
        yield
    finally:
        del sys.modules[_TYPES]


class _DeferredPattern:
    """A regular expression that is compiled at its first use. Textual calls only these methods."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._compiled.match(text, start)

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._compiled.search(text, start)


@contextmanager
def _token_patterns_deferred() -> Iterator[None]:
    """Textual compiles 14 long patterns for style sheets and markup. The game uses only a few.

    It does so while it is imported and offers no hook, so `re.compile` is replaced for that time.
    """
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
