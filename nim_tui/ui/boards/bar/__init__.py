"""The board for Chomp: a bar of chocolate."""
