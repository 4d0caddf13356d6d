"""Which key a character came from, whatever Caps Lock and the keyboard's layout made of it."""

from nim_tui.text import plain_width

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_PLACES = {
    **dict(zip("йцукенгшщзфывапролдячсмить", _QWERTY, strict=True)),
    # Greek has a semicolon in the place of q. It cannot be told from anyone else's.
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", _QWERTY[1:], strict=True)),
    "і": "s",  # Ukrainian and Belarusian
    "ў": "o",
    "ı": "i",  # Turkish
}


def key_of(char: str) -> str:
    """The small Latin letter on the same key as this letter. Anything else stays as it is."""
    small = (plain_width(char) or char).lower()[0]  # A joiner has no plain form.
    return _PLACES.get(small, small)
