"""Opening a database, and bringing its schema up to date."""

import os
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from tablee.errors import TableeError
from tablee.records.files import data_folder

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x7AB1EE  # PostgreSQL: nodes that start together take turns


def open_engine(address: str | None, create: bool = True) -> Engine:
    """From a SQLAlchemy URL or a SQLite file's path; by default, a file in the data folder."""
    shown = "?"
    try:
        url = _url(address or os.fspath(data_folder() / "tablee.sqlite"))
        shown = url.render_as_string(hide_password=True).partition("?")[0]
        is_file = url.get_backend_name() == "sqlite"
        if is_file and not create and not Path(url.database or "").is_file():
            raise TableeError("no_database", url=shown)
        engine = _engine(url)
        with engine.connect() as connection:
            _migrate(connection)
    except TableeError:
        raise
    except ImportError:
        raise TableeError("missing_driver", url=shown) from None
    except (SQLAlchemyError, ValueError) as error:
        raise TableeError("cannot_open_database", url=shown, reason=reason_of(error)) from None
    return engine


def reason_of(error: Exception) -> str:
    """The driver's own first line, without SQLAlchemy's statement and parameters."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _url(address: str) -> URL:
    if "://" not in address:
        return URL.create("sqlite", database=address)
    url = make_url(address)
    plain = url.drivername in ("postgres", "postgresql")
    return url.set(drivername="postgresql+psycopg") if plain else url


def _engine(url: URL) -> Engine:
    if url.get_backend_name() == "postgresql":
        return create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 5})
    if url.get_backend_name() != "sqlite":
        raise TableeError("unknown_database", given=url.get_backend_name())
    in_memory = url.database in (None, "", ":memory:")
    pool = {"poolclass": StaticPool} if in_memory else {}
    engine = create_engine(url, connect_args={"check_same_thread": False}, **pool)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")  # in WAL mode, less loses a power cut
        connection.execute("PRAGMA foreign_keys=ON")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not set(MigrationContext.configure(connection).get_current_heads()) <= known:
        raise TableeError("later_database")
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver would not begin one for DDL
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    command.upgrade(config, "head")
    connection.commit()
