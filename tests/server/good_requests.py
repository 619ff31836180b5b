"""For each route, a request that it accepts, and the table or the sheet that this needs."""

import base64
from functools import partial
from typing import Any, NamedTuple

from tablee.cards import deck
from tablee.tables.tokens import new_id
from tests.compatibility.test_first_release import RELEASE
from tests.groups.club import Night
from tests.junk import CLUB, CLUB_RECORD, first_move
from tests.server.talk import due, play_to_the_end
from tests.serving import OWNER, until
from tests.training.pins import A_CODE, A_DAY

RULES = CLUB.to_options()
ONE_DEAL = {"contracts": ["barbu"], "deck": 24}


class Good(NamedTuple):
    body: Any = None
    ids: dict = {}  # noqa: RUF012 (it is never changed)
    token: str | None = None


def at(table, body=None, token=None, **ids):
    return Good(body, {"table_id": table.id} | ids, token or table.host_token)


def lobby(client):
    return client.open("barbu", 4, "Ana", bots={"1": "casual"}, wait_for_host=True)


def playing(client):
    return client.open("barbu", 4, *"ABCD", rules=RULES, hints=True)


def paused(client):
    table = playing(client)
    table.host("POST", "/pause")
    return table


def ended(client):
    table = client.open("barbu", 3, *"ABC", rules=ONE_DEAL)
    play_to_the_end(table)
    return table


def a_move(client):
    state, move = due(table := playing(client), table.state())
    return at(table, {"version": state["version"], "move": move}, table.tokens[move["seat"]])


def a_hint(client):
    return a_move(client)._replace(body=None)


def a_takeback(client):
    rules = {"contracts": ["tricks"], "deck": 24}
    table = client.open("barbu", 3, "Ana", bots=dict.fromkeys("12", "casual"), rules=rules)
    table.move(until(lambda: table.state(0)["legal"])[0])
    return at(table, token=table.tokens[0])


def a_new_face(client):
    table = lobby(client)
    return at(table, {"face": "Pallas"}, table.tokens[0], seat=0)


def a_new_name(client):
    table = lobby(client)
    return at(table, {"name": "Zoé"}, table.tokens[0], seat=0)


def on_sheet(client, edit=None):
    opened = client.call("POST", "/api/sheets", {"players": [*"ABCD"], "rules": RULES})
    first = {"id": "a", "revision": 0, "action": "enter", "tally": _TRUMPS}
    client.call("POST", f"/api/sheets/{opened['id']}/edits", first, opened["token"])
    body = edit and {"id": "b", "revision": 1} | edit
    return Good(body, {"sheet_id": opened["id"]}, opened["token"])


def a_copy(client):
    sheet = on_sheet(client)
    _revision, content = client.call("GET", f"/api/sheets/{sheet.ids['sheet_id']}/copy")
    return Good({"content": content}, {"sheet_id": new_id()}, sheet.token)


def a_parcel(client):
    return Good(ids={"parcel_id": client.call("POST", "/api/parcels", {})["id"]})


def in_group(client, body=None, by=None):
    """It has a result, and an evening with a table that is still to be played."""
    night = Night(client, 6, members=7)
    club, (played, under_way) = night.club, night.tables()
    night.sheet(played).write([1, 2, 3])
    night.sheet(played).edit(action="finish")
    club.ids |= {"played": played, "under way": under_way}
    ids = {"group_id": club.id, "member_id": club.ids["P6"], "evening_id": night.id}
    body = body(club.ids) if callable(body) else body
    return Good(
        body, ids | {"game_id": played, "sheet_id": played, "start": 0}, by or club.tokens[None]
    )


def a_new_device(client):
    good = in_group(client, {"key": "k" * 20})
    link = client.call("POST", f"{_MEMBER}/link".format(**good.ids), token=good.token)
    return good._replace(token=link["token"])


def a_groups_file(client):
    good = in_group(client)
    file = client.call("GET", f"{_GROUP}/file".format(**good.ids), token=good.token)
    return Good(base64.b64decode(file["content"]))


