"""Games that are sums of piles: one solver gives their values, periods and safe moves."""
