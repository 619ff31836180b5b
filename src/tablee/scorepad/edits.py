"""The edits of a score sheet, and what each may rely on.

An edit says what its writer saw, and is refused if that has changed. One that names a `deal` or
a `stamp` depends on that alone, so two writers can work on different deals. Any other depends
on the whole sheet's `revision`.
"""

from typing import Any, Literal

from msgspec import Struct, structs

from tablee.errors import TableeError
from tablee.games.barbu.rotation import Rotation
from tablee.games.barbu.setup import Setup
from tablee.language.barbu.contracts import contract_title
from tablee.language.player_names import clean_names
from tablee.scorepad.pad import MAX_DEALS, REMEMBERED_EDITS, Change, Did, Line, Pad
from tablee.scorepad.rescoring import under_new_rules
from tablee.scorepad.tally import Tally, check_tally

MAX_ID = 64


class Correction(Struct, forbid_unknown_fields=True):
    """A second deal, corrected in the same edit: that is how two swap their contracts."""

    deal: str
    stamp: str
    tally: Tally
    declarer: int | None = None


class Edit(Struct, forbid_unknown_fields=True):
    id: str
    revision: int
    action: Literal["enter", "remove", "undo", "redo", "finish", "resume", "change"]
    tally: Tally | None = None
    deal: str | None = None  # the id of the deal to correct or remove, or of a new one
    stamp: str | None = None  # the deal's, or the id of the step to undo or redo, as it was seen
    after: str = ""  # for a new `deal`: the id of the last one that its writer saw
    declarer: int | None = None
    also: Correction | None = None
    players: list[str] | None = None  # for `change`
    rules: dict[str, Any] | str | None = None  # options, or a preset's name


def apply_edit(pad: Pad, edit: Edit, revision: int) -> bool:
    """Tell whether the pad has changed: a repeat changes nothing, and nor does a refusal."""
    for name, text in (("id", edit.id), ("deal", edit.deal)):
        if text is not None and not 0 < len(text) <= MAX_ID:
            raise TableeError("bad_field", field=name)
    if edit.id in pad.edit_ids:
        return False
    stands_alone = edit.action != "change" and (edit.deal is not None or edit.stamp is not None)
    if edit.revision != revision and not stands_alone:
        raise TableeError("sheet_changed")
    _ACTIONS[edit.action](pad, edit)
    pad.edit_ids = [*pad.edit_ids, edit.id][-REMEMBERED_EDITS:]
    return True


def _enter(pad: Pad, edit: Edit) -> None:
    if edit.tally is None:
        raise TableeError("missing_field", field="tally")
    setup, lines = pad.setup(), list(pad.lines)
    old = _named(pad, edit) or _gap_for(pad, edit, edit.tally)
    if old:
        line = _rewritten(old, edit.tally, edit.declarer, edit.id, setup)
        lines[lines.index(old)] = line
    else:
        line = _new_line(pad, edit, edit.tally, setup)
        while lines and lines[-1].is_gap:  # play has moved on, in that turn
            lines.pop()
        lines.append(line)
    written = [(old, line)]
    if also := edit.also:
        other = _as_seen(pad, also.deal, also.stamp)
        if other is old or other.is_gap:
            raise TableeError("bad_field", field="also")
        corrected = _rewritten(other, also.tally, also.declarer, edit.id, setup)
        lines[lines.index(other)] = corrected
        written.append((other, corrected))

    for before, after in written:
        _check(pad, setup, lines, before, after)
    is_new = old is None or old.is_gap
    if is_new and pad.stopped:
        raise TableeError("game_over")
    if is_new and len(pad.deals) >= MAX_DEALS:
        raise TableeError("too_many_deals", limit=MAX_DEALS)
    did: Did = "add" if is_new else "correct"
    _rewrite(pad, edit, lines, "swap" if edit.also else did, line)


def _named(pad: Pad, edit: Edit) -> Line | None:
    """The deal or the gap that an edit is about, unless it is about a new one."""
    if edit.deal is None or edit.stamp is None:
        return None
    return _as_seen(pad, edit.deal, edit.stamp)


def _as_seen(pad: Pad, deal: str, stamp: str) -> Line:
    line = next((line for line in pad.lines if line.id == deal), None)
    if line is None or line.stamp != stamp:
        raise TableeError("deal_changed" if line and not line.is_gap else "deal_removed")
    return line


def _gap_for(pad: Pad, edit: Edit, tally: Tally) -> Line | None:
    """A deal that was removed and comes back takes its old place and its old chooser."""
    if edit.deal is not None or edit.declarer is not None:
        return None
    gaps = (line for line in pad.lines if line.is_gap and line.tally.contract == tally.contract)
    return next(gaps, None)


