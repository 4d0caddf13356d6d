"""The games of coins. Each is Nim in disguise, and says only where its piles are hidden."""
