"""Options that come by a link, and lists of components that come as files."""

import pytest

import prismbox
from prismbox.engine.registry import find
from tests.serving import refusal

CARDS = "3 red, 2 black, 1 white"


def test_a_link_gives_every_option_with_the_defaults_where_it_is_silent(server):
    query = {"players": 8, "reshuffle": "on", "negate": "Spend", "components": CARDS}
    linked = server.http.get("/api/games/elements/link", params=query | {"bots": "medium"}).json()
    chosen = query | {"reshuffle": True, "negate": "spend"}
    assert linked == {"options": prismbox.load("elements").options | chosen, "bots": "medium"}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("clues/link?nosie=3", "Did you mean 'noise'?"),
        ("clues/link?players=9", "takes 2 to 4, not 9"),
        ("clues/link?dark_blue=maybe", "takes on or off, not 'maybe'"),
        ("clues/link?noise=1&noise=2", "gives 'noise' two values"),
        ("clues/link?bots=esy", "Did you mean 'easy'?"),
        ("elements/link?components=3 rad", "Did you mean 'red'?"),
        ("clues/kit", "has no list of components"),
        ("waves/components", "has no list of components"),
        ("spectrum/kit?stack=15", "4 players × 15 + 7 for the honeycomb = 67"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(server, path, cause):
    status, code, message = refusal(server.http.get(f"/api/games/{path}"))
    assert (status, code) == (422, "bad_option")
    assert cause in message


def test_a_link_never_names_a_file_on_the_server(server, tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("card,count\nred,50\n", encoding="utf-8")
    for route in ("link", "kit", "components"):
        asked = server.http.get(f"/api/games/elements/{route}", params={"components": str(path)})
        assert "needs a header row" in refusal(asked)[2]


def test_the_list_in_use_comes_as_csv_even_if_it_cannot_be_dealt_and_reads_back(server):
    route = "/api/games/spectrum/components"
    text = server.http.get(route, params={"tiles": "hazards", "stack": 15}).text
    hazards = prismbox.load("spectrum", tiles="hazards")
    assert text == find("spectrum").component_list().as_csv(hazards.box)
    read = server.http.post(route, content=text.replace(",", ";").encode("utf-16")).json()
    assert read["told"] == "a list of 52 tiles and 18 modifiers"
    assert prismbox.load("spectrum", components=read["value"]).box == hazards.box
    short = server.http.get(route, params={"components": "2 red 5"})
    assert short.text == "piece,value,count\nred,5,2\n"


def test_a_long_list_is_read_by_a_worker_to_the_same_effect(server):
    short = "piece,count\nred,30\nblue,30\nwhite,9\n"
    long = short + " ,\n" * 1000

    def all_ways(text):
        order = {"game": "elements", "seats": ["human"] * 2, "options": {"components": text}}
        made = server.http.post("/api/tables", json=order).json()
        return [
            made
            if "error" in made
            else server.http.get(f"/api/tables/{made['id']}").json()["options"],
            server.http.post("/api/games/elements/components", content=text).json(),
            server.http.get("/api/games/elements/kit", params={"components": text}).json(),
        ]

    assert all_ways(long) == all_ways(short)
    assert all_ways(long)[0]["components"] == "30 red, 30 blue, 9 white"
    refused = all_ways(long.replace("blue", "mauve"))
    assert refused == all_ways(short.replace("blue", "mauve"))
    assert [each["error"]["code"] for each in refused] == ["bad_option"] * 3
