import pytest

from tablefolk.store.log import open_database


@pytest.fixture(params=["sqlite", "postgres"])
def reopen(request, tmp_path):
    """Opens the same database each time, after closing it."""
    url = (
        request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    )
    opened = []

    def open_it():
        while opened:
            opened.pop().close()
        opened.append(open_database(url, tmp_path))
        return opened[0]

    yield open_it
    for database in opened:
        database.close()


@pytest.fixture
def database(reopen):
    database = reopen()
    assert database.open_room("A", 100)
    assert database.open_room("B", 100)
    return database
