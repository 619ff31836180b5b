"""`tablee score`: total a Barbu score sheet."""

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from tablee.cli.output import print_json
from tablee.cli.parser import whole_number
from tablee.cli.setup import add_rules_arguments, rules_from
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.scoring import best_seats
from tablee.language import _, number
from tablee.language.events import describe_ending
from tablee.language.names import listed, printable
from tablee.language.scorepad import question_in_words

if TYPE_CHECKING:
    from tablee.scorepad.files.questions import Question

_MARK_FLAGS = {"player": "--player", "deal": "--deal", "total": "--total", "out": "--leave-out"}
_ANSWER_FLAGS = {key: f"--{key}" for key in ("evening", "running", "winner", "over")}
_ANSWER_FLAGS["players"] = "--players-in"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=_("FILE"), help=_("a CSV or .xlsx file"))
    add_rules_arguments(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))

    answers = parser.add_argument_group(_("if the file can be read in several ways"))
    answers.add_argument(
        "--evening",
        metavar="N",
        type=lambda text: text if text == "all" else str(whole_number(1, 9999)(text)),
        help=_("which evening or worksheet to read, from 1; or all, to add them up"),
    )
    for key, choices, words in (
        ("players", ("columns", "rows"), _("whether each player has a column or a row")),
        ("running", ("yes", "no"), _("whether the figures are running totals")),
        ("winner", ("lowest", "highest"), _("which total wins")),
        ("over", ("yes", "no"), _("with no, the game is not over, and nobody has won")),
    ):
        answers.add_argument(_ANSWER_FLAGS[key], dest=key, choices=choices, help=words)
    for mark, words in (
        ("player", _("count this column, by its letter, or this row, by its number, as a player")),
        ("deal", _("count it as a deal")),
        ("total", _("check it as a total")),
        ("out", _("leave it out. These four are repeatable")),
    ):
        answers.add_argument(
            _MARK_FLAGS[mark], dest=mark, metavar=_("LINE"), action="append", default=[], help=words
        )


def run(args: Namespace) -> int:
    from tablee.scorepad.files.importing import NOTES, understand
    from tablee.scorepad.files.reading import read_sheet

    given = rules_from(args, "barbu") if args.rules or args.rule else None
    answers = {key: answer for key in _ANSWER_FLAGS if (answer := getattr(args, key))}
    answers |= {line.upper(): mark for mark in _MARK_FLAGS for line in getattr(args, mark)}
    sheet = read_sheet(args.file, given, answers)
    if sheet.details and args.rule and not args.rules:  # these change the file's own rules
        given = BarbuRules.from_options(sheet.details.rules).changed(*args.rule)
    found = understand(sheet, given)
    sheet.require_sure(_doubt_with_flags)
    for remark in found.remarks:
        if remark.code not in NOTES:
            print(_("Warning: {text}", text=remark), file=sys.stderr)
        else:
            print(remark, file=sys.stderr if args.json else sys.stdout)

    totals = sheet.totals()
    ahead = best_seats(totals, found.rules) if sheet.deals else []
    if args.json:
        winners = [] if args.over == "no" else ahead
        print_json({"players": sheet.players, "scores": totals, "winners": winners})
        return 0
    names, loss = [printable(name) for name in sheet.players], loss_sign(found.rules)
    for total, name in sorted(zip(totals, names, strict=True), key=lambda pair: pair[0] * loss):
        print(f"{number(total):>7}  {name}")
    if ahead and args.over == "no":
        print(_("In the lead: {names}", names=listed(names[seat] for seat in ahead)))
    elif ahead:
        print(describe_ending("won", [names[seat] for seat in ahead]))
    return 0


def _doubt_with_flags(question: "Question") -> str:
    text, choices = question_in_words(question.key, question.kind, question.titles)
    if flag := _ANSWER_FLAGS.get(question.key):
        flags = [f"{flag} {answer} ({words})" for answer, words in choices.items()]
    else:
        flags = [f"{_MARK_FLAGS[answer]} {question.key}" for answer in choices]
    return _("{question} Answer with {choices}.", question=text, choices=_(" or ").join(flags))
