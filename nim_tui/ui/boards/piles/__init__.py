"""The boards for piles of matches and of marbles."""
