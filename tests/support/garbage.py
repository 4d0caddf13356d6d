"""Finds what only a full garbage collection would free."""

import gc
from collections import Counter


class Leftovers:
    """Whatever is alive at a `step` is old from then on, as on a server."""

    def __enter__(self):
        gc.collect()
        gc.disable()
        return self

    def __exit__(self, *_):
        gc.unfreeze()
        gc.enable()

    def step(self):
        gc.collect()
        gc.freeze()

    def count(self):
        """The old objects that are garbage now, by type."""
        self.step()
        gc.unfreeze()
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        found = Counter(type(each).__name__ for each in gc.garbage)
        gc.garbage.clear()
        return found
