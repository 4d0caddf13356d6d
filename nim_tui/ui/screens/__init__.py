"""The screens. None of them imports a particular game."""
