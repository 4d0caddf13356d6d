"""The tables that the visitors of a server share."""
