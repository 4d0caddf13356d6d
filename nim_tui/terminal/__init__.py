"""Bytes in and out: keys, modes, and what a terminal can do. It has no screens."""
