"""The codes that take a terminal into the full screen, and out again."""

# The alternate screen, no cursor, no wrapping, bracketed paste, and the mouse in SGR reports.
ENTER = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1003h\x1b[?1006h"
# The screen is cleared first, since GNU screen and others may have no alternate one to leave.
LEAVE = (
    b"\x1b[?1003l\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[H\x1b[J\x1b[?1049l\x1b[?25h"
)
