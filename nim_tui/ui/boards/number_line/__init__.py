"""The board for counting up: a number line, with a hop for each move."""
