"""Nim, and four more games, in the terminal."""

__version__ = "0.1.0"
