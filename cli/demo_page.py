"""The page of `slotwise demo`. Users' text reaches it only through `escape`, or as a cell of the slots' table."""

import csv
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, wraps
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import gradio as gr

import slotwise
from slotwise.dataset_scripts.files.schemas import write_schema
from slotwise.processing.schema import Schema, as_schema
from slotwise.workflows.segment import load_probe

from .plot import plot_probe

Rows = list[list[str]]

_SENTENCE = "can you replace the chain on my road bike on Friday at 4 pm"
_SLOTS = {
    "part": {"description": "the part to repair", "examples": ["saddle", "rear brake"]},
    "bike_type": {"description": "the kind of bike", "examples": ["tandem", "mountain bike"]},
    "day": {"description": "the day of the visit", "examples": ["tomorrow", "Monday"]},
    "time": {"description": "the time of the visit", "examples": ["noon", "9:30 am"]},
}
_BLUE, _ORANGE = 210, 25
_CSS = """
.gradio-container { width: 100%; max-width: 960px !important; margin: auto }
#slots { --font-mono: var(--font) }
.html-container { padding: 0 !important }
.result { overflow-wrap: anywhere }
.result .sentence { font-size: 1.2rem; line-height: 2.2; white-space: pre-wrap }
.result mark { padding: .25em .4em; border-radius: .35em; color: inherit; background: hsl(var(--hue) 80% 55% / .25);
  -webkit-box-decoration-break: clone; box-decoration-break: clone }
.result small { margin-left: .5em; font-size: .7em; font-weight: 600; opacity: .75 }
.result [role=alert] { padding: .5em .8em; border-left: 3px solid #dc2626; background: #dc26261a }
.result img { max-width: 100%; margin: 1rem auto 0 }
.result table { width: 100%; overflow-wrap: break-word }
.result th:last-child { width: 35% }
.result table, .result tr, .result th, .result td { border: none !important; text-align: left }
.result tr { border-bottom: 1px solid var(--border-color-primary) !important }
"""


def slot_rows(schema: Mapping[str, Any]) -> Rows:
    """A schema as the table to edit. As in CSV, an example that holds a comma or a quote is quoted."""

    def quoted(value: str) -> str:
        return '"{}"'.format(value.replace('"', '""')) if {",", '"'} & set(value) else value

    return [[name, slot["description"], ", ".join(map(quoted, slot["examples"]))] for name, slot in schema.items()]


def table_schema(rows: Rows) -> Schema:
    """The inverse of `slot_rows`. A blank row is no slot."""
    cells = [[" ".join(str(cell).split()) if cell is not None else "" for cell in row] for row in rows]
    filled = [row for row in cells if any(row)]
    as_schema([name for name, _, _ in filled])  # as a list first, since a mapping would hide a repeated name
    return as_schema(
        {
            name: {"description": description, "examples": next(csv.reader([examples], skipinitialspace=True))}
            for name, description, examples in filled
        }
    )


def _highlighted(text: str, marks: Iterable[tuple[Mapping[str, Any], str, int]]) -> str:
    """Each mark is a pipeline's result, its caption and its hue."""
    parts, done = [], 0
    for entity, caption, hue in marks:
        inside = escape(entity["word"]) + (f"<small>{escape(caption)}</small>" if caption else "")
        parts += [escape(text[done : entity["start"]]), f'<mark style="--hue: {hue}">{inside}</mark>']
        done = entity["end"]
    return f'<p class="sentence" dir="auto">{"".join(parts)}{escape(text[done:])}</p>'


def _table(headers: Sequence[str], rows: Rows) -> str:
    head = "".join(f"<th>{header}</th>" for header in headers)
    body = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _alert(error: object) -> str:
    return f'<p role="alert">{escape(" ".join(str(error).split()))}</p>'


def _or_alert(action: Callable[..., str]) -> Callable[..., str]:
    """Bad input gives one line in place of the result. Gradio's own pop-ups would read that line as HTML."""

    @wraps(action)
    def guarded(*args: Any) -> str:
        try:
            return action(*args)
        except (ValueError, OSError, csv.Error) as error:
            return _alert(error)

    return guarded


class Actions:
    """What the page's buttons do, with one filler and a folder for the files that they make."""

    def __init__(self, filler: Any, folder: str | Path) -> None:
        self._filler, self._folder = filler, folder

    @cached_property
    def _probe(self) -> Any:
        return load_probe(self._filler.model.config.encoder_name)

    @_or_alert
    def fill(self, text: str, rows: Rows) -> str:
        if not text.strip():
            raise ValueError("there is no sentence: type one")
        schema = table_schema(rows)
        hues = {name: _BLUE + 137 * i for i, name in enumerate(schema)}  # the golden angle keeps them all apart
        marks = [
            (entity, f"{entity['entity_group']} {entity['score']:.2f}", hues[entity["entity_group"]])
            for entity in self._filler(text, slots=schema)
        ]
        return _highlighted(text, marks) + ("" if marks else "<p>No values found. Try describing the slots.</p>")

    @_or_alert
    def segment(self, text: str) -> str:
        picture = Path(self._folder, "probe.png")
        phrases = plot_probe(self._probe, text, picture, for_page=True)
        source = f"data:image/png;base64,{b64encode(picture.read_bytes()).decode()}"
        marks = [(phrase, "", _ORANGE if i % 2 else _BLUE) for i, phrase in enumerate(phrases)]
        return f'{_highlighted(text, marks)}<img alt="The impact matrix and its tree" src="{source}">'

    def discover(self, path: str | None, text_column: str) -> tuple[str, dict[str, Any] | None, Any, Any]:
        """The schema's table, the schema, and the two buttons that act on it."""
        try:
            if path is None:
                raise ValueError("there is no file: upload one")
            schema = slotwise.discover(path, model=self._filler, text_column=text_column.strip() or None)
            write_schema(schema, saved := Path(mkdtemp(dir=self._folder), "schema.yml"))
        except (ValueError, OSError) as error:
            cause = str(error).replace(path, Path(path).name) if path else error  # the user's name, not our copy's
            return _alert(cause), None, gr.update(value=None, interactive=False), gr.update(interactive=False)
        rows = [[name, f"{s['count']:,}", ", ".join(s["examples"]), s["sample"]] for name, s in schema.items()]
        table = _table(["Suggested name", "Count", "Examples", "Sample"], rows)
        return table, schema, gr.update(value=str(saved), interactive=True), gr.update(interactive=True)


