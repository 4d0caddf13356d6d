"""The built-in opponent. `analysis.analyse` is the way in."""
