"""Imports Textual without the widgets that it loads only for the sake of one type alias."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType

_TYPES = "textual.types"


def import_textual() -> None:
    """Its command palette takes one name from `textual.types`, which loads four unused widgets.

    A stand-in gives that name, and is gone afterwards, so that the real module can still be had.
    """
    if _TYPES in sys.modules:
        return
    sys.modules[_TYPES] = stand_in = ModuleType(_TYPES)
    vars(stand_in)["IgnoreReturnCallbackType"] = Callable[[], object]
    try:
        with suppress(ImportError):  # If an upgrade wants more names, the usual import follows.
            import_module("textual.command")
    finally:
        del sys.modules[_TYPES]
