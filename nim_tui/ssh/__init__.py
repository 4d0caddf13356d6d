"""The way in by SSH: a listener, and a link for each visitor."""
