"""The form in which a table enters its rules.

A page sends a draft and the changes made to it since. It gets back rules that can be played, and
all that the form shows of them. Nothing is stored, so asking twice does no harm.
"""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.games import game_type
from tablee.games.barbu.match import Barbu
from tablee.service.catalogue import TableText, describe_table
from tablee.service.form.contracts import ContractList, describe_contracts
from tablee.service.form.editor import Editor, FormChange, RulesDraft
from tablee.service.form.fields import FormPart, describe_parts
from tablee.service.games import GameName

MAX_CHANGES = 300


class FormQuestion(Struct, forbid_unknown_fields=True):
    game: GameName
    draft: RulesDraft
    changes: Annotated[list[FormChange], Meta(max_length=MAX_CHANGES)] = []


class RulesForm(Struct):
    draft: RulesDraft
    is_changed: bool  # from the preset that it started from
    notes: list[str]  # what the changes did beyond what was asked, or why one was not made
    table: TableText
    parts: list[FormPart]
    contracts: ContractList | None


def fill_form(question: FormQuestion) -> RulesForm:
    editor = Editor(game_type(question.game), question.draft)
    for change in question.changes:
        editor.make(change)
    game = editor.game
    return RulesForm(
        draft=editor.draft(),
        is_changed=editor.is_changed(),
        notes=list(dict.fromkeys(editor.notes)),
        table=describe_table(game),
        parts=describe_parts(game),
        contracts=describe_contracts(game) if isinstance(game, Barbu) else None,
    )
