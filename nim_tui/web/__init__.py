"""The way in by a browser: a listener, a link for each visitor, and the page that shows it."""
