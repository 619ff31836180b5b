"""From a sheet's file to a pad: under which rules, and what its reader must be told."""

from collections import Counter
from dataclasses import dataclass
from typing import cast

from msgspec import structs

from tablee.errors import TableeError
from tablee.games import presets
from tablee.games.barbu.contracts import BUILT_IN, CLASSIC, SALAD
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.own import MAX_TITLE
from tablee.games.barbu.rotation import Rotation, has_chooser
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.setup import Setup
from tablee.language import LANGUAGES, number, speaking
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import printable
from tablee.language.player_names import clean_names, with_blanks_shown
from tablee.scorepad.files.cells import hint_of, is_figure
from tablee.scorepad.files.grid import tidy_cell
from tablee.scorepad.files.reading import SheetFile, WrittenDeal
from tablee.scorepad.files.sums import direction_of
from tablee.scorepad.pad import Line, Pad, scoresheet_of
from tablee.scorepad.tally import Tally, adds_up, check_tally

# These remarks only inform. Any other is a warning.
NOTES = {"highest_wins", "lowest_wins", "rules_from_file", "unknown_contracts", "unusual_prices"}
NOTES |= {"running_totals", "left_out", "totals_checked", "one_evening", "all_evenings"}
_FEW = 3  # rows that are each worth a warning of their own
# An earlier release may have accepted such counts, and they are not checked again.
_ONLY_UNLIKELY = ("impossible_counts", "king_is_a_heart", "too_few_tricks")


@dataclass
class Understood:
    rules: BarbuRules
    remarks: list[TableeError]


def understand(sheet: SheetFile, given: BarbuRules | None) -> Understood:
    """Given rules win; then those in the file; and with neither, the rows say which total wins."""
    rules = given or BarbuRules.from_options(sheet.details.rules if sheet.details else {})
    if sheet.problem:
        return Understood(rules, [])
    are_known = bool(given or sheet.details)
    remarks = sheet.remarks()
    loss, is_clear, against = _direction(sheet, rules)
    if not are_known or "winner" in sheet.asked.answers:
        is_sure = is_clear or len(set(sheet.totals())) < 2
        winner = sheet.asked.settle("winner", "highest" if loss < 0 else "lowest", is_sure)
        rules = rules.changed({"winner": winner})
        if is_clear and "winner" not in sheet.asked.answers:
            remarks.append(TableeError(f"{winner}_wins"))
    elif given is None:
        remarks.append(TableeError("rules_from_file"))
    elif is_clear and loss != loss_sign(rules):
        remarks.append(TableeError("highest_expected" if loss < 0 else "lowest_expected"))
    if sheet.details and given is None:
        rules = _with_its_contracts(sheet, rules)
    else:
        rules = _fitted(sheet, rules)
        setup = Barbu(len(sheet.players), rules).setup
        suspect = [deal for deal in against if not _adds_up(setup, deal)]
        remarks += [TableeError("other_direction", place=deal.place) for deal in suspect[:_FEW]]
    if not sheet.details and sheet.deals:
        looks_over = _looks_over(sheet, rules, are_known)
        sheet.asked.settle("over", "yes" if looks_over else "no", is_sure=looks_over)
        if sheet.asked.answers.get("over") == "no" and not given:
            rules = _with_deals_to_come(sheet, rules)

    if titles := _unknown_titles(sheet):
        remarks.append(TableeError("unknown_contracts", titles=titles))
    if loss * loss_sign(rules) > 0:  # otherwise no row adds up, for the one reason given above
        remarks += _wrong_sums(sheet, rules, are_known)
    return Understood(rules, remarks)


def _unknown_titles(sheet: SheetFile) -> list[str]:
    """The titles that name no known contract, and do more than number a deal."""
    titles = dict.fromkeys(
        deal.title for deal in sheet.deals if not (deal.contract or deal.details)
    )
    return [title for title in titles if not is_figure(title) and hint_of(title) != "contract"]


