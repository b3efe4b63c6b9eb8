"""Label Studio's full JSON export. Its CSV and JSON-MIN exports are read as any other table or object."""

from html.parser import HTMLParser
from typing import Any

from ...errors import SlotwiseError
from ...processing.record import Record
from ..checks import as_text, check_length, expect, make_record, mappings, shown, texts
from ..extras import without
from ..labels import first_class, text_key, with_rest
from ..offsets import read_spans
from ..source import InputFile

_LABEL_KEYS = ("annotations", "completions", "predictions", "drafts")


def task_record(source: InputFile, item: dict[str, Any]) -> Record:
    data = item["data"]
    key = "html" if "html" in data and not ("text" in data or source.text_column) else text_key(source, data)
    check_length(len(text := as_text(data[key], "the text")))
    if (results := _results(source, item)) is None:
        record = make_record(_page_text(text) if key == "html" else text)
    else:
        is_page = key == "html" or any(result.get("type") == "hypertextlabels" for result in results)
        record = _labelled(source, _page_text(text) if is_page else text, results)
    extras = without(data, key)
    extras |= {f"task_{name}" if name in extras else name: item[name] for name in without(item, *_LABEL_KEYS, "data")}
    return with_rest(source, record, extras)


def _results(source: InputFile, item: dict[str, Any]) -> list[dict[str, Any]] | None:
    """The results of the task's best annotation, or `None` if it has none."""
    annotations = mappings(item, "annotations") or mappings(item, "completions")
    if not (kept := [one for one in annotations if not one.get("was_cancelled")]):
        source.notes["read a task that was skipped or never annotated as not labelled"] += 1
        source.notes['left out a task\'s "predictions", which nobody confirmed'] += bool(item.get("predictions"))
        return None
    source.notes["kept one of a task's annotations: the ground truth, or else the first"] += len(kept) > 1
    best = max(kept, key=lambda annotation: bool(annotation.get("ground_truth")))
    return [expect(result, dict, "a result") for result in expect(best.get("result"), list, '"result"')]


def _labelled(source: InputFile, text: str, results: list[dict[str, Any]]) -> Record:
    spans, classes = [], []
    labelled = [result.get("id") for result in results if str(result.get("type")).endswith("labels")]
    for result in results:
        kind, value = result.get("type"), expect(result.get("value", {}), dict, '"value"')
        names = _names(kind, value)
        is_region = kind in ("labels", "hypertextlabels") or "start" in value
        if names and not is_region:
            classes += names
        elif names and (str(kind).endswith("labels") or result.get("id", "") not in labelled):
            spans.append(_place(value) | {"labels": names})
        else:
            source.notes[f"left out a result of type {shown(kind)}, which names no slot or intent"] += 1
    try:
        return make_record(text, read_spans(source, text, spans), intent=first_class(source, classes))
    except LookupError:
        raise SlotwiseError("the labelled words are not in the page's text: correct them") from None


def _names(kind: Any, value: dict[str, Any]) -> list[str]:
    """The labels of a result. A taxonomy's path is joined with dots."""
    if kind == "taxonomy":
        return [".".join(texts(path, "a taxonomy's path")) for path in expect(value.get(kind), list, '"taxonomy"')]
    if kind in ("labels", "hypertextlabels", "choices"):
        return expect(value.get(kind) or value.get("htmllabels") or [], list, shown(kind))
    return []


def _place(value: dict[str, Any]) -> dict[str, Any]:
    """A region's offsets and text. In a page these are its `globalOffsets`, which old exports lack."""
    if "startOffset" not in value:
        return value
    return expect(value.get("globalOffsets", {}), dict, '"globalOffsets"') | {"text": value.get("text")}


def _page_text(page: str) -> str:
    parts: list[str] = []
    parser = HTMLParser()
    parser.handle_data = parts.append  # type: ignore[method-assign, assignment]
    parser.feed(page)
    parser.close()
    return "".join(parts)
