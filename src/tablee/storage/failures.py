"""What a driver's error means."""

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError


def reason_of(error: Exception) -> str:
    """The driver's own first line, without SQLAlchemy's statement and parameters."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def is_outage(error: Exception) -> bool:
    """The database is at fault, and not what was asked of it."""
    is_deadlock = _code(error).startswith("40")  # with another node's batch
    return not (isinstance(error, IntegrityError | DataError) or is_deadlock)


def is_read_only(error: Exception) -> bool:
    return _code(error).startswith(("SQLITE_READONLY", "25006"))


def _code(error: Exception) -> str:
    """SQLite's name for it, or PostgreSQL's SQLSTATE."""
    cause = error.orig if isinstance(error, DBAPIError) else None
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
