"""A Barbu table's finished deals in words, and its contracts still to come."""

from tablee import Choose
from tablee.games import new_game
from tests.helpers import play_out
from tests.server.talk import refusal, seeded, short_table
from tests.tables.rig import stacked


def test_each_finished_deal_is_explained_by_lines_that_add_up_to_its_scores(server, client):
    rules = {"contracts": ["queens", "trumps", "domino"], "doubling": "club", "deck": 32}
    game = play_out(new_game("barbu", 4, rules))
    table = seeded(server, client, "barbu", game.moves, seats=4, **rules)
    for number, deal in enumerate(game.view(None).deals):
        seats = table.call("GET", f"/deals/{number}")["seats"]
        assert [seat["score"] for seat in seats] == list(deal.scores)
        assert [sum(line["points"] for line in seat["lines"]) for seat in seats] == list(
            deal.scores
        )
    in_french = table.request("GET", "/deals/0", headers={"Accept-Language": "fr"})
    assert in_french.json()["title"] == "Pas de dames"


def test_only_a_finished_deal_of_barbu_is_explained(client):
    barbu, bataille = short_table(client, "barbu"), short_table(client, "bataille")
    for number in 0, 10**30:
        assert refusal(barbu.request("GET", f"/deals/{number}"))[1] == "deal_not_finished"
    for path in "/deals/0", "/contracts":
        assert refusal(bataille.request("GET", path))[1] == "barbu_only"


def test_a_contract_is_no_longer_to_come_once_it_is_chosen(server, client):
    moves, both = [stacked("", "", "", ""), Choose(0, "hearts")], ["hearts", "queens"]
    for order, left in ("chosen", [["queens"]]), ("chosen-by-all", [["queens"], both, both, both]):
        table = seeded(server, client, "barbu", moves, seats=4, contracts=both, order=order)
        assert table.call("GET", "/contracts") == left
