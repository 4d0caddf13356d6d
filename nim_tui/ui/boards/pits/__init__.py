"""Bao's board."""
