"""Many players in one process: the host, its lobby, its rooms and its limits.

Nothing here knows of Textual, of SSH or of the web.
"""