def a_game_in(client, kind):
    def body(ids):
        members = {"members": [ids["P0"], None, ids["P1"]]}
        if kind == "sheet":
            return members | {"players": [*"ABC"]}
        return members | {"game": "barbu", "seats": 3, "one_device": True}

    good = in_group(client, body)
    return good._replace(body=good.body | {"group": good.ids["group_id"]})


_TRUMPS = {"contract": "trumps", "counts": {"most_tricks": [3, 2, 1, 0]}, "doubles": [[1, 0]]}
_DOMINO = {"contract": "domino", "order": [2, 0, 1, 3], "doubles": [[1, 0], [0, 1]]}
_FIRST_DEAL = {"deal": "a@0", "stamp": "a"}
_EDITS = [
    {"action": "enter", "tally": _DOMINO, "declarer": 0},
    {"action": "enter", **_FIRST_DEAL, "tally": _TRUMPS},
    {"action": "enter", "tally": {"contract": "", "title": "Bonus", "points": [1, 0, 0, -1.5]}},
]
_OTHER_EDITS = [
    {"action": "remove", **_FIRST_DEAL},
    {"action": "change", "players": [*"WXYZ"], "rules": RULES | {"owed_doubles": 1}},
    {"action": "undo"},
    {"action": "finish"},
]
_FORM_CHANGES = [
    {"action": "resize", "value": 5},
    {"action": "set", "option": "deck", "value": 32},
    {"action": "start", "rules": {"order": "chosen"}, "seats": 3, "keep_changes": True},
    {"action": "add", "contract": "salad"},
    {"action": "invent", "title": "Valets", "thing": "J"},
    {"action": "remove", "contract": "hearts"},
    {"action": "reorder", "contract": "domino", "value": 0},
    {"action": "name", "contract": "hearts", "thing": "QS", "value": True},
    {"action": "price", "contract": "domino", "thing": "1", "value": 60, "loss": -1},
    {"action": "retitle", "contract": "hearts", "value": "Cœurs"},
    {"action": "trumps", "contract": "hearts", "value": "S"},
    {"action": "sweep", "contract": "hearts", "value": True},
    {"action": "reward", "contract": "hearts", "value": 70, "loss": -1},
    {"action": "shed", "contract": "hearts", "value": True},
    {"action": "include", "contract": "hearts", "value": False},
    {"action": "divide", "value": 2},
]
_FORM = {"game": "barbu", "draft": {"seats": 4, "rules": RULES, "spare_places": [[30, 10, 0]]}}
_SAMPLE = {"game": "bataille", "games": 3, "seed": 1}
_RUN = _SAMPLE | {"seats": 2, "rules": {"deck": 32, "max_rounds": 50}}
_DEAL = {"record": CLUB_RECORD, "deal": 0, "seat": 1}
_INDEX, _CHOICE = first_move("play")
_PLACE = {"record": CLUB_RECORD, "index": _INDEX, "seat": _CHOICE["seat"]}
_POSITION = {
    "players": [*"ABC"],
    "rules": {"contracts": ["barbu", "queens"], "deck": 24},
    "later_deal": {"declarer": 1, "contracts": ["queens"], "owed": [0, 0, 0]},
    "hands": [deck(24)[seat::3] for seat in range(3)],
    "moves": [{"type": "play", "seat": 1, "card": "9D"}],
    "goes_on": False,
}
_SHEET_FILE = (RELEASE / "sheet.csv").read_bytes()
_TABLE, _SHEET = "/api/tables/{table_id}", "/api/sheets/{sheet_id}"
_GROUP = "/api/groups/{group_id}"
_MEMBER, _EVENING = _GROUP + "/members/{member_id}", _GROUP + "/evenings/{evening_id}"

