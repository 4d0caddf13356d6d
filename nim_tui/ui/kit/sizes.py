"""The steps of size at which layouts change. Each is the least size of its step."""

SMALLEST = (40, 16)
"""Below this, a page only asks for a larger window."""

# Columns
MEDIUM_WIDTH = 60
"""There is room for side margins, and for labels in full."""
LARGE_WIDTH = 110
"""There is room for large figures. It is also the longest line of text that reads well."""
WIDE_WIDTH = 120
"""There is room for a list beside a board."""

# Rows of the window
MEDIUM_HEIGHT = 20
"""There is room for a board without taking lines from the words around it."""
LARGE_HEIGHT = 30
TALL_HEIGHT = 35
HUGE_HEIGHT = 40

# Touch screens
PHONE_WIDTH = 42
"""That of an upright phone. On its side the board has as much, and the words have up to as much."""
SIDEWAYS_WIDTH, SIDEWAYS_HEIGHT = PHONE_WIDTH + SMALLEST[0], 26
"""A touch screen that is this wide, and not this tall, is a phone on its side."""

# Rows between the header and the footer
ROOMY_BODY = 17
"""There is room for empty lines between the parts."""
