"""A group's own rules, at a table of any size."""

from typing import Any, NamedTuple

import msgspec

from tablee.games import AnyGame, game_type, new_game
from tablee.games.barbu.match import Barbu
from tablee.language import _, form, number
from tablee.service.form.editor import Editor, Resize, RulesDraft


class FittedRules(NamedTuple):
    game: AnyGame
    spare_places: list[list[int]]
    notes: list[str]  # what differs from the rules as they were written


class WantedSetup(msgspec.Struct, forbid_unknown_fields=True):
    """A `RulesDraft`, except that its rules may be a preset's name."""

    seats: int
    rules: dict[str, Any] | str = {}
    base: dict[str, Any] | None = None  # The form sends it, but a group does not store it.
    spare_places: list[list[int]] = []


def checked_setup(name: str, wanted: WantedSetup) -> dict[str, Any]:
    """What a group stores for a game. Rules that cannot be played are refused."""
    rules = new_game(name, wanted.seats, wanted.rules).rules.to_options()
    spare = [places for places in wanted.spare_places[:10] if len(places) <= 10]
    return {"seats": wanted.seats, "rules": rules, "spare_places": spare}


def draft_of(name: str, setup: dict[str, Any] | None) -> RulesDraft:
    """A group that has set no rules plays the classic ones."""
    if setup is None:
        return RulesDraft(game_type(name).default_players)
    return msgspec.convert(setup, RulesDraft)


def fitted_rules(name: str, setup: dict[str, Any] | None, seats: int) -> FittedRules:
    """A group's stored rules for a game, adapted to this number of seats."""
    editor = Editor(game_type(name), draft_of(name, setup))
    written = editor.game
    editor.make(Resize(seats))
    game, notes = editor.game, editor.notes
    # The form's note asks its reader to check the figures. Here there is no form to check them in.
    if (for_a_form := form.places_note(written.players, seats)) in notes:
        notes.remove(for_a_form)
        if isinstance(game, Barbu) and game.rules.points.domino is None:
            notes.insert(0, _usual_places_note(game))
    return FittedRules(game, editor.draft().spare_places, notes)


def _usual_places_note(game: Barbu) -> str:
    return _(
        "With {count} players, the domino scores the usual figures: {figures}.",
        count=game.players,
        figures=", ".join(map(number, game.setup.places)),
    )
