"""Records that people bring for review, and what is said of them."""

import json
import re
from math import log2

import pytest

import prismbox
from prismbox.engine.replay import turns_of
from prismbox.games import waves
from prismbox.games.clues.sampler import Posterior
from prismbox.tables.calls import play, reviews
from tests.games.waves.mines import MINE
from tests.playing import GAMES, finished


def as_file(record):
    return record if isinstance(record, bytes) else json.dumps(record).encode()


def insight_into(state, seat=0):
    names = [f"Seat {each}" for each in state.all_seats]
    return state.game.insight(turns_of(state.record())[1], seat, names)


@pytest.fixture(scope="module")
def record():
    return finished(prismbox.load("clues").new(1)).record()


@pytest.mark.parametrize("game", GAMES)
def test_a_review_has_every_event_once_and_ends_as_the_game_did(tables, game):
    state = finished(prismbox.load(game).new(2))
    positions = tables.call(reviews.review, file=as_file(state.record()))["positions"]
    assert [event for position in positions for event in position["events"]] == state.events(None)
    assert positions[-1]["view"] == state.view(None)
    assert positions[1]["view"] != turns_of(state.record())[1][0].after.view(None)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (
            lambda r: json.dumps(r).encode()[:-40],
            "The file is cut short or damaged: its JSON breaks",
        ),
        (lambda r: b"", "The file is empty."),
        (lambda r: b"\x89PNG\r\n", "The file is not a game record"),
        (lambda r: b"[" * 100_000, "too deep"),
        (lambda r: [r], "It should be a JSON object"),
        (lambda r: r | {"chance": {}}, "the outcome of the draw 'first dealer' is missing"),
        (lambda r: r | {"actions": r["actions"][1:]}, "is not to act"),
        (lambda r: r | {"actions": [*r["actions"], r["actions"][0]]}, "The game is over."),
        (lambda r: r | {"actions": [{}] * 5001}, "A review takes 5,000 actions"),
        (lambda r: r | {"format": 2}, "format version 2, from a newer prismbox"),
        (lambda r: r | {"rules": 9}, "Colorful Clues rules version 9, from a newer prismbox"),
        (lambda r: r | {"game": "chess"}, "There is no game 'chess'."),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(tables, record, spoil, cause):
    code, message = tables.refused(reviews.review, file=as_file(spoil(record)))
    assert (code, cause in message) == ("bad_request", True), message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_names_come_from_the_file_and_any_that_will_not_do_are_replaced(tables, record, encoding):
    seats = [{"name": name} for name in ("<b>Zoë", "<b>Zoë", "x" * 99)]
    saved = json.dumps(record | {"table": {"seats": [*seats, 7]}}, ensure_ascii=False, indent=1)
    names = tables.call(reviews.review, file=saved.encode(encoding))["names"]
    assert names == ["<b>Zoë", "<b>Zoë 2", "Player 3", "Player 4"]


def test_a_seat_with_no_name_of_its_own_gets_one_that_the_page_can_translate(tables, record):
    file = as_file(record | {"names": ["Player A", "Player 3", None, "Ada"]})
    names = tables.call(reviews.review, file=file)["names"]
    assert names == ["Player 1", "Player 3", "Player 4", "Ada"]


def test_an_insight_is_for_a_seat_that_played_that_game(tables, record):
    file = as_file(record)
    given = tables.call(reviews.insight, game_id="clues", seat=3, file=file)
    assert given["title"] == "The odds at each turn"
    for game, seat in [("clues", 4), ("elements", 0), ("nope", 0)]:
        refused = tables.refused(reviews.insight, game_id=game, seat=seat, file=file)
        assert "did not play" in refused.message


