"""Portable Game Notation: `index` opens a file, `reader` plays one game, `writer` writes one."""
