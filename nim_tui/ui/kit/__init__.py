"""The parts that every screen is built from. They know no game and no app."""
