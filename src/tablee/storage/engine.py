"""Opening a database, and bringing its schema up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, inspect, make_url
from sqlalchemy.exc import SQLAlchemyError

from tablee.errors import TableeError
from tablee.records.files import data_folder
from tablee.storage import postgresql, sqlite
from tablee.storage.failures import reason_of

LOCK_WAIT_S = 2.0  # for a lock that another program holds
_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x7AB1EE  # PostgreSQL: nodes that start together take turns


def open_engine(address: str | None, create: bool = True) -> Engine:
    """Open a SQLAlchemy URL or a SQLite file; by default, a file in the data folder."""
    url = url_of(address)
    with _refusing(_shown(url)):
        if file := sqlite.file_of(url):
            # Merely closing a connection that may write can change another program's file.
            with suppress(SQLAlchemyError), sqlite.reading_engine(file).connect() as connection:
                _revision(connection)
        elif url.get_backend_name() == "sqlite" and not create:
            raise TableeError("no_database", url=_shown(url))
        engine = _engine(url)
        with engine.connect() as connection:
            _migrate(connection)
    return engine


def open_source(address: str | None) -> Engine:
    """A database to be copied. Nothing is written to it, so it may be read-only."""
    url = url_of(address)
    with _refusing(_shown(url)):
        file = sqlite.file_of(url)
        if file or url.get_backend_name() != "sqlite":
            engine = sqlite.reading_engine(file) if file else _engine(url)
            with engine.connect() as connection:
                if _revision(connection):
                    return engine
            engine.dispose()
    raise TableeError("no_database", url=_shown(url))


def url_of(address: str | None) -> URL:
    address = address or os.fspath(data_folder() / "tablee.sqlite")
    if "://" not in address:
        return URL.create("sqlite", database=address)
    with _refusing("?"):
        url = make_url(address)
    plain = url.drivername in ("postgres", "postgresql")
    return url.set(drivername="postgresql+psycopg") if plain else url


def _shown(url: URL) -> str:
    if url.get_backend_name() == "sqlite" and url.database:
        return url.database
    return url.render_as_string(hide_password=True).partition("?")[0]


@contextmanager
def _refusing(shown: str) -> Iterator[None]:
    try:
        yield
    except TableeError:
        raise
    except ImportError:
        raise TableeError("missing_driver", url=shown) from None
    except (SQLAlchemyError, ValueError, OSError) as error:
        raise TableeError("cannot_open_database", url=shown, reason=reason_of(error)) from None


def _engine(url: URL) -> Engine:
    if url.get_backend_name() == "postgresql":
        return postgresql.engine_for(url, LOCK_WAIT_S)
    if url.get_backend_name() == "sqlite":
        return sqlite.engine_for(url, LOCK_WAIT_S)
    raise TableeError("unknown_database", given=url.get_backend_name())


def _revision(connection: Connection) -> str | None:
    """The schema's revision, or None if there is none. Another program's database is refused."""
    # Listed first: a node that is starting too makes its tables and its revision at one instant.
    # A PostgreSQL database, unlike a file, can be shared with other programs.
    is_file = connection.dialect.name == "sqlite"
    catalogue = inspect(connection)
    holds_something = is_file and (catalogue.get_table_names() or catalogue.get_view_names())
    heads = MigrationContext.configure(connection).get_current_heads()
    known = {script.revision for script in ScriptDirectory(str(_MIGRATIONS)).walk_revisions()}
    if not set(heads) <= known:
        raise TableeError("later_database")
    if holds_something and not heads:
        raise TableeError("foreign_database", url=_shown(connection.engine.url))
    return heads[0] if heads else None


def _migrate(connection: Connection) -> None:
    is_current = _revision(connection) == ScriptDirectory(str(_MIGRATIONS)).get_current_head()
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if is_current:
        return
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver would not begin one for DDL
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()
