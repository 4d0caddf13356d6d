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

# A phone on its side
SIDE_WIDTH = SMALLEST[0]
"""The words and buttons stand in a column this wide, beside the board."""
SIDEWAYS_WIDTH, SIDEWAYS_HEIGHT = 82, 26
"""A touch screen that is this wide, and not this tall, has that column."""

# Rows between the header and the footer
ROOMY_BODY = 17
"""There is room for empty lines between the parts."""
