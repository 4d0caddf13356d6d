"""A player who has been through some of Learn."""

from contextlib import closing

from nim_tui.store import Store
from nim_tui.study.vocabulary import done_key


def finish_lessons(*keys):
    """In the test's own data folder, before a program opens it."""
    with closing(Store.default()) as store:
        for key in keys:
            store.put(done_key(key), True)


def learn_every_term():
    finish_lessons("nim-sum")
