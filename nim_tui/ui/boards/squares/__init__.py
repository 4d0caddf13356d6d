"""The chess board."""
