"""What a user does on the page, for its tests."""

import json
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)> **b** ${1+1}"
LOGS = files("slotwise.dataset_scripts").joinpath("bike_repair_logs.txt").read_text("utf-8").splitlines()[:40]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
CHECKS = Path(__file__).with_name("page_checks.js").read_text("utf-8")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, step):
    page.get_by_role("navigation").get_by_role("link", name=step).click()


def upload(page, button, name, content):
    if not isinstance(content, str | bytes):
        content = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in content)
    with page.expect_file_chooser() as chooser:
        press(page, button)
    data = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def load_logs(page, lines=LOGS):
    go(page, "Logs")
    upload(page, "Choose a file", "logs.txt", lines)
    expect(page.locator("#loaded h3")).to_have_text(f"logs.txt: {len(lines)} utterances")


def open_corrections(page, records):
    go(page, "Correct")
    upload(page, "Open corrections", "done.jsonl", records)
    expect(page.locator("#queue li")).to_have_count(len(records))


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_text(name, exact=True).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def corrections(page, folder):
    lines = download(page, "Download corrections", folder).read_text("utf-8").splitlines()
    return [[(r["text"][s["start"] : s["end"]], s["slot"]) for s in r["spans"]] for r in map(json.loads, lines)]


def names(page):
    return page.get_by_role("textbox", name="Slot", exact=True)


def values(fields):
    return fields.evaluate_all("fields => fields.map(field => field.value)")


def check(page, name, *arguments):
    return page.evaluate(f"given => {{ {CHECKS}; return {name}(...given) }}", list(arguments))


def labelled(text, **slots):
    spans = [{"start": text.index(v), "end": text.index(v) + len(v), "slot": slot} for slot, v in slots.items()]
    return {"text": text, "spans": spans}


def suggest(page, n):
    go(page, "Correct")
    page.get_by_label("How many").fill(str(n))
    press(page, "Suggest")
    expect(page.locator("#queue li")).to_have_count(n)


def adapt(page):
    go(page, "Adapt")
    press(page, "Adapt")
    expect(page.locator("#report")).to_contain_text("Before and after")


def verdicts(page):
    return page.locator("#queue .hint")
