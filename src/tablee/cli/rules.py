"""`tablee rules`: a game as it is set up, with its options and presets."""

from argparse import ArgumentParser, Namespace

from tablee.cli.files import check_apart
from tablee.cli.output import print_json
from tablee.cli.setup import add_setup_arguments, game_from
from tablee.games import GAMES
from tablee.language import _
from tablee.records.rules_file import save_rules


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar=_("GAME"), nargs="?", help=", ".join(GAMES))
    add_setup_arguments(parser)
    parser.add_argument("--save", metavar=_("FILE"), help=_("write these rules to a rules file"))
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.cli.terminal import rule_pages
    from tablee.cli.terminal.screen import Screen
    from tablee.service.catalogue import describe_game, describe_table

    if not args.game:
        if args.rules or args.rule or args.players or args.save:
            args.parser.error(_("name the game: {games}", games=", ".join(GAMES)))
        games = [describe_game(name) for name in GAMES]
        if args.json:
            print_json({"games": games})
        else:
            rule_pages.show_games(Screen(), games)
        return 0

    game = game_from(args, args.game)
    if args.save:
        check_apart([args.save], keeping=[args.rules])
        save_rules(args.save, game.rules)
    if args.json:
        print_json({"game": describe_game(game.name), "table": describe_table(game)})
    elif args.save:
        Screen().say(_("The rules are saved in {path}.", path=args.save))
    else:
        rule_pages.show_game(Screen(), describe_game(game.name), describe_table(game))
    return 0
