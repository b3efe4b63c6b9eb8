import re
import shutil
import socket
import sys
from importlib.resources import files

import gradio as gr
import pytest
from playwright.sync_api import expect, sync_playwright

import slotwise
from slotwise.dataset_scripts.files.schemas import read_schema
from slotwise.processing.schema import as_schema
from slotwise_cli.demo_page import Actions, slot_rows, table_schema
from slotwise_cli.main import main

MARKUP = "<img src=x onerror=alert(1)> **b** $x$ ${1+1}"
CITY = [["city", "", ""]]
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def actions(make_filler, tmp_path):
    return Actions(make_filler(), tmp_path)


def test_a_schema_survives_the_table():
    schema = as_schema({"price": {"description": "a, b", "examples": ["1,000", '26" wheel', "two"]}, "city": None})
    assert table_schema([*slot_rows(schema), ["", None, " "], []]) == schema


@pytest.mark.parametrize(
    ("action", "inputs", "message"),
    [
        ("fill", [" ", CITY], "no sentence"),
        ("fill", ["fly", [["", "", ""]]], "no slots"),
        ("fill", ["fly", [["", "a town", ""]]], "name is empty"),
        ("fill", ["fly", CITY * 2], "duplicate slot"),
        ("segment", [""], "one short sentence"),
        ("segment", ["fly " * 40], "one short sentence"),
    ],
)
def test_bad_input_gives_one_line(actions, action, inputs, message):
    assert re.fullmatch(f'<p role="alert">[^<\n]*{message}[^<\n]*</p>', getattr(actions, action)(*inputs))


def test_bad_logs_give_one_line_and_no_schema(actions, tmp_path):
    assert "upload one" in actions.discover(None, "")[0]
    (logs := tmp_path / "<b>.txt").write_bytes(b"fly to rome\n\xff\n")
    shown, schema, download, use = actions.discover(str(logs), "")
    assert shown.startswith('<p role="alert">&lt;b&gt;.txt:2: this is not UTF-8')
    assert schema is None and not download["interactive"] and not use["interactive"]


def test_the_command_names_a_missing_extra(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "gradio", None)
    assert main(["demo"]) == 1
    assert capsys.readouterr().err == "slotwise: the demo needs gradio: pip install gradio\n"


def test_the_command_refuses_a_bad_or_busy_port(tiny_filler, capsys):
    assert main(["demo", "--port", "70000"]) == 1
    assert "from 1 to 65535" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["demo", "--model", tiny_filler, "--port", str(busy.getsockname()[1])]) == 1
    assert capsys.readouterr().err.endswith("choose another with --port\n")


def type_in_cell(page, row, column, text):
    page.get_by_role("heading").click()  # a selected cell may cover its neighbours
    page.locator(f'#slots [data-row="{row}"][data-col="{column}"]').last.dblclick()
    page.get_by_label("Edit cell").fill(text)


def use_fill_tab(page, fill):
    sentence, result = f"fly to {MARKUP} at two", page.locator("#filled")
    page.get_by_role("button", name="Fill", exact=True).click()
    expect(result.get_by_role("alert")).to_have_text("there is no sentence: type one")

    page.get_by_role("textbox", name="Sentence").fill(sentence)
    type_in_cell(page, 0, 0, f"{MARKUP} a")
    type_in_cell(page, 1, 0, f"{MARKUP} b")
    page.get_by_role("button", name="Add a slot").click()
    type_in_cell(page, 2, 0, f"{MARKUP} a")
    page.get_by_role("button", name="Fill", exact=True).click()
    expect(result.get_by_role("alert")).to_contain_text(f'duplicate slot: "{MARKUP} a"')

    type_in_cell(page, 2, 0, f"{MARKUP} c")
    type_in_cell(page, 2, 2, "two, 7")
    page.get_by_role("button", name="Fill", exact=True).click()
    found = fill(sentence, slots={f"{MARKUP} a": "", f"{MARKUP} b": "", f"{MARKUP} c": {"examples": ["two", "7"]}})
    assert found
    expect(result.locator("mark")).to_have_text([f"{e['word']}{e['entity_group']} {e['score']:.2f}" for e in found])
    assert re.sub(rf"{re.escape(MARKUP)} [abc] \d\.\d\d", "", result.locator("p").text_content()) == sentence
    expect(page.locator("#slots")).to_contain_text(f"{MARKUP} b")


def use_segment_tab(page):
    sentence, result = "<img src=x onerror=a> *b* $x$", page.locator("#segmented")
    page.get_by_role("tab", name="See phrases").click()
    page.get_by_role("tabpanel").filter(has=result).get_by_role("textbox").fill(sentence)
    page.get_by_role("button", name="Segment").click()
    expect(result.locator("p")).to_have_text(sentence)
    assert result.locator("mark").count() > 1
    expect(result.locator("img")).not_to_have_js_property("naturalWidth", 0)


def use_discover_tab(page, fill, folder):
    lines = files("slotwise.dataset_scripts").joinpath("bike_repair_logs.txt").read_text("utf-8").splitlines()
    (logs := folder / "logs.txt").write_text("".join(f"{line} {MARKUP}\n" for line in lines[:40]), "utf-8")
    schema = slotwise.discover(logs, model=fill)
    page.get_by_role("tab", name="Discover a schema").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Click to Upload").click()
    chooser.value.set_files(logs)
    expect(page.get_by_role("link", name="KB")).to_be_visible()
    page.get_by_role("button", name="Discover", exact=True).click()
    expect(page.locator("#discovered td:first-child")).to_have_text(list(schema))
    expect(page.locator("#discovered td:last-child")).to_contain_text([MARKUP] * len(schema))

    with page.expect_download() as download:
        page.get_by_text("Download schema.yml").click()
    download.value.save_as(saved := folder / download.value.suggested_filename)
    assert saved.name == "schema.yml" and read_schema(saved) == as_schema(schema)

    page.get_by_role("button", name="Use these slots").click()
    name, slot = next(iter(schema.items()))
    expect(page.get_by_role("textbox", name="Sentence")).to_have_value(slot["sample"])
    expect(page.locator("#slots")).to_contain_text(name)
    expect(page.locator("#filled mark")).to_contain_text([e["word"] for e in fill(slot["sample"], slots=schema)])


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_the_page_in_a_browser(tiny_filler, tmp_path, monkeypatch, capsys):
    requests, fill = [], slotwise.load(tiny_filler)

    def browse(server):
        assert (server.server_name, server.share, server.analytics_enabled) == ("127.0.0.1", False, False)
        assert server.local_url in capsys.readouterr().out
        elsewhere = re.compile(f"^(?!{re.escape(server.local_url)})")
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE).new_page()
            page.route(elsewhere, lambda route: route.abort())
            page.on("request", lambda request: requests.append(request.url.removeprefix(server.local_url)))
            page.goto(server.local_url)
            use_fill_tab(page, fill)
            use_segment_tab(page)
            use_discover_tab(page, fill, tmp_path)
            expect(page.locator("img[onerror], .katex, strong")).to_have_count(0)

    expect.set_options(timeout=30_000)
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(cache := tmp_path / "cache"))
    monkeypatch.setattr(gr.Blocks, "block_thread", browse)  # browse in place of waiting for Ctrl+C
    assert main(["demo", "--model", tiny_filler]) == 0
    assert requests and not [url for url in requests if url == "x" or re.match(r"https?://", url)]
    assert not list(cache.rglob("logs.txt"))
