"""Connections to PostgreSQL: in any encoding, and never waited on for ever."""

import ipaddress
import json
import os
import re
import socket
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import URL, Engine, create_engine, event

_DEFAULTS = {"connect_timeout": "5", "client_encoding": "utf8"}  # a URL may say otherwise
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")

# Our own handle on each connection's socket. The driver's may be closed, and its number given to
# another socket, just as `hang_up` uses it.
_sockets: WeakKeyDictionary[Engine, dict[object, socket.socket]] = WeakKeyDictionary()


def with_defaults(url: URL) -> URL:
    """Add our settings to a URL. A remote host requires TLS, or libpq could fall back to none."""
    query = {key: (one,) if isinstance(one, str) else one for key, one in url.query.items()}
    hosts = [*query.get("host", ()), *query.get("hostaddr", ()), url.host or ""]
    if not any(hosts):
        hosts = [os.environ.get(name, "") for name in ("PGHOST", "PGHOSTADDR")]
    is_remote = not all(map(_is_local, ",".join(hosts).split(",")))
    tls = {"sslmode": "require"} if is_remote and "PGSSLMODE" not in os.environ else {}
    return url.set(query=_DEFAULTS | tls | dict(url.query))


def _is_local(host: str) -> bool:
    """A folder or an `@` names a Unix socket. SQLAlchemy lets a port follow a name."""
    name = host.partition(":")[0] if host.count(":") == 1 else host
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name in ("", "localhost") or name.startswith(("/", "@"))


def engine_for(url: URL, lock_wait_s: float) -> Engine:
    engine = create_engine(with_defaults(url), pool_pre_ping=True)
    sockets = _sockets[engine] = {}

    @event.listens_for(engine, "connect", insert=True)
    def configure(connection: Any, record: object) -> None:
        forget(connection, record)
        sockets[record] = socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        with connection.cursor() as cursor:
            cursor.execute(f"SET lock_timeout = {round(lock_wait_s * 1000)}")
            # A node that is cut off in mid-write would hold its locks until TCP gave up on it.
            cursor.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()
        encodings = map(connection.info.parameter_status, ("server_encoding", "client_encoding"))
        if set(encodings) != {"UTF8"} and engine.driver == "psycopg":
            _write_only_ascii(connection)

    @event.listens_for(engine, "close")
    def forget(_connection: object, record: object) -> None:
        if handle := sockets.pop(record, None):
            handle.close()

    return engine


def hang_up(engine: Engine) -> None:
    """End every connection, which frees the threads that wait on one. SQLite has none to end."""
    for handle in list(_sockets.get(engine, {}).values()):
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)


def _write_only_ascii(connection: Any) -> None:
    """All that is stored is an id or JSON, and JSON can spell any character in ASCII."""
    from psycopg.abc import Buffer
    from psycopg.types.string import StrDumperUnknown

    class Escaping(StrDumperUnknown):
        def dump(self, obj: str) -> "Buffer | None":
            return super().dump(_NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], obj))

    connection.adapters.register_dumper(str, Escaping)
