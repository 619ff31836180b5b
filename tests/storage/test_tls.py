"""A PostgreSQL on another host is spoken to in TLS. Nothing here connects."""

import pytest

from tablee.storage.engine import url_of
from tablee.storage.postgresql import with_defaults


@pytest.mark.parametrize(
    ("place", "environment", "mode"),
    [
        ("db.example.org/t", {}, "require"),
        ("/t?host=db.example.org", {}, "require"),
        ("/t?host=localhost:1&host=db.example.org:2", {}, "require"),
        ("localhost/t?hostaddr=192.0.2.1", {}, "require"),
        ("/t", {"PGHOST": "db.example.org"}, "require"),
        ("db.example.org/t?sslmode=disable", {}, "disable"),
        ("db.example.org/t", {"PGSSLMODE": "verify-full"}, None),
        ("localhost/t", {}, None),
        ("127.0.0.1:5433/t", {}, None),
        ("[::1]/t", {}, None),
        ("/t?host=/run/postgresql", {}, None),
        ("/t", {}, None),
    ],
)
def test_tls_is_required_of_another_host_unless_told_otherwise(
    place, environment, mode, monkeypatch
):
    monkeypatch.setattr("os.environ", environment)
    assert with_defaults(url_of(f"postgresql://{place}")).query.get("sslmode") == mode
