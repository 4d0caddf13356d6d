"""What the help screen says about Bao."""

from nim_tui.game import Section

INSTRUCTIONS = (
    Section(
        "The board",
        (
            "This is a simplified Bao, the sowing game of East Africa. Player 1 owns the two "
            "bottom rows and starts; player 2 owns the two top rows. Every pit begins with two "
            "stones. Both players number the pits 1 to 8 from the left.",
        ),
        (
            "                 1 2 3 4 5 6 7 8",
            "Player 2  outer  2 2 2 2 2 2 2 2",
            "          inner  2 2 2 2 2 2 2 2",
            "Player 1  inner  2 2 2 2 2 2 2 2",
            "          outer  2 2 2 2 2 2 2 2",
        ),
    ),
    Section(
        "A move",
        (
            "Pick up an outer pit of yours with at least two stones. Sow them, one to a pit, "
            "clockwise or anticlockwise around your own two rows.",
            "Your turn is over when the last stone lands in an empty pit. When it lands on other "
            "stones, pick them all up and keep sowing the same way.",
            "Each time you pick up an inner pit, you also capture the opponent's inner pit that "
            "faces it, and sow those stones with yours.",
            "To type a move, give the pit and then 1 for clockwise or 2 for anticlockwise: "
            "31 sows pit 3 clockwise.",
        ),
    ),
    Section(
        "Winning",
        (
            "You win when the opponent's inner row is empty, or when they have no outer pit with "
            "two stones. Capturing their last inner stones stops the sowing there and then.",
            "The same goes for you, even after your own move, so keep a pit to play from. If one "
            "move beats both players, whoever made it wins.",
            "The game is drawn when a position comes up three times with the same player to move.",
        ),
    ),
    Section(
        "The computer",
        (
            "Bao has no known formula, so the computer looks ahead. Easy plays almost at random, "
            "medium sees your reply, hard sees two moves each, and expert goes as far as it can "
            "in about a second.",
            "A move is called safe or bad only when the search has proved who wins. Until then "
            "you get an estimate in stones, which can be wrong.",
        ),
        about_strategy=True,
    ),
)
