"""The board for games that split a row, where what is left stays in its place."""
