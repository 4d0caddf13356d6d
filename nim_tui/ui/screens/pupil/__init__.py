"""What a pupil sees in class, besides the screens that every player has."""