# With the organiser's token. A function is given the ids of the members and the games.
_IN_GROUP = {
    f"GET {_GROUP}": None,
    f"PATCH {_GROUP}": {"name": "Club", "is_yearly": False, "setups": {"barbu": _FORM["draft"]}},
    f"POST {_GROUP}/members": {"name": "Zoé", "face": "Pallas", "key": "k" * 20, "no_phone": True},
    f"PATCH {_MEMBER}": {"name": "Zoé", "face": "Pallas", "is_organiser": True},
    f"DELETE {_MEMBER}": None,
    f"POST {_MEMBER}/merge": lambda ids: {"into": ids["P0"]},
    f"POST {_MEMBER}/link": None,
    f"POST {_GROUP}/link": None,
    f"POST {_GROUP}/games": lambda ids: {
        "kind": "sheet",
        "id": ids["played"],
        "members": [ids["P6"], None, None],
        "day": "2020-02-29",
    },
    f"DELETE {_GROUP}/games/{{game_id}}": None,
    f"GET {_GROUP}/results": None,
    f"PATCH {_GROUP}/results/{{game_id}}": {"is_struck": True},
    f"GET {_GROUP}/invitation": None,
    f"GET {_GROUP}/rules": None,
    f"GET {_GROUP}/figures": None,
    f"POST {_GROUP}/seasons": None,
    f"DELETE {_GROUP}/seasons/{{start}}": None,
    f"POST {_GROUP}/evenings": lambda ids: {"present": [*ids.values()][:7], "kind": "table"},
    "GET /api/evenings/{evening_id}": None,
    f"POST {_EVENING}/attendance": lambda ids: {"member": ids["P6"], "is_present": True},
    f"POST {_EVENING}/draws": {"draws": 1, "new_round": True},
    f"GET {_GROUP}/workbook": None,
    f"GET {_GROUP}/file": None,
}

