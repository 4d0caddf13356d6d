"""Portable Game Notation: `index` opens a file, `reader` reads one game, `writer` writes one."""
