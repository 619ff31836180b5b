"""The players' faces. Each is a court card's portrait, by its name in the French deck."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

# Bots take these names from the start, and people who have picked no face get one from the end.
Face: TypeAlias = Literal[
    "Hector",
    "Judith",
    "Lancelot",
    "Pallas",
    "Ogier",
    "Argine",
    "César",
    "Charles",
    "David",
    "Lahire",
    "Alexandre",
    "Rachel",
]
FACES: tuple[Face, ...] = get_args(Face)


def faces_of(names: Sequence[str | None], picked: Sequence[Face | None]) -> list[Face]:
    """Each has the face that he picked, or else his namesake's, or else one that is free."""
    namesakes = (next((face for face in FACES if face == name), None) for name in names)
    known = [face or namesake for face, namesake in zip(picked, namesakes, strict=True)]
    free = (face for face in reversed(FACES) if face not in known)
    return [face or next(free) for face in known]