def test_in_waves_the_bits_and_the_moment_of_certainty_are_the_solvers():
    state = prismbox.load("waves", players=1).new(0, MINE)
    notes, analyses = "", [waves.analyse("")]
    while not analyses[-1]["solved"]:
        action = "cell H10" if len(analyses) == 2 else analyses[-1]["best_question"]
        state.apply(0, action)
        answer = state.events(0)[-1]
        notes += f"{answer['question']} {answer['exit'] or ''} {answer['colour']}\n"
        analyses.append(waves.analyse(notes))
    state.apply(0, state.legal_actions(0)[0])

    insight = insight_into(state)
    *questions, moment, spare = insight["remarks"]
    for remark, before in zip(questions, analyses, strict=False):
        bits, most = before["bits"][remark["played"]], max(before["bits"].values())
        assert remark["figure"] == f"{bits:.1f} of {most:.1f}"
        assert most <= log2(before["count"]) + 1e-9
    assert questions[1]["value"] < questions[1]["best"] / 2
    assert (moment["label"], moment["after"]) == ("The mine was certain", len(questions))
    assert "could tell nothing" in spare["text"]
    assert "Seat 0 asked 1 more." in insight["summary"]


def test_in_clues_the_odds_rest_on_what_the_seat_had_seen():
    state = prismbox.load("clues", players=2, noise=20).new(4)
    wanted = []
    while not state.is_over:
        seat = state.to_act[0]
        view, action = state.view(seat), state.legal_actions(seat)[0]
        if seat == 0:
            odds = Posterior(view["nests"], [*filter(None, view["covers"])], 20, True).covers()
            wanted.append(
                (odds.get(tuple(action.split()[1:]), max(odds.values())), max(odds.values()))
            )
        state.apply(seat, action)
    remarks = insight_into(state)["remarks"]
    assert [(each["value"], each["best"]) for each in remarks] == wanted
    assert [each["label"] for each in remarks][1:] == ["Round 2: lifted", "Round 3: guessed"]


@pytest.mark.parametrize("game", ["elements", "spectrum"])
def test_the_expert_faults_random_play_worst_first_with_legal_moves_of_its_own(game):
    options = {"elements": {"players": 8}, "spectrum": {"rounds": 1}}[game]
    state = finished(prismbox.load(game, **options).new(5))
    turns, remarks = turns_of(state.record())[1], insight_into(state)["remarks"]
    assert 1 <= len(remarks) <= 5
    assert [each["value"] for each in remarks] == sorted(
        (r["value"] for r in remarks), reverse=True
    )
    for remark in remarks:
        turn = turns[remark["after"]]
        assert (turn.seat, turn.action) == (0, remark["played"])
        assert remark["better"] in set(turn.before.legal_actions(0)) - {turn.action}


def test_the_elements_expert_faults_ending_the_game_with_a_white_unbought():
    lesson = prismbox.load("elements").lesson()
    state = prismbox.load("elements", **lesson.options).new(lesson.seed)
    lesson.lead_in(state)
    for move in lesson.moves[:-3]:
        state.apply(state.to_act[0], move if isinstance(move, str) else move.actions[0])
    state.apply(0, "end")
    worst = insight_into(state)["remarks"][0]
    assert worst["text"].startswith(
        "Seat 0 chose “end the turn”. The expert would choose “buy a white"
    )
    assert float(worst["figure"]) <= -2


@pytest.mark.parametrize("game", ["clues", "elements", "spectrum"])
def test_a_summary_gives_its_own_figure_and_calls_the_reader_you(tables, game):
    options = {"elements": {"closing_turns": True}, "spectrum": {"rounds": 1}}.get(game, {})
    host = tables.create(game, ["human", "easy"], **options)
    host.finish()
    file = json.dumps(host.call(play.record) | {"bots": [None, "easy"]}).encode()
    assert tables.call(reviews.review, file=file)["bots"] == [None, "easy"]
    given = tables.call(reviews.insight, game_id=game, seat=0, file=file, own_seat=0)
    assert re.search(r" you\b.*\d", given["summary"])
    assert "Player 1" not in json.dumps(given)
