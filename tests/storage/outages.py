"""Ways to put a database out of order for a while."""

import os
import sqlite3
from contextlib import closing, contextmanager

import psycopg

from tests.postgres import set_read_only

# To put before a command. Root could otherwise write to a read-only file, or enter any folder.
_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
_DROP = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
BOUND_BY_PERMISSIONS = _DROP if _IS_ROOT else []


@contextmanager
def locked(url):
    """Another program holds the lock that a write needs."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with psycopg.connect(url) as connection:
            connection.execute(
                "LOCK TABLE tables, moves, sheets, groups, entries IN EXCLUSIVE MODE"
            )
            yield


@contextmanager
def read_only(url):
    """For PostgreSQL."""
    set_read_only(url, True)
    try:
        yield
    finally:
        set_read_only(url, False)
