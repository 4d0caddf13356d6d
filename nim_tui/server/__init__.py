"""A process that serves many visitors, whichever way they come in."""
