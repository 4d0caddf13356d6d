"""What stands on a game besides playing it: lessons, puzzles, reviews and solutions."""
