"""The page reads files and trains, so only the page itself may call it, and it may call nothing else."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

MAX_BODY = 500_000_000  # bytes

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def guard(app: FastAPI) -> None:
    """The check of the host stops a site whose name is made to resolve to this computer."""
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)
    app.middleware("http")(_screen)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])


async def _screen(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    """Another site may link to the page, and no more. A browser sends no `Origin` with a link or an image."""
    own = f"http://{request.headers['host']}"
    is_linked = request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    if request.headers.get("origin", own) != own or (is_linked and request.url.path != "/"):
        return JSONResponse({"detail": "only Slotwise's own page may call this"}, 403)
    if int(request.headers.get("content-length", 0)) > MAX_BODY:
        return JSONResponse({"detail": f"the file has over {MAX_BODY // 10**6} MB: give a part of it"}, 413)
    response = await proceed(request)
    response.headers.update(_HEADERS)
    return response
