"""Groups, with their results and evenings."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "tablee_2"
down_revision = "tablee_1"


def upgrade() -> None:
    op.create_table(
        "groups",
        Column("id", String(32), primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("content", Text, nullable=False),
        Column("changed_at", BigInteger, nullable=False),
    )
    op.create_table(
        "entries",
        Column(
            "group_id", String(32), ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("id", String(32), primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("content", Text, nullable=False),
    )
    op.create_index("entries_by_revision", "entries", ["group_id", "revision"])
    op.create_index("entries_by_id", "entries", ["id"])
