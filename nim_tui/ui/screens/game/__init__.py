"""A game on its board, and what follows it: the ending, the review and Show me why."""
