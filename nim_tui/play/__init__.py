"""What a game in progress is made of: a setup, a playthrough and the search processes."""
