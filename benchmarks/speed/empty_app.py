"""The smallest Textual app, which `benchmarks.speed` compares the game with."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    keys = 0

    def compose(self):
        yield Static("Keys: 0")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"Keys: {self.keys}")


if __name__ == "__main__":
    Empty().run()
