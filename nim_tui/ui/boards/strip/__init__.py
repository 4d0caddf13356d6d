"""The board for the games of coins: a strip of numbered places, flat or rising in steps."""
