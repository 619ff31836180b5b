"""Tables, their moves, and score sheets."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "tablee_1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("settings", Text, nullable=False),
        Column("changed_at", BigInteger, nullable=False),
    )
    op.create_table(
        "moves",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("move", Text, nullable=False),
        Column("sent", Integer, nullable=False),
        Column("reaction_ms", Integer),
        Column("played_at", BigInteger, nullable=False),
    )
    op.create_table(
        "sheets",
        Column("id", String(32), primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("content", Text, nullable=False),
        Column("changed_at", BigInteger, nullable=False),
    )