def _sentence_and_result(button: str, result_id: str, value: str) -> tuple[Any, list[Any], Any]:
    """A text box, the events that submit it, and the place for its result."""
    with gr.Row(equal_height=True):
        sentence = gr.Textbox(value, label="Sentence", container=False, max_lines=1, scale=5)
        submit = gr.Button(button, variant="primary")
    return sentence, [sentence.submit, submit.click], gr.HTML(elem_id=result_id, elem_classes="result", min_height=48)


def _fill_tab(actions: Actions, schema: Schema | None) -> tuple[Any, Any, Any]:
    """The example sentence goes with the example slots, so a model with its own schema starts with no sentence."""
    gr.Markdown("Type a sentence, and double-click the table to edit the slots. Only a slot's name is required.")
    sentence, triggers, result = _sentence_and_result("Fill", "filled", "" if schema else _SENTENCE)
    slots = gr.Dataframe(
        slot_rows(schema or _SLOTS),
        headers=["Slot", "Description", "Examples (comma-separated)"],
        column_widths=["22%", "36%", "42%"],
        column_count=(3, "fixed"),
        type="array",
        interactive=True,
        wrap=True,
        max_height=2000,
        buttons=[],
        elem_id="slots",
    )
    gr.Button("Add a slot", size="md").click(lambda rows: [*filter(None, rows), ["", "", ""]], slots, slots)
    gr.on(triggers, actions.fill, [sentence, slots], result, concurrency_id="model")
    return sentence, slots, result


def _segment_tab(actions: Actions) -> None:
    gr.Markdown("Words form a phrase when masking one changes the encoder's view of the others. No slots needed.")
    sentence, triggers, result = _sentence_and_result("Segment", "segmented", _SENTENCE)
    gr.on(triggers, actions.segment, sentence, result, concurrency_id="model")


def _discover_tab(actions: Actions) -> tuple[Any, Any]:
    gr.Markdown("Upload a few hundred utterances or more, as text, CSV or JSON Lines. They stay on this computer.")
    with gr.Row(equal_height=True):
        logs = gr.File(label="Logs", height=150, scale=2)
        with gr.Column():
            column = gr.Textbox(label="Text column", placeholder="optional, for CSV or JSON", max_lines=1)
            submit = gr.Button("Discover", variant="primary")
    with gr.Row():
        download = gr.DownloadButton("Download schema.yml", interactive=False)
        use = gr.Button("Use these slots", interactive=False)
    result, schema = gr.HTML(elem_id="discovered", elem_classes="result"), gr.State()
    submit.click(actions.discover, [logs, column], [result, schema, download, use], concurrency_id="model")
    return schema, use


def build_page(filler: Any, folder: str | Path) -> Any:
    actions, hour = Actions(filler, folder), 3600
    # With `delete_cache`, Gradio also deletes its copies of the uploads when the server stops.
    with gr.Blocks(title="Slotwise", analytics_enabled=False, delete_cache=(hour, 24 * hour)) as page:
        gr.Markdown("# Slotwise")
        with gr.Tabs() as tabs:
            with gr.Tab("Fill slots", id="fill"):
                sentence, slots, filled = _fill_tab(actions, filler.processor.slots)
            with gr.Tab("See phrases"):
                _segment_tab(actions)
            with gr.Tab("Discover a schema"):
                schema, use = _discover_tab(actions)
        if sentence.value:
            page.load(actions.fill, [sentence, slots], filled, concurrency_id="model")
        use.click(
            lambda found: (gr.Tabs(selected="fill"), next(iter(found.values()))["sample"], slot_rows(found)),
            schema,
            [tabs, sentence, slots],
        ).then(actions.fill, [sentence, slots], filled, concurrency_id="model")
    return page


def serve(filler: Any, *, port: int | None = None) -> None:
    """Print the page's address and serve it, to this computer only, until interrupted."""
    theme = gr.themes.Default(primary_hue="blue", font=["system-ui", "sans-serif"], font_mono=["monospace"])
    # Each is spelled out because Gradio's default for it can be changed by an environment variable.
    private = {"server_name": "127.0.0.1", "share": False, "ssr_mode": False, "mcp_server": False, "run_history": False}
    plain = {"theme": theme, "css": _CSS, "footer_links": [], "enable_monitoring": False, "quiet": True}
    with TemporaryDirectory() as folder:
        page = build_page(filler, folder)
        try:
            _, address, _ = page.launch(server_port=port, prevent_thread_lock=True, **private, **plain)
        except OSError as error:
            raise OSError(f"cannot serve on port {port or 7860} of 127.0.0.1: choose another with --port") from error
        try:
            print(f"Open {address} in a browser. Ctrl+C stops the server.", flush=True)
            page.block_thread()
        finally:
            page.close(verbose=False)
