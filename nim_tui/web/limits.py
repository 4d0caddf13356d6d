"""What one browser may send. docs/web.md lists each limit, and `server/limits.py` has the rest."""

LONGEST_REQUEST = 32_768
"""In bytes. It leaves room for the cookies of other programs on the same computer."""
REQUEST_SECONDS = 10.0
"""How long a socket may take to say what it wants."""
LONGEST_MESSAGE = 32_768
"""In bytes. The longest paste fits."""
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 1000, 250
"""A mouse sends at most one for each frame of the display."""
STALL_SECONDS = 20.0
"""How long a browser may leave its screen unread."""
PARTING_SECONDS = 2.0
"""How long a browser has to read its last words and hang up."""
