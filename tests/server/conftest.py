import httpx
import pytest


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=120) as client:
        yield client
