"""A short way in for a well-formed move, which is most of what the server is sent.

FastAPI takes longer to route and check a move than the game takes to play it. Anything unusual
goes on to the ordinary route, which also words every refusal of a request's form.
"""

import re
from collections.abc import Mapping

from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from prismbox.server.errors import Refusal
from prismbox.server.front.bodies import replaying
from prismbox.server.hall import Hall
from prismbox.server.requests import NewMove
from prismbox.server.routes import moved

PATH = re.compile(r"/api/tables/(\w+)/moves")
QUERY = re.compile(rb"(?:since=(\d{1,9})(?:&seat=(\d))?)?")
BEARER = re.compile(rb"Bearer ([\w-]+)")
JSON = b"application/json"


class Express:
    def __init__(self, app: ASGIApp, hall: Hall) -> None:
        self._app = app
        self._hall = hall

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (path := PATH.fullmatch(scope["path"])):
            await self._app(scope, receive, send)
            return
        # The guard has made the body one message.
        request = await receive()
        headers = dict(reversed(scope["headers"]))
        reply = await self._play(path[1], scope["query_string"], headers, request["body"])
        if reply is None:
            await self._app(scope, replaying(request, receive), send)
        elif isinstance(reply, Refusal):
            await reply.response()(scope, receive, send)
        else:
            head = [(b"content-type", JSON), (b"content-length", b"%d" % len(reply))]
            await send({"type": "http.response.start", "status": 200, "headers": head})
            await send({"type": "http.response.body", "body": reply})

    async def _play(
        self, table_id: str, query_string: bytes, headers: Mapping[bytes, bytes], body: bytes
    ) -> bytes | Refusal | None:
        query = QUERY.fullmatch(query_string)
        bearer = BEARER.fullmatch(headers.get(b"authorization", b""))
        if not (query and bearer and headers.get(b"content-type") == JSON):
            return None
        try:
            move = NewMove.model_validate_json(body)
            table = await self._hall.find(table_id)
            seat = int(query[2]) if query[2] else None
            caller = table.position.company.caller(bearer[1].decode(), seat)
            if caller.seat is None:
                return None
            return await moved(table, caller, caller.seat, move, int(query[1] or 0))
        except ValidationError:
            return None
        except Refusal as refusal:
            return refusal
