import pytest

from tests.support.relay import Relay
from tools.chromium import HOME_NETWORK


@pytest.fixture
def join_over_a_bad_line():
    """Gives a new device in the party, and the line that it is on."""
    lines = []

    def join(party, name):
        lines.append(line := Relay(party.server))
        return party.join(name, url=f"http://{HOME_NETWORK}:{line.port}"), line

    yield join
    for line in lines:
        line.close()
