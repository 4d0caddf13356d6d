"""A real program on a real pseudo-terminal, and the screen that a terminal would show of it."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

COMMAND = str(Path(sys.executable).parent / "nim-tui")
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, ESCAPE = "\r", "\x1b"


class Screen(pyte.Screen):
    def report_device_status(self, *arguments, **flags):
        """Queries go unanswered, as on the plainest terminal."""

    def select_graphic_rendition(self, *attributes, private=False):
        if not private:
            super().select_graphic_rendition(*attributes)


class Terminal:
    def __init__(self, command, size=(80, 24), env=None, cwd=None):
        self.master, self.slave = pty.openpty()
        self.screen = Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._set_size(*size)
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "COLORTERM")
        }
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**inherited, "TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})},
            cwd=cwd,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        for end in (self.master, self.slave):
            with suppress(OSError):
                os.close(end)

    def _set_size(self, width, height):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._set_size(width, height)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, timeout=0.0):
        """Whatever arrives within the timeout, after it has been drawn on the screen."""
        if not select.select([self.master], [], [], timeout)[0]:
            return b""
        data = os.read(self.master, 1 << 16)
        self.output += data
        # pyte would print the keyboard protocol's switches as text.
        self._stream.feed(data.replace(b"\x1b[<u", b"").replace(b"\x1b[>", b"\x1b[?"))
        return data

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def find(self, text):
        return next(
            (line.index(text), y) for y, line in enumerate(self.screen.display) if text in line
        )

    def wait(self, condition, timeout=30):
        """Until some text is on the screen, or a function returns true."""
        met = (lambda: condition in self.text) if isinstance(condition, str) else condition
        deadline = time.monotonic() + timeout
        while not met():
            assert time.monotonic() < deadline, f"Never saw {condition!r} on:\n{self.text}"
            self.read(0.02)

    def wait_for_exit(self, timeout=30):
        self.wait(lambda: self.process.poll() is not None, timeout)
        while self.read():
            pass
        return self.process.returncode
