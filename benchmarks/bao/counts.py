"""Count Bao's move sequences from the start, and compare them with the known numbers."""

from nim_tui.games.bao import rings
from nim_tui.games.bao.position import BaoPosition

KNOWN = (16, 256, 2_560, 26_240, 223_580, 1_808_528)


def sequences(state: rings.State, length: int) -> int:
    if rings.final(state) is not None:
        return 0
    if length == 1:
        return len(rings.moves(state))
    return sum(sequences(rings.play(state, move), length - 1) for move in rings.moves(state))


def main() -> None:
    for length, known in enumerate(KNOWN, 1):
        counted = sequences(BaoPosition().state, length)
        print(f"length {length}: {counted:,}")
        if counted != known:
            raise SystemExit(f"Expected {known:,}.")


if __name__ == "__main__":
    main()
