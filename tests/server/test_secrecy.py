"""Every byte that a seat or an onlooker is sent, against what the moves have turned face up."""

import base64
import gzip
import json
import re
from contextlib import ExitStack

import msgspec
import pytest

from tablee import Bataille, BatailleRules, Deal, Egyptienne, Flip, Play, Shuffle, Slap
from tablee.cards import deck
from tablee.games import new_game
from tablee.language.names import card_label, card_name
from tablee.service.routes import ROUTES
from tablee.tables.tokens import digest
from tests.groups.club import Night
from tests.helpers import play_out
from tests.length import SMALL_DECK
from tests.server.talk import due, listening, seeded
from tests.serving import Table
from tests.tables.rig import stacked

# A card as records write it, or as a sentence does
SPELLINGS = {spelt: c for c in deck() for spelt in (c, card_label(c), card_name(c))}
CARD = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, SPELLINGS))})(?![\w-])")

CLUB = {"doubling": "club", "owed_doubles": 1, "domino_start": "named", "winner": "highest"}


def script(name, contract, house):
    """A game to play again at a table. It stops short of its end, and of any shuffle."""
    if name == "barbu":
        rules = {"contracts": [contract], "order": "chosen", "deck": SMALL_DECK} | house
        game = play_out(new_game(name, 4, rules))
        return game.rewound(len(game.moves) - 1)
    for seed in range(1000):
        if name == "bataille":
            game = play_out(Bataille(2, BatailleRules(battle="three-down")), seed, 50)
            if len(face_up(game)) <= 49 - 12:  # two battles
                return game
        else:
            game = play_out(Egyptienne(3), seed, 35)
            if sum(isinstance(move, Slap) for move in game.moves) >= 4:
                return game
    raise AssertionError


def face_up(game):
    """Read from the top of the packs before each flip, not from the views or events under test."""
    replay, seen = game.rewound(0), set()
    for move in game.moves:
        if isinstance(move, Play):
            seen.add(move.card)
        elif isinstance(move, Flip) and isinstance(replay, Egyptienne):
            seen.add(replay._packs[move.seat][0])
        elif isinstance(move, Flip) and not replay._contest.face_down:
            seen.add(replay._held.packs[move.seat][0])
        replay.apply(move)
    return seen


def cards_in(text):
    return {SPELLINGS[spelt] for spelt in CARD.findall(text)}


@pytest.mark.parametrize(
    ("name", "contract", "house", "spoken"),
    [
        ("barbu", "tricks", {}, set()),
        ("barbu", "domino", {}, set()),
        ("barbu", "trumps", CLUB, {"trump", "double"}),
        ("barbu", "domino", CLUB, {"open", "double"}),
        ("barbu", "tricks", CLUB, {"double", "pass"}),
        ("bataille", None, {}, set()),
        ("egyptienne", None, {}, set()),
    ],
)
def test_nobody_is_sent_a_hidden_card(server, client, name, contract, house, spoken):
    game = script(name, contract, house)
    assert spoken <= {move.type for move in game.moves}
    deal, rules = game.moves[0], game.rules.to_options()
    table = seeded(server, client, name, [deal], seats=game.players, **rules)
    tokens = table.tokens | {None: None, "host": table.host_token}
    hands = {n: set(hand) for n, hand in enumerate(deal.hands) if name == "barbu"}
    received = dict.fromkeys(tokens, "")

    def ask(who, method, path, body=None):
        answer = table.request(method, path, body, tokens[who])
        received[who] += f" {answer.headers.raw} {answer.text} "
        return answer

    with ExitStack() as stack:
        sockets = {
            who: stack.enter_context(listening(table, token=token, lang="en"))
            for who, token in tokens.items()
        }
        for version in range(1, len(game.moves) + 1):
            shown = face_up(game.rewound(version))
            for who, socket in sockets.items():
                socket.next("state", version=version)
                ask(who, "GET", "")
                ask(who, "GET", "/record")
                ask(who, "GET", "/contracts")
                assert ask(who, "GET", "/deals/0").is_client_error
                refused = {"version": version, "move": {"type": "choose", "contract": "none"}}
                assert ask(who, "POST", "/moves", refused).is_client_error
                if house and who in hands:
                    own = {
                        "version": version,
                        "move": {"type": "double", "seat": who, "other": who},
                    }
                    assert ask(who, "POST", "/moves", own).is_client_error
                text = received[who] + " ".join(socket.heard)
                assert cards_in(text) - shown - hands.get(who, set()) == set(), (who, version)
                assert cards_in(text) >= hands.get(who, set()) - shown
                received[who], socket.heard = "", []
            for move in game.moves[version : version + 1]:
                sent = msgspec.to_builtins(move) | (
                    {"reaction_ms": 300} if move.type == "slap" else {}
                )
                ask(
                    move.seat, "POST", "/moves", {"version": version, "move": sent}
                ).raise_for_status()
    assert shown < set(game.cards)


