import pytest

from tests.store.samples import sql


@pytest.mark.parametrize(
    ("value", "default"),
    [(False, True), (3, 0), (0.5, 1.0), ("é\udcff", ""), (["a"], []), ({"a": "b"}, {})],
)
def test_a_setting_is_remembered(open_store, value, default):
    open_store().put("it's", value)
    assert open_store().get("it's", default) == value


@pytest.mark.parametrize(
    ("value", "default"),
    [(1, False), (True, 0), ("1", 0), (None, ""), ([1], []), ({"a": 1}, {}), (float("nan"), 1.0)],
)
def test_a_setting_of_another_type_gives_the_default(open_store, value, default):
    store = open_store(None)
    store.put("key", value)
    assert store.get("key", default) is default


def test_a_garbled_setting_gives_the_default_and_spoils_no_other(store, path):
    store.put("theme", "dark")
    sql(path, "INSERT INTO settings VALUES ('a', '{'), ('b', CAST(x'22ff22' AS TEXT))")
    assert [store.get(key, "none") for key in ("a", "b", "theme")] == ["none", "none", "dark"]


def test_two_terminals_keep_each_others_settings(open_store):
    one, two = open_store(), open_store()
    one.put("theme", "dark")
    two.put("hints", False)
    one.put("theme", "light")
    assert (one.get("hints", True), two.get("theme", "")) == (False, "light")
