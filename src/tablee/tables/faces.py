"""The players' faces, which are the portraits of the court cards."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

# In the order in which they go to people who have not picked one. The first bots wear the last.
Face: TypeAlias = Literal["QD", "KC", "JH", "QC", "KS", "KD", "KH", "JS", "QS", "JC", "QH", "JD"]

# The names that the French deck prints on its court cards
BOT_FACES: dict[str, Face] = {
    "Hector": "JD",
    "Judith": "QH",
    "Lancelot": "JC",
    "Pallas": "QS",
    "Ogier": "JS",
    "Argine": "QC",
    "César": "KD",
    "Rachel": "QD",
    "Lahire": "JH",
    "David": "KS",
    "Charles": "KH",
    "Alexandre": "KC",
}


def faces_of(names: Sequence[str | None], picked: Sequence[Face | None]) -> list[Face]:
    """Each has the face that he picked, or else his namesake's, or else one that is free."""
    known = [face or BOT_FACES.get(name or "") for name, face in zip(names, picked, strict=True)]
    free = (face for face in get_args(Face) if face not in known)
    return [face or next(free) for face in known]
