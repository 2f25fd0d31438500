"""What every HTTP exchange passes through: a limit on bodies, and protective headers."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prismbox.server.errors import Code, Refusal

MAX_BODY = 64 * 1024
MAX_RECORD = 1024 * 1024
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # A table's address is all that it takes to watch it.
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                is_api = scope["path"].startswith("/api/")
                caching = {"Cache-Control": "no-store" if is_api else "no-cache"}
                MutableHeaders(scope=message).update(HEADERS | caching)
            await send(message)

        limit = MAX_RECORD if scope["path"].startswith("/api/reviews") else MAX_BODY
        body, has_more = b"", True
        while has_more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body, has_more = body + message.get("body", b""), message.get("more_body", False)
            if len(body) > limit:
                refusal = Refusal(Code.TOO_LARGE, f"A body has at most {limit // 1024} KB.")
                await refusal.response()(scope, receive, send_guarded)
                return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_guarded)
