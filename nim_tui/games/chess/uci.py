"""An outside engine in the computer's seat, spoken to in the Universal Chess Interface.

`chess.engine` is not used, because it breaks two promises of the manual's "Engines":

- An engine "plays with its own default options". That client always sets Ponder and
  UCI_AnalyseMode, and refuses an engine over an option that it cannot read.
- One that overruns its time "is told to stop", and its move then counts. `SimpleEngine` gives up
  on the move, and waits for ever when there is only a depth.
"""

from __future__ import annotations

import atexit
import subprocess
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic

from nim_tui.game import GameError, IllegalMove, Limits
from nim_tui.games.chess.position import ChessPosition
from nim_tui.games.chess.program import find_program
from nim_tui.text import quote

START_SECONDS = 10.0
GRACE_SECONDS = 5.0
"""How long past its time an engine may think, and then how long it has to obey `stop`."""
DEPTH_SECONDS = 120.0
"""How long a search with a depth and no time limit runs before it is told to stop."""

_ANSWERS = (b"uciok", b"readyok", b"bestmove")
_running: dict[str, _Engine] = {}


def ask(command: str, position: ChessPosition, limits: Limits, game: bytes = b"") -> str:
    """`game` is any mark that tells one game from another."""
    # An engine is out of the pool while it thinks, so one that fails is never asked again.
    engine = _running.pop(command, None)
    try:
        if engine is None:
            engine = _Engine(command)
            engine.greet()
        engine.announce(game, position.board().ply())
        move = engine.best_move(position, limits)
    except BaseException:
        if engine:
            engine.close()
        raise
    if _running.setdefault(command, engine) is not engine:
        engine.close()
    return move


@atexit.register
def close_all() -> None:
    while _running:
        _running.popitem()[1].close()


class _Engine:
    """An engine's process. It stays in our process group, and its input ends if we are killed."""

    def __init__(self, command: str) -> None:
        self.name = f"The engine {quote(command, 60)}"
        self.answers: SimpleQueue[list[str] | None] = SimpleQueue()
        self._last_asked: tuple[bytes, int] | None = None
        pipe = subprocess.PIPE
        try:
            self.process = subprocess.Popen(
                find_program(command), stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            raise GameError(f"{self.name} could not be started: {error.strerror}.") from None
        threading.Thread(target=self._listen, daemon=True).start()

    def greet(self) -> None:
        self._exchange("uci", "uciok")

    def _exchange(self, request: str, answer: str) -> None:
        self._send(request)
        when = "during the game" if self._last_asked else "before it answered in UCI"
        if self._wait_for(answer, START_SECONDS, when) is None:
            raise GameError(f"{self.name} does not answer. Is it a UCI engine?")

    def announce(self, game: bytes, ply: int) -> None:
        """Say that a game is new, unless this is a later turn of the one that it last moved in."""
        last = self._last_asked
        if last is None or game != last[0] or ply < last[1] + 2:
            self._exchange("ucinewgame\nisready", "readyok")
        self._last_asked = game, ply

    def best_move(self, position: ChessPosition, limits: Limits) -> str:
        go = "go"
        if limits.depth is not None:
            go += f" depth {limits.depth}"
        if limits.seconds is not None:
            go += f" movetime {max(round(limits.seconds * 1000), 1)}"
        self._send(f"position {_described(position)}\n{go}")
        patience = DEPTH_SECONDS if limits.seconds is None else limits.seconds + GRACE_SECONDS
        answer = self._wait_for("bestmove", patience, "during the game")
        if answer is None:
            self._send("stop")
            answer = self._wait_for("bestmove", GRACE_SECONDS, "during the game")
        if answer is None:
            raise GameError(f"{self.name} stopped answering.")
        move = answer[0] if answer else ""
        try:
            return position.read_move(move)
        except IllegalMove:
            raise GameError(f"{self.name} played an illegal move, {quote(move)}.") from None

    def close(self) -> None:
        self._send("quit")
        if self.process.stdin:
            with suppress(OSError):
                self.process.stdin.close()
        try:
            self.process.wait(0.2)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def _send(self, lines: str) -> None:
        # If the engine has gone, the end of its output says so.
        if self.process.stdin:
            with suppress(OSError):
                self.process.stdin.write(f"{lines}\n".encode())
                self.process.stdin.flush()

    def _listen(self) -> None:
        if output := self.process.stdout:
            with output:
                while line := output.readline(1 << 16):
                    if line.lstrip().startswith(_ANSWERS) and self.answers.qsize() < 100:
                        self.answers.put(line.decode(errors="replace").split())
        self.answers.put(None)

    def _wait_for(self, word: str, seconds: float, when: str) -> list[str] | None:
        """The rest of the next line that begins with the word, or None if none comes in time."""
        deadline = monotonic() + seconds
        while (left := deadline - monotonic()) > 0:
            try:
                line = self.answers.get(timeout=left)
            except Empty:
                break
            if line is None:
                raise GameError(f"{self.name} quit {when}.")
            if line[0] == word:
                return line[1:]
        return None


def _described(position: ChessPosition) -> str:
    """The position as moves since the last capture or pawn move, so an engine sees repetitions."""
    if not position.recent:
        return f"fen {position.fen}"
    board, plies = position.board(), len(position.recent)
    number = (board.ply() - plies) // 2 + 1
    start = f"{position.earlier[0]} {board.halfmove_clock - plies} {number}"
    return f"fen {start} moves {' '.join(position.recent)}"
