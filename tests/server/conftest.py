import pytest

from tests.serving import Client, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        yield client
