"""People at many tables who play as fast as they can, and send each move until it is answered."""

import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from random import Random

from tests.serving import PATIENCE, sql

# Long matches, so that few tables have to be made.
LONG_GAMES = {
    "clues": {"games": 12},
    "elements": {},
    "spectrum": {"rounds": 12},
    "waves": {"master": "computer"},
}


def any_move(snapshot, rng):
    """A random solution would soon end a game of Waves."""
    offered = snapshot["legal_actions"]
    return rng.choice([each for each in offered if each != "solve"] or offered)


class Crowd:
    def __init__(self, server, tables, with_bots=False):
        self.refusals = Counter()  # of moves, by code and message
        self.cut_off = 0  # moves that got no answer
        self.stored_unanswered = 0
        self._server = server
        self._leaving = threading.Event()
        self._threads = ThreadPoolExecutor(tables)
        self._acknowledged = {}  # by table and seat, the actions
        self._counts = [0] * tables
        games = list(LONG_GAMES)
        self._playing = []
        for number in range(tables):
            game = games[number % len(games)]
            # A Waves bot would spend each short life of the server in loading the solver.
            rival = "easy" if with_bots and number % 3 == 0 and game != "waves" else "human"
            self._playing.append(self._threads.submit(self._play, number, game, rival))

    @property
    def moves(self):
        return sum(self._counts)

    def wait_for(self, moves=1):
        """Until every table has had so many more acknowledged."""
        wanted, deadline = [count + moves for count in self._counts], time.monotonic() + PATIENCE
        while any(map(int.__lt__, self._counts, wanted)):
            for playing in self._playing:
                assert not playing.done(), playing.result()
            assert time.monotonic() < deadline, "Play did not go on."
            time.sleep(0.005)

    def __enter__(self):
        return self

    def __exit__(self, failed, *_):
        self._leaving.set()
        self._threads.shutdown()
        if not failed:
            for playing in self._playing:
                playing.result()
            self._check()

    def _check(self):
        """Each seat's stored moves are its acknowledged ones: none lost, none twice."""
        stored = {key: [] for key in self._acknowledged}
        rows = "SELECT table_id, CAST(steps AS TEXT) FROM moves ORDER BY table_id, version"
        for table, steps in sql(self._server.db, rows):
            for step in json.loads(steps):
                stored.get((table, step["seat"]), []).append(step["action"])
        assert stored == self._acknowledged

    def _play(self, number, game, rival):
        rng = Random(number)
        line = HTTPConnection("127.0.0.1", self._server.port, timeout=PATIENCE)
        while not self._leaving.is_set():
            body = {"game": game, "options": LONG_GAMES[game], "seats": ["human", rival]}
            made = self._ask(line, "/api/tables", body=body)
            path, tokens = f"/api/tables/{made['id']}", [made["token"]]
            if rival == "human":
                # If the first answer was lost, the seat is taken and the table is no use.
                if "error" in (joined := self._ask(line, f"{path}/join", body={}, or_code=409)):
                    continue
                tokens.append(joined["token"])
            self._play_table(line, number, made["id"], tokens, rng)
        line.close()

    def _play_table(self, line, number, table, tokens, rng):
        path, seat = f"/api/tables/{table}", 0
        made = [self._acknowledged.setdefault((table, each), []) for each in range(len(tokens))]
        heard = [[] for _ in tokens]

        def hear(snapshot, since):
            """What a seat was once told, such as a draw, is never told otherwise."""
            assert snapshot["seq"] == len(made[seat])
            assert snapshot["events"][: len(heard[seat]) - since] == heard[seat][since:]
            heard[seat][since:] = snapshot["events"]
            return snapshot

        while not self._leaving.is_set():
            since = max(len(heard[seat]) - 8, 0)
            seen = hear(self._ask(line, f"{path}?since={since}", tokens[seat]), since)
            if seen["result"]:
                return
            if not seen["legal_actions"]:
                seat = (seat + 1) % len(tokens)
                time.sleep(0.01 * (len(tokens) == 1))
                continue
            move = {"seq": seen["seq"], "actions": [any_move(seen, rng)]}
            reply = self._ask(line, f"{path}/moves?since={since}", tokens[seat], move, seen=seen)
            made[seat] += move["actions"]
            hear(reply, since)
            self._counts[number] += 1

    def _ask(self, line, path, token=None, body=None, or_code=None, seen=None):
        """`seen` is the snapshot on which a move was chosen."""
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        sent = ("GET", path, None) if body is None else ("POST", path, json.dumps(body).encode())
        deadline, was_cut_off = time.monotonic() + PATIENCE, False
        while time.monotonic() < deadline:
            try:
                line.request(*sent, headers)
                response = line.getresponse()
                reply = json.loads(response.read())
            except (OSError, HTTPException):
                line.close()
                if seen and not was_cut_off:
                    was_cut_off = True
                    self.cut_off += 1
                    now = self._ask(line, path.replace("/moves", ""), token)
                    self.stored_unanswered += now["seq"] > seen["seq"]
                time.sleep(0.02)
                continue
            if response.status != 503:
                assert response.status in (200, 201, or_code), reply
                return reply
            if seen:
                self.refusals[tuple(reply["error"].values())] += 1
            time.sleep(0.05)
        raise TimeoutError(f"No answer to {path}")
