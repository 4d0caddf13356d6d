"""What one connection may send and be sent. docs/ssh.md lists each limit with its message."""

LARGEST_WINDOW = (300, 100)
LONGEST_COMMAND = 2000
ARRIVALS_A_SECOND = 50
"""The limit for the whole server. It also bounds how fast rejoin codes can be guessed."""
WAITING_KEYS = 256
KEYS_A_SECOND = 200
SCREENS_AT_ONCE, SCREENS_A_SECOND = 60, 4
"""A new screen costs as much as many keys."""
BYTES_AT_ONCE, BYTES_A_SECOND = 2_000_000, 32_000
"""These count everything that a connection sends, keys or not."""
FLOODED = "You sent far more than a game needs, so the connection was closed."
READ_BYTES = 2048
"""One turn of the event loop takes this much from one socket, and no more."""
UNSENT_BYTES = 65_536
WINDING_DOWN_SECONDS = 10
"""How long the app of a visit that has ended may keep its player's place."""
GOODBYE_SECONDS, STOPPING_SECONDS = 3, 5
"""How long a server that is stopping waits for its visitors, and when it exits regardless."""
