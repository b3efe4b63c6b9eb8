"""The page's routes. Each answers with its result and the `notes` that it gave rise to, or with an error's `detail`."""

import json
import re
from collections.abc import AsyncIterator, Callable
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal, NamedTuple

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from ...formats.schemas.reading import read_schema
from ...formats.schemas.writing import as_yaml
from .calls import CallReader
from .guard import guard
from .items import Item, json_lines, read_labelled
from .messages import page_messages
from .schema_form import SchemaForm
from .session import Session
from .tools import Tools

_SAMPLE_LOGS = Path(str(files("slotwise.dataset_scripts") / "bike_repair_logs.txt"))
_SENTENCE = "book my road bike in for Friday at 4 pm, and do you have a chain in stock?"
_EXAMPLE = {
    "slots": {
        "bike_type": {"description": "the kind of bike", "examples": ["tandem", "mountain bike"]},
        "part": {"description": "a part of a bike", "examples": ["saddle", "rear brake"]},
        "day": {"description": "the day of the visit", "type": "date"},
        "time": {"description": "the time of the visit", "type": "time"},
    },
    "intents": {
        "book_visit": {
            "description": "Book a bike in for a repair or a service.",
            "slots": ["bike_type", "day", "time"],
            "required": ["day"],
        },
        "check_stock": {"description": "Check whether a part is in stock.", "slots": ["part"], "required": ["part"]},
    },
}


class Work(BaseModel):
    """The parts of the user's work that a request needs."""

    form: SchemaForm = Field(SchemaForm(slots=[]), alias="schema")
    items: list[Item] = []
    records: str = "[]"
    text: str = ""
    n: int = 20
    method: Literal["statistics", "probe"] = "statistics"

    def sentence(self) -> str:
        if not self.text.strip():
            raise ValueError("there is no sentence: type one")
        return self.text

    def corrections(self) -> list[dict[str, Any]]:
        reader = CallReader(self.form)
        if not (records := [reader.record(item) for item in self.items if item.verdict == "accepted"]):
            raise ValueError("there are no corrections: accept some utterances in the third step")
        return records


class Upload(NamedTuple):
    path: Path
    name: str


async def _received(request: Request, name: str) -> AsyncIterator[Upload]:
    """The body as a file. Of its name only the ending, which tells its format, reaches the disk."""
    ending = re.search(r"\.[A-Za-z0-9]{1,10}$", name)
    with TemporaryDirectory() as folder:
        with (path := Path(folder, f"upload{ending[0] if ending else ''}")).open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        yield Upload(path, name)


Uploaded = Annotated[Upload, Depends(_received)]


def create_page(session: Session) -> FastAPI:
    app = FastAPI(openapi_url=None)
    guard(app)
    app.add_exception_handler(RequestValidationError, _explain)
    app.include_router(_routes(session), prefix="/api")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app


def _routes(session: Session) -> APIRouter:
    api = APIRouter()

    def answer(work: Callable[[], Any], upload: Upload | None = None) -> Response:
        try:
            with page_messages(session.names() | dict([upload] if upload else [])) as notes:
                result = work()
        except ValueError as error:
            return _json({"detail": str(error)}, 422)
        return _json((result or {}) | {"notes": notes})

    @api.get("/start")
    def start() -> Response:
        """The example sentence goes with the example schema, so a model with its own schema starts with none."""
        own = session.saved_schema()
        form = SchemaForm.of(own or read_schema(_EXAMPLE))
        return _json({"schema": form, "sentence": "" if own else _SENTENCE, "isExample": not own})

    @api.get("/status")
    def status() -> Response:
        return _json(session.status())

    @api.post("/clear")
    def clear() -> Response:
        return answer(session.clear)

    @api.post("/logs")
    def load_logs(upload: Uploaded, column: str = "") -> Response:
        return answer(lambda: session.load_logs(upload.path, name=upload.name, column=column or None), upload)

    @api.post("/logs/sample")
    def load_sample() -> Response:
        return answer(lambda: session.load_logs(_SAMPLE_LOGS, name="A bike shop's logs, written by a model"))

    @api.post("/discover")
    def discover() -> Response:
        return answer(lambda: {"schema": session.discover()})

    @api.post("/schema/check")
    def check_schema(work: Work) -> Response:
        return answer(lambda: {"isValid": bool(work.form.to_schema())})

    @api.post("/schema/open")
    def open_schema(upload: Uploaded) -> Response:
        return answer(lambda: {"schema": SchemaForm.of(read_schema(upload.path))}, upload)

    @api.post("/schema/file")
    def schema_file(work: Work) -> Response:
        return answer(lambda: {"name": "schema.yml", "content": as_yaml(work.form.to_schema())})

    @api.post("/suggest")
    def suggest(work: Work) -> Response:
        return answer(lambda: {"items": session.suggest(work.form, work.items, work.n), "rows": work.form.row_ids()})

    @api.post("/corrections/open")
    def open_corrections(upload: Uploaded) -> Response:
        return answer(lambda: _opened(read_labelled(upload.path)), upload)

    @api.post("/corrections/items")
    def as_items(work: Work) -> Response:
        return answer(lambda: {"items": session.items(work.form, json.loads(work.records))})

    @api.post("/corrections/read")
    def read_calls(work: Work) -> Response:
        return answer(lambda: {"readings": list(map(CallReader(work.form).reading, work.items))})

    @api.post("/corrections/file")
    def corrections_file(work: Work) -> Response:
        return answer(lambda: {"name": "corrections.jsonl", "content": json_lines(work.corrections())})

    @api.post("/adapt")
    def adapt(work: Work) -> Response:
        return answer(lambda: session.start_adapting(work.form, work.corrections()))

    @api.post("/adapt/stop")
    def stop() -> Response:
        return answer(session.stop_adapting)

    @api.get("/my-model.zip")
    def model_file() -> Response:
        if session.adapted is None:
            raise HTTPException(404, "no model has been adapted")
        return FileResponse(session.adapted.archive, filename=session.adapted.archive.name)

    @api.post("/parse")
    def parse(work: Work) -> Response:
        return answer(lambda: session.parse(work.sentence(), work.form))

    @api.post("/phrases")
    def phrases(work: Work) -> Response:
        return answer(lambda: session.phrases(work.sentence(), work.method))

    return api


def _opened(records: list[dict[str, Any]]) -> dict[str, Any]:
    """The `records` come back to be made items, once the page's schema has their tools and `slots`."""
    tools = Tools()
    slots = dict.fromkeys(span["slot"] for record in map(tools.take, records) for span in record["spans"] or [])
    return {"records": json.dumps(records), "slots": list(slots), **tools.rows()}


def _json(content: Any, status: int = 200) -> Response:
    return Response(json.dumps(content, default=BaseModel.model_dump), status, media_type="application/json")


def _explain(request: Request, error: Any) -> Response:
    fault = error.errors()[0]
    return _json({"detail": f"{fault['loc'][-1]}: {fault['msg']}"}, 422)
