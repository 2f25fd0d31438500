"""What Python asks of the browser. `web/src/offline/python/worker.ts` answers."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from prismbox.tables.refusals import Code, Refusal


class Browser:
    def __init__(self, ask: Callable[[str], Awaitable[str]], tell: Callable[[str], None]) -> None:
        """Only JSON text crosses, so neither side holds any of the other's objects."""
        self._ask, self._tell = ask, tell

    async def ask(self, name: str, *arguments: object) -> Any:
        reply = json.loads(await self._ask(json.dumps([name, *arguments])))
        if error := reply.get("error"):
            raise Refusal(Code(error["code"]), error["message"])
        return reply.get("value")

    def tell(self, name: str, *arguments: object) -> None:
        self._tell(json.dumps([name, *arguments]))