def _direction(sheet: SheetFile, rules: BarbuRules) -> tuple[int, bool, list[WrittenDeal]]:
    """The sign of a loss on this sheet; whether that is clear; and the penalties that disagree."""
    votes, penalties = Counter[int](), []
    for deal in sheet.deals:
        if not sum(deal.scores):
            continue
        direction = direction_of(deal.contract, deal.title, rules)
        sign = 1 if sum(deal.scores) > 0 else -1
        if direction > 0:  # A known penalty is the best evidence.
            votes[sign] += 4
            penalties.append((sign, deal))
        elif direction < 0:
            votes[-sign] += 1
        elif not deal.contract:  # An unknown title is most often a penalty's.
            votes[sign] += 1
    loss = -1 if votes[-1] > votes[1] else 1
    is_clear = votes[loss] >= max(1, 2 * votes[-loss])
    # Two rows against one decide only if the whole sheet's sum has their sign too.
    if votes.total() == 3 and votes[-loss]:
        is_clear = loss * sum(sheet.totals()) > 0
    return loss, is_clear, [deal for sign, deal in penalties if sign != loss and is_clear]


def _looks_over(sheet: SheetFile, rules: BarbuRules, are_known: bool) -> bool:
    """Each contract was played once, or once by each player, and none is known to be missing."""
    played = Counter(deal.contract or deal.title for deal in sheet.deals)
    if are_known:
        return Rotation(len(sheet.players), rules).deals_in_all <= len(sheet.deals)
    is_even = set(played.values()) in ({1}, {len(sheet.players)})
    usual = [set(cast(BarbuRules, one).contracts) for one in presets("barbu").values()]
    is_whole = (SALAD in played and len(played) >= len(CLASSIC)) or set(played) in usual
    return is_even and is_whole


def _with_deals_to_come(sheet: SheetFile, rules: BarbuRules) -> BarbuRules:
    """If every contract has been played and the game goes on, then each player has them all."""
    played = [deal.contract for deal in sheet.deals if deal.contract]
    is_by_all = len(set(played)) < len(played) or set(rules.contracts) <= set(played)
    return rules.changed({"order": "chosen-by-all"}) if is_by_all else rules


def _with_its_contracts(sheet: SheetFile, rules: BarbuRules) -> BarbuRules:
    played = {deal.contract for deal in sheet.deals if not _as_entered(deal, rules)}
    added = [name for name in (*BUILT_IN, *rules.own) if name in played]
    return rules.changed({"contracts": list(dict.fromkeys([*rules.contracts, *added]))})


def _fitted(sheet: SheetFile, rules: BarbuRules) -> BarbuRules:
    """The rules, with what the sheet plainly shows: contracts, choosers and their double points."""
    rules = _with_its_contracts(sheet, rules)
    if has_chooser(rules) or all(deal.chooser is None for deal in sheet.deals):
        return rules
    played = [deal.contract for deal in sheet.deals if deal.contract]
    rules = rules.changed(
        {"order": "chosen-by-all" if len(set(played)) < len(played) else "chosen"}
    )
    if rules.doubling != "none":
        return rules
    doubled = rules.changed({"chooser_doubles": True})
    return min(rules, doubled, key=lambda one: len(_not_adding_up(sheet, one)))


def _contract_of(deal: WrittenDeal, rules: BarbuRules) -> str:
    """A table's own title may be another contract's name, so what was entered comes first."""
    entered = _as_entered(deal, rules)
    return (entered.contract if entered else deal.contract) or ""


def _adds_up(setup: Setup, deal: WrittenDeal) -> bool:
    contract = setup.contracts.get(_contract_of(deal, setup.rules))
    return contract is not None and adds_up(setup, contract, deal.scores, deal.chooser)


