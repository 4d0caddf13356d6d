"""The full screen on the terminal that this process was started from."""
