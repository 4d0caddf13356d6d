"""The ways to study a game: lessons, puzzles, reviews and solutions."""