def _new_line(pad: Pad, edit: Edit, tally: Tally, setup: Setup) -> Line:
    if edit.deal:
        last = pad.deals[-1].id if pad.deals else ""
        if edit.after != last or any(line.id == edit.deal for line in pad.lines):
            raise TableeError("sheet_changed")
    rotation = pad.scoresheet().rotation
    if tally.contract and not rotation.remaining():
        raise TableeError("game_over")
    # An edit's own id is remembered for a while only, so it could come again.
    line_id = edit.deal or f"{edit.id}@{edit.revision}"[-MAX_ID:]
    blank = Line(rotation.turn.dealer, tally, id=line_id)
    return _rewritten(blank, tally, edit.declarer, edit.id, setup)


def _rewritten(line: Line, tally: Tally, declarer: int | None, stamp: str, setup: Setup) -> Line:
    dealer = line.dealer
    if declarer is not None:
        if not 0 <= declarer < setup.players:
            raise TableeError("no_such_seat", given=declarer, last=setup.players - 1)
        dealer = Rotation(setup.players, setup.rules).turn_of(declarer).dealer
    return Line(dealer, tally, id=line.id, stamp=stamp)


def _check(pad: Pad, setup: Setup, lines: list[Line], old: Line | None, line: Line) -> None:
    others = [other for other in lines if other is not line and not other.is_gap]
    rotation = Rotation(setup.players, setup.rules)
    for other in others:
        rotation.advance(other.turn(rotation), other.tally.contract)
    turn, contract = line.turn(rotation), line.tally.contract
    offered = list(rotation.remaining(turn))
    if old and not old.is_gap and old.turn(rotation).list_number == turn.list_number:
        offered.append(old.tally.contract)  # even if another deal has it too
    if contract and contract not in offered:
        raise _not_on_offer(setup, contract, offered)
    check_tally(setup, line.tally, turn.declarer, pad.players)


def _not_on_offer(setup: Setup, contract: str, offered: list[str]) -> TableeError:
    titles = [contract_title(name, setup.rules) for name in dict.fromkeys(offered) if name]
    return TableeError("not_on_offer", given=contract_title(contract, setup.rules), choices=titles)


def _remove(pad: Pad, edit: Edit) -> None:
    line = _named(pad, edit)
    if line is None:
        raise TableeError("missing_field", field="stamp" if edit.deal else "deal")
    lines, place = list(pad.lines), pad.lines.index(line)
    if line.is_gap or not line.tally.contract:
        del lines[place]
    else:
        lines[place] = Line(
            line.dealer, Tally(line.tally.contract), id=line.id, stamp=edit.id, is_gap=True
        )
    _rewrite(pad, edit, lines, "skip" if line.is_gap else "remove", line)


def _rewrite(pad: Pad, edit: Edit, lines: list[Line], did: Did, about: Line) -> None:
    holding = lines if any(line.id == about.id for line in lines) else pad.lines
    place = next(place for place, line in enumerate(holding) if line.id == about.id)
    number = 1 + sum(not line.is_gap for line in holding[:place])
    pad.make(structs.replace(_difference(pad.lines, lines), id=edit.id, did=did, number=number))


def _difference(old: list[Line], new: list[Line]) -> Change:
    """The smallest change from `old` to `new`: their common start and end are left out."""
    start = end = 0
    shared = min(len(old), len(new))
    while start < shared and old[start] == new[start]:
        start += 1
    while start + end < shared and old[-1 - end] == new[-1 - end]:
        end += 1
    return Change(start, len(old) - start - end, new[start : len(new) - end])


def _change(pad: Pad, edit: Edit) -> None:
    change = Change(0, 0, [], did="names")
    if edit.rules is not None:
        rules, lines = under_new_rules(pad, edit.rules, edit.id)
        if rules != pad.rules:
            change = structs.replace(_difference(pad.lines, lines), rules=rules, did="rules")
    if edit.players is not None:
        if len(edit.players) != len(pad.players):
            raise TableeError("name_count", count=len(pad.players))
        change.players = clean_names(edit.players, kept=pad.players)
    if change.rules is not None or change.players not in (None, pad.players):
        pad.make(structs.replace(change, id=edit.id))


def _stop_or_resume(pad: Pad, edit: Edit) -> None:
    stops = edit.action == "finish"
    if stops != pad.stopped:
        pad.make(Change(0, 0, [], stopped=stops, id=edit.id, did="finish" if stops else "resume"))


def _undo_or_redo(pad: Pad, edit: Edit) -> None:
    undoes = edit.action == "undo"
    steps = pad.undos if undoes else pad.redos
    if edit.stamp is not None and edit.stamp != (steps[-1].id if steps else None):
        raise TableeError("sheet_changed")
    if not steps:
        raise TableeError("nothing_to_undo" if undoes else "nothing_to_redo")
    if undoes:
        pad.undo()
    else:
        pad.redo()


_ACTIONS = {
    "enter": _enter,
    "remove": _remove,
    "change": _change,
    "finish": _stop_or_resume,
    "resume": _stop_or_resume,
    "undo": _undo_or_redo,
    "redo": _undo_or_redo,
}
