"""What was decided of a file, by its reader's answers or by its shape, and what is in doubt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tablee.errors import TableeError

# For the pattern of each kind of key, the pattern of its answers
_ANSWERS = {
    "players": "columns|rows",
    "running": "yes|no",
    "winner": "lowest|highest",
    "over": "yes|no",
    "evening": "all|[1-9][0-9]{0,5}",
    "[A-Z]{1,3}|[1-9][0-9]*": "player|deal|total|out",
}


def _is_allowed(key: str, answer: str) -> bool:
    return any(
        re.fullmatch(keys, key) and re.fullmatch(answers, answer)
        for keys, answers in _ANSWERS.items()
    )


@dataclass
class Question:
    """`key` names it in the answers. For a mark, that is a row's number or a column's letter."""

    key: str
    kind: str
    answer: str  # if it is open, the likelier one
    is_open: bool
    titles: tuple[str, ...]  # the row's or the column's, or each evening's


class Questions(dict[str, Question]):
    def __init__(self, answers: Mapping[str, str]) -> None:
        for key, answer in answers.items():
            if not _is_allowed(key, answer):
                raise TableeError("bad_field", field=f"answers.{key}")
        self.answers = answers

    def settle(self, key: str, likely: str, is_sure: bool, *titles: str, kind: str = "") -> str:
        """Note a question, and return the reader's answer to it, or else the likely one."""
        answer = self.answers.get(key, likely)
        is_open = not is_sure and key not in self.answers
        if key not in self or not self[key].is_open:  # several evenings may raise the same one
            self[key] = Question(key, kind or key, answer, is_open, titles)
        return answer

    @property
    def doubts(self) -> list[Question]:
        """The open ones that could change the totals, or who is ahead."""
        return [one for one in self.values() if one.is_open and one.key != "over"]

    def says(self, key: str, answer: str) -> bool:
        return key in self and self[key].answer == answer