def _not_adding_up(sheet: SheetFile, rules: BarbuRules) -> list[WrittenDeal]:
    setup = Barbu(len(sheet.players), rules).setup
    known = [deal for deal in sheet.deals if deal.contract and not _is_plain_by_choice(deal)]
    return [deal for deal in known if not _adds_up(setup, deal)]


def _is_plain_by_choice(deal: WrittenDeal) -> bool:
    return bool(deal.details and deal.details.tally.points == list(deal.scores))


def _wrong_sums(sheet: SheetFile, rules: BarbuRules, are_known: bool) -> list[TableeError]:
    wrong, setup = _not_adding_up(sheet, rules), Barbu(len(sheet.players), rules).setup
    if 2 * len(wrong) > len(sheet.deals) and (len(wrong) > _FEW or not are_known):
        return [TableeError("other_prices" if are_known else "unusual_prices")]
    return [
        TableeError(
            "impossible_sum",
            place=deal.place,
            contract=contract_title(contract, rules),
            sum=number(sum(deal.scores)),
            total=number(setup.contract(contract).total),
        )
        for deal in wrong
        if (contract := _contract_of(deal, rules))
    ]


def pad_from(sheet: SheetFile, rules: BarbuRules, token_digest: str) -> Pad:
    names = clean_names(map(with_blanks_shown, sheet.players))
    setup = Barbu(len(names), rules).setup
    lines, rotation = [], Rotation(len(names), rules)
    for deal in sheet.deals:
        declarer = deal.details.declarer if deal.chooser is None and deal.details else deal.chooser
        turn = rotation.turn if declarer is None else rotation.turn_of(declarer)
        lines.append(_line(deal, turn.dealer, setup, names))
        rotation.advance(turn, lines[-1].tally.contract)
    for gap in reversed(sheet.details.gaps[: len(lines) + 1] if sheet.details else []):
        dealer = rotation.turn_of(gap.declarer).dealer
        lines.insert(gap.index, Line(dealer, Tally(gap.contract[:MAX_TITLE]), is_gap=True))
    is_over = sheet.asked.answers.get("over") == "yes" and bool(rotation.remaining())
    stopped = sheet.details.stopped if sheet.details else is_over
    return Pad(names, rules.to_options(), token_digest, lines, stopped)


def _line(deal: WrittenDeal, dealer: int, setup: Setup, names: list[str]) -> Line:
    """What a row shows is what counts. Its details are kept if they still give those points."""
    title = "" if deal.contract else deal.title[:MAX_TITLE]
    plain = Tally(deal.contract or "", points=list(deal.scores), title=title)
    entered = _as_entered(deal, setup.rules)
    if entered is None:
        return Line(dealer, plain)
    plain = structs.replace(plain, contract=entered.contract, title=entered.title)
    for tally in (entered, structs.replace(plain, doubles=entered.doubles)):
        line = Line(dealer, tally)
        if _is_sound(line, setup, names) and scoresheet_of(setup, [line]).totals == deal.scores:
            return line
    return Line(dealer, structs.replace(plain, title=plain.title[:MAX_TITLE]))


def _as_entered(deal: WrittenDeal, rules: BarbuRules) -> Tally | None:
    """Its details, unless its title has since been changed in a spreadsheet."""
    tally = deal.details.tally if deal.details else None
    if tally is None or (tally.contract and tally.contract not in rules.contracts):
        return None
    titles = []
    for language in LANGUAGES:
        with speaking(language):
            titles.append(contract_title(tally.contract, rules) if tally.contract else tally.title)
    is_same = tally.contract == deal.contract or _as_read(deal.title) in map(_as_read, titles)
    return tally if is_same else None


def _as_read(title: str) -> str:
    return tidy_cell(printable(title.strip()))


def _is_sound(line: Line, setup: Setup, names: list[str]) -> bool:
    declarer = line.turn(Rotation(setup.players, setup.rules)).declarer
    try:
        check_tally(setup, line.tally, declarer, names)
    except TableeError as error:
        return error.code in _ONLY_UNLIKELY
    return True