@pytest.mark.parametrize(("name", "chance"), [("barbu", Deal), ("bataille", Shuffle)])
def test_a_later_deal_or_a_shuffle_is_not_sent_with_the_move_that_causes_it(
    server, client, name, chance
):
    game = play_out(new_game(name), moves=100)
    version = next(n for n, move in enumerate(game.moves) if n and isinstance(move, chance)) - 1
    table = seeded(server, client, name, game.moves[:version], seats=game.players)
    last_laid = face_up(game.rewound(version + 1)) - face_up(
        game.rewound(version + 1 - game.players)
    )
    move = game.moves[version]
    with ExitStack() as stack:
        sockets = {
            n: stack.enter_context(listening(table, n, lang="en")) for n in [*table.tokens, None]
        }
        for socket in sockets.values():
            socket.next("state")
            socket.heard.clear()
        answer = table.send(msgspec.to_builtins(move))
        for seat, socket in sockets.items():
            state = socket.next("state")
            hand = set(state["view"].get("hand", ()))
            assert state["version"] > version + 1
            assert len(hand) == (13 if name == "barbu" and seat is not None else 0)
            text = " ".join(socket.heard) + (answer.text if seat == move.seat else "")
            assert cards_in(text) - hand <= last_laid


def test_a_deal_that_is_not_played_keeps_its_cards_and_the_next_deals_out_of_its_report(
    server, client
):
    rules = {"contracts": ["queens", "hearts"], "doubling": "club", "undoubled": "shared"}
    table = seeded(server, client, "barbu", [stacked("", "", "", "")], seats=4, **rules)
    with listening(table, lang="en") as onlooker:
        onlooker.next("state")
        for seat in 1, 2, 3:
            table.move({"type": "pass", "seat": seat})
        onlooker.next("state", version=5)
        report = table.request("GET", "/deals/0").raise_for_status()
        assert cards_in(report.text + " ".join(onlooker.heard)) == set()


def test_a_group_gives_away_no_card_and_no_key(client):
    """Every route that reads, with every token that is not the seat's own, at every move."""
    night = Night(client, 6, "table", {"contracts": ["tricks"], "deck": 24}, members=7)
    club, (table_id, names) = night.club, next(iter(night.tables().items()))
    seated = {seat: club.tokens[name] for seat, name in enumerate(names)}
    table, sheet = (
        Table(client, table_id, None, seated),
        club.sheet({"P0": 1, "P1": 2, "Zoé": 3}, by="P0"),
    )
    club.call("POST", "/link")
    members = {
        "organiser": club.tokens[None],
        "bystander": club.tokens["P6"],
        "new phone, not yet seated": club.new_phone(names[0], by=names[0]),
    }
    outsiders = {
        "nobody": None,
        "the group's link": (link_key := club.call("GET")["link_key"]),
        "a member's link": club.call("POST", f"{club.member(names[1])}/link")["token"],
        "a sheet's writer": client.call("POST", f"{sheet.path}/token", token=club.tokens["P0"])[
            "token"
        ],
    }
    tokens = [*club.tokens.values(), *members.values(), outsiders["a member's link"]]
    ids = {"group_id": club.id, "evening_id": night.id, "table_id": table.id, "sheet_id": sheet.id}
    reading = [one.path for one in ROUTES if one.method == "GET" and "workbook" not in one.path]
    paths = [p.format(**ids, deal=0) for p in reading if any(name in p for name in ids)]
    assert len(paths) == 16

    shown = set()
    for _move in range(5):
        for who, token in (members | outsiders).items():
            answers = [client.request("GET", f"/api{path}", token=token) for path in paths]
            answers.append(table.request("POST", "/check", {"tokens": [token or ""]}))
            assert {one.status_code for one in answers} <= {200, 400, 401, 403}
            with listening(table, token=token) as socket:
                socket.next("state", "error")
            text = " ".join([*map(_unpacked, answers), *socket.heard])
            assert cards_in(text) <= shown, who
            secrets = [*tokens, *map(digest, tokens)]
            secrets += [club.id, link_key] if who in outsiders else []
            assert [one for one in secrets if one in text] == [], who
        own, move = due(table, table.state())
        table.move(move, own["version"])
        shown.add(move["card"])
    assert cards_in(json.dumps(table.state(0))) - shown


def _unpacked(answer):
    if answer.is_success and answer.url.path.endswith("/file"):
        return gzip.decompress(base64.b64decode(answer.json()["content"])).decode()
    return answer.text


def test_the_search_finds_a_card_however_it_is_written():
    for text in (json.dumps(["KH"]), f"A plays {card_name('KH')}.", f"{card_label('KH')},"):
        assert cards_in(text) == {"KH"}