# These need nothing on the server. Bytes are a file.
_BODIES = {
    "GET /api/health": [None],
    "GET /api/games": [None],
    "GET /api/address": [None],
    "GET /api/notices": [None],
    "POST /api/passes": [{"group": "g" * 16}],
    "POST /api/parcels": [b"{}"],
    "POST /api/rules": [{"game": "barbu", "seats": 4, "rules": RULES}],
    "POST /api/rules/form": [_FORM | {"changes": [change]} for change in _FORM_CHANGES],
    "POST /api/rules/file": [(RELEASE / "rules.toml").read_bytes()],
    "POST /api/links": [{"path": "/t/a#seat=b"}],
    "POST /api/tables": [
        {"game": "barbu", "seats": 4, "rules": RULES, "bots": {"1": "casual"}, "pace_ms": 500},
        {"game": "barbu", "seats": 3, "slow": True, "wait_days": 2},
        {"game": "egyptienne", "seats": 2, "rules": {"slaps": ["pair"]}, "handicap": [30, 22]},
    ],
    "POST /api/sheets": [{"players": [*"ABCD"], "rules": RULES}],
    "POST /api/groups": [{"name": "Club", "founder": {"name": "Zoé"}, "utc_offset": 60}],
    "POST /api/sheets/import": [_SHEET_FILE],
    "POST /api/sheets/import/preview": [_SHEET_FILE],
    "POST /api/records": [(RELEASE / "barbu.json").read_bytes()],
    "POST /api/board/course": [_POSITION, _POSITION | {"hands": [_POSITION["hands"][0], [], []]}],
    "POST /api/board/hands": [
        {"position": _POSITION | {"hands": [[]] * 3}, "seat": 1, "text": "AK.Q.J.T9"}
    ],
    "POST /api/board/hint": [_POSITION],
    "POST /api/board/verdict": [_POSITION],
    "POST /api/board/open": [_POSITION],
    "POST /api/board/line": [{"position": _POSITION, "seats": [2]}],
    "POST /api/reviews": [_DEAL],
    "POST /api/retries": [{"record": CLUB_RECORD, "moves": 1, "seat": 1, "bot": "casual"}],
    "POST /api/training/offers": [{"date": A_DAY["date"]}, {"code": A_CODE}],
    "POST /api/training/deals": [{"date": A_DAY["date"], "name": "Zoé"}],
    "POST /api/training/guided": [{"name": "Zoé"}],
    "POST /api/training/codes": [_DEAL | {"rivals": "casual"}],
    "POST /api/training/scores": [_DEAL | {"rivals": "casual", "bot": "casual"}],
    "POST /api/training/choices": [_PLACE],
    "POST /api/training/puzzles": [_PLACE],
    "GET /api/training/lessons": [None],
    "POST /api/lab/statistics": [_RUN],
    "POST /api/lab/report": [_SAMPLE | {"variants": [{}, {"seats": 2, "rules": {"deck": 32}}]}],
    "POST /api/lab/csv": [_RUN | {"spreadsheet": True}],
    "POST /api/lab/longest": [_RUN],
}
_SETTINGS = {"seats": 4, "rules": RULES, "order": [1, 0, 2, 3], "pace_ms": 500, "hints": True}
_MAKERS = {
    f"GET {_TABLE}": lambda c: at(playing(c)),
    f"POST {_TABLE}/seats": lambda c: at(lobby(c), {"name": "Zoé", "key": "k" * 20}),
    f"POST {_TABLE}/check": lambda c: at(table := lobby(c), {"tokens": [table.host_token, "x"]}),
    f"POST {_TABLE}/moves": a_move,
    f"POST {_TABLE}/hint": a_hint,
    f"GET {_TABLE}/position": a_hint,
    f"POST {_TABLE}/takeback": a_takeback,
    f"GET {_TABLE}/record": lambda c: at(playing(c)),
    f"GET {_TABLE}/deals/{{deal}}": lambda c: at(ended(c), deal=0),
    f"GET {_TABLE}/recap": a_hint,
    f"PUT {_TABLE}/notices": lambda c: a_move(c)._replace(body={"endpoint": "https://a.invalid/"}),
    f"GET {_TABLE}/contracts": lambda c: at(playing(c)),
    f"POST {_TABLE}/rematch": lambda c: at(ended(c), {"wait_for_host": True}),
    f"PATCH {_TABLE}/settings": lambda c: at(lobby(c), _SETTINGS),
    f"POST {_TABLE}/start": lambda c: at(lobby(c), {"bot": "casual"}),
    f"POST {_TABLE}/pause": lambda c: at(playing(c)),
    f"POST {_TABLE}/resume": lambda c: at(paused(c)),
    f"POST {_TABLE}/close": lambda c: at(playing(c)),
    f"POST {_TABLE}/reopen": lambda c: at(playing(c)),
    f"PUT {_TABLE}/seats/{{seat}}/bot": lambda c: at(lobby(c), {"bot": "casual"}, seat=2),
    f"DELETE {_TABLE}/seats/{{seat}}/bot": lambda c: at(lobby(c), seat=1),
    f"DELETE {_TABLE}/seats/{{seat}}": lambda c: at(lobby(c), seat=0),
    f"PUT {_TABLE}/seats/{{seat}}/name": a_new_name,
    f"PUT {_TABLE}/seats/{{seat}}/face": a_new_face,
    f"POST {_TABLE}/seats/{{seat}}/token": lambda c: at(playing(c), seat=1),
    f"GET {_SHEET}": on_sheet,
    f"GET {_SHEET}/csv": on_sheet,
    f"POST {_SHEET}/rematch": on_sheet,
    f"POST {_SHEET}/token": in_group,
    f"POST {_GROUP}/devices": a_new_device,
    "POST /api/groups/import": a_groups_file,
    f"POST /api/owner{_MEMBER.removeprefix('/api')}/link": lambda c: in_group(c, by=OWNER),
    f"GET {_SHEET}/copy": on_sheet,
    f"POST {_SHEET}/copy": a_copy,
    "GET /api/parcels/{parcel_id}": a_parcel,
    "GET /api/owner/games": lambda _: Good(token=OWNER),
    "POST /api/owner/tables/{table_id}/seats/{seat}/token": lambda c: at(
        playing(c), None, OWNER, seat=1
    ),
    "POST /api/owner/sheets/{sheet_id}/token": lambda c: on_sheet(c)._replace(token=OWNER),
}

# By route, functions from a client to a `Good`
GOOD = {
    **{route: [lambda _, b=body: Good(b) for body in bodies] for route, bodies in _BODIES.items()},
    **{route: [make] for route, make in _MAKERS.items()},
    **{route: [partial(in_group, body=body)] for route, body in _IN_GROUP.items()},
    f"POST {_SHEET}/edits": [lambda c, e=edit: on_sheet(c, e) for edit in _EDITS + _OTHER_EDITS],
    f"POST {_SHEET}/previews": [lambda c, e=edit: on_sheet(c, e) for edit in _EDITS],
}
for _kind in "table", "sheet":
    GOOD[f"POST /api/{_kind}s"].append(partial(a_game_in, kind=_kind))
