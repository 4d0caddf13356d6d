"""A setting's JSON, read against the type of its default."""

import json
import math
from typing import TypeVar

T = TypeVar("T")


def read_setting(text: object, default: T) -> T:
    if not isinstance(text, str | bytes):
        return default
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return default
    return value if type(value) is type(default) and _is_plain(value) else default


def _is_plain(value: object) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return all(isinstance(item, str) for item in value)
    return not isinstance(value, float) or math.isfinite(value)
