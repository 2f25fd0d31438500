"""Options that come by a link, and lists of components that come as files."""

from urllib.parse import urlencode

import pytest

import prismbox
from prismbox.engine.registry import find
from prismbox.tables.calls.options import print_data, read_components, read_link, write_components

CARDS = "3 red, 2 black, 1 white"


def test_a_link_gives_every_option_with_the_defaults_where_it_is_silent(tables):
    given = {"players": 8, "reshuffle": "on", "negate": "Spend", "components": CARDS}
    linked = tables.call(read_link, game_id="elements", query=urlencode(given | {"bots": "medium"}))
    chosen = given | {"reshuffle": True, "negate": "spend"}
    assert linked == {"options": prismbox.load("elements").options | chosen, "bots": "medium"}


@pytest.mark.parametrize(
    ("function", "game", "query", "cause"),
    [
        (read_link, "clues", "nosie=3", "Did you mean 'noise'?"),
        (read_link, "clues", "players=9", "takes 2 to 4, not 9"),
        (read_link, "clues", "dark_blue=maybe", "takes on or off, not 'maybe'"),
        (read_link, "clues", "noise=1&noise=2", "gives 'noise' two values"),
        (read_link, "clues", "bots=esy", "Did you mean 'easy'?"),
        (read_link, "elements", "components=3%20rad", "Did you mean 'red'?"),
        (print_data, "clues", "", "has no list of components"),
        (write_components, "waves", "", "has no list of components"),
        (print_data, "spectrum", "stack=15", "4 players × 15 + 7 for the honeycomb = 67"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(tables, function, game, query, cause):
    code, message = tables.refused(function, game_id=game, query=query)
    assert code == "bad_option"
    assert cause in message


def test_a_link_never_names_a_file_on_the_host(tables, tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("card,count\nred,50\n", encoding="utf-8")
    query = urlencode({"components": path})
    for function in (read_link, print_data, write_components):
        refused = tables.refused(function, game_id="elements", query=query)
        assert "needs a header row" in refused.message


def test_the_list_in_use_comes_as_csv_even_if_it_cannot_be_dealt_and_reads_back(tables):
    text = tables.call(write_components, game_id="spectrum", query="tiles=hazards&stack=15")
    hazards = prismbox.load("spectrum", tiles="hazards")
    assert text == find("spectrum").component_list().as_csv(hazards.box)
    file = text.replace(",", ";").encode("utf-16")
    read = tables.call(read_components, game_id="spectrum", file=file)
    assert read["description"] == "a list of 52 tiles and 18 modifiers"
    assert prismbox.load("spectrum", components=read["value"]).box == hazards.box
    short = tables.call(write_components, game_id="spectrum", query="components=2+red+5")
    assert short == "piece,value,count\nred,5,2\n"
