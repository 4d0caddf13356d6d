"""Hosts the game over SSH: many apps in one process."""
