"""A preset's name stands for its options, in each request that takes rules."""

from tablee import read_rules

CLUB = read_rules("club", "barbu").to_options()
CHOSEN = read_rules("chosen", "barbu").to_options()


def test_a_table_is_opened_and_changed_by_name(client):
    table = client.open("barbu", 4, "Ana", rules="club")
    assert table.state()["rules"] == CLUB
    table.host("PATCH", "/settings", {"rules": "Chosen"})
    assert table.state()["rules"] == CHOSEN


def test_a_sheet_is_opened_and_changed_by_name(client):
    sheet = client.call("POST", "/api/sheets", {"players": [*"ABCD"], "rules": "club"})
    path = f"/api/sheets/{sheet['id']}"
    before = client.call("GET", path)
    edit = {"id": "one", "revision": before["revision"], "action": "change", "rules": "chosen"}
    after = client.call("POST", f"{path}/edits", edit, sheet["token"])
    assert (before["rules"], after["rules"]) == (CLUB, CHOSEN)


def test_a_file_is_imported_under_a_name_and_a_misspelt_one_is_refused(client):
    file = "Contract,Ana,Bo,Cy,Di\nQueens,20,20,40,0\n"
    sheet = client.http.post("/api/sheets/import?rules=chosen", content=file).json()
    assert client.call("GET", f"/api/sheets/{sheet['id']}")["rules"] == CHOSEN
    refusal = client.http.post("/api/sheets/import?rules=chosn", content=file).json()
    assert (refusal["error"], "chosen" in refusal["message"]) == ("bad_value", True)


def test_a_group_stores_the_options_of_the_name(client):
    group = client.call("POST", "/api/groups", {"name": "Thursdays"})
    path, setups = f"/api/groups/{group['id']}", {"barbu": {"seats": 4, "rules": "club"}}
    client.call("PATCH", path, {"setups": setups}, group["token"])
    assert client.call("GET", path, token=group["token"])["setups"]["barbu"]["rules"] == CLUB


def test_the_board_takes_a_name(client):
    position = {"players": [*"NESW"], "later_deal": {}, "hands": [[]] * 4, "moves": []}
    by_name, by_options = (
        client.call("POST", "/api/board/course", position | {"rules": rules})
        for rules in ("club", CLUB)
    )
    assert by_name == by_options
    assert by_name["has_chooser"]
