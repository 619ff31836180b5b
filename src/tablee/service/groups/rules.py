"""A group's own rules, at a table of any size."""

from typing import Any, NamedTuple

import msgspec

from tablee.games import AnyGame, game_type, new_game
from tablee.games.barbu.match import Barbu
from tablee.language import _, form, number
from tablee.service.form.editor import Editor, Resize, RulesDraft


class Fitted(NamedTuple):
    game: AnyGame
    spare_places: list[list[int]]
    notes: list[str]  # what differs from the rules as they were written


class WantedSetup(RulesDraft):
    """Its rules may be a preset's name."""

    rules: dict[str, Any] | str = msgspec.field(default_factory=dict)  # type: ignore[assignment]


def checked_setup(name: str, draft: RulesDraft) -> dict[str, Any]:
    """What a group stores for a game."""
    rules = new_game(name, draft.seats, draft.rules).rules.to_options()
    spare = [places for places in draft.spare_places[:10] if len(places) <= 10]
    return {"seats": draft.seats, "rules": rules, "spare_places": spare}


def draft_of(name: str, setup: dict[str, Any] | None) -> RulesDraft:
    """A group that has set no rules plays the classic ones."""
    if setup is None:
        return RulesDraft(game_type(name).default_players)
    return msgspec.convert(setup, RulesDraft)


def fitted(name: str, setup: dict[str, Any] | None, seats: int) -> Fitted:
    editor = Editor(game_type(name), draft_of(name, setup))
    written = editor.game
    editor.make(Resize(seats))
    game, notes = editor.game, editor.notes
    # The form's note asks its reader to check the figures. Here there is no form to check them in.
    if (for_a_form := form.places_note(written.players, seats)) in notes:
        notes.remove(for_a_form)
        if isinstance(game, Barbu) and game.rules.points.domino is None:
            notes.insert(0, _usual_places_note(game))
    return Fitted(game, editor.draft().spare_places, notes)


def _usual_places_note(game: Barbu) -> str:
    return _(
        "With {count} players, the domino scores the usual figures: {figures}.",
        count=game.players,
        figures=", ".join(map(number, game.setup.places)),
    )
