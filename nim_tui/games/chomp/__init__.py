"""Chomp: bite a corner off a bar of chocolate, and leave the other player the poison."""

from nim_tui.games.chomp.rules import Chomp

__all__ = ["Chomp"]
