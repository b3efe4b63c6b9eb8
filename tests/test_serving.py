"""The server, in process but for the test of stopping."""

import asyncio
import json
import re
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from fastapi.testclient import TestClient

import slotwise
from slotwise.serving.app import create_app
from slotwise.serving.batching import DynamicBatcher, QueueFullError
from slotwise.serving.rasa import rasa_message
from slotwise.serving.requests import MAX_BODY, MAX_CHARACTERS, MAX_RECORDS
from slotwise_cli.main import main

SCHEMA = {"slots": {"city": {"choices": ["oslo", "rome"]}, "count": {"type": "integer"}}}


@pytest.fixture(scope="module")
def fill(make_filler):
    return make_filler(slots=["city", "count"])


@pytest.fixture(scope="module")
def parser(fill):
    return slotwise.Parser(SCHEMA, fill)


@pytest.fixture
def client(fill, parser):
    with TestClient(create_app(fill, parser)) as client:
        yield client


def test_it_answers_as_the_parser_and_the_filler_do(client, fill, parser):
    records = [{"text": "fly to rome", "id": 7}, {"text": "two \ud800 to oslo"}]
    headers = {"content-type": "application/json"}
    assert client.post("/parse", content=json.dumps(records), headers=headers).json() == parser(records)
    assert client.post("/parse", json=records[0]).json()["values"]["city"] == "rome"
    filled = client.post("/fill", json=records[0] | {"slots": ["time"]}).json()
    assert filled["id"] == 7
    assert [span["word"] for span in filled["spans"]] == [e["word"] for e in fill("fly to rome", slots=["time"])] != []
    assert client.post("/fill", json=[]).json() == []
    assert client.get("/health").json() == {"status": "ok"}
    assert set(client.get("/openapi.json").json()["paths"]) == {"/parse", "/fill", "/model/parse", "/health"}


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("/parse", {"text": "a" * MAX_BODY}, 413, ""),
        ("/parse", {"text": "a" * (MAX_CHARACTERS + 1)}, 422, "characters of text"),
        ("/fill", [{"text": "a"}] * (MAX_RECORDS + 1), 422, "records"),
        ("/fill", {"text": "a", "slots": [f"slot {i}" for i in range(9000)]}, 422, "characters of schemas"),
        ("/fill", {"text": "a", "slots": "city"}, 422, "list of names"),
        ("/parse", {"text": "a", "schema": "schema.yml"}, 422, "the schema itself"),
        ("/parse", {"text": "a", "now": "soon"}, 422, "date and time"),
        ("/parse", {"said": "a"}, 422, "text: Field required"),
        ("/parse", ["a"], 422, '"Input should be a valid dictionary'),
        ("/parse", {"text": "a", "schema": {"properties": {"a": {"type": "array", "prefixItems": 5}}}}, 422, "a list"),
    ],
    ids=range(10),
)
def test_a_bad_request_is_told_why(client, route, body, status, cause):
    response = client.post(route, json=body)
    assert response.status_code == status
    assert cause in response.text
    assert len(response.text) < 200


def test_a_token_guards_the_model_but_not_health(fill, parser):
    with TestClient(create_app(fill, parser, token="sesame")) as client:
        for route in ("/parse", "/fill", "/model/parse"):
            statuses = [
                client.post(route, json={"text": "hi"}, headers=headers).status_code
                for headers in ({}, {"Authorization": "Bearer other"}, {"Authorization": "Bearer sesame"})
            ]
            assert statuses == [401, 401, 200]
        assert client.post("/model/parse", json={"text": "hi", "token": "sesame"}).status_code == 200
        assert client.get("/health").status_code == 200


def test_a_large_request_needs_the_token_and_gets_the_same_answer(fill, parser):
    record = {"text": "fly to rome " * 30, "padding": "a" * 20_000}
    with TestClient(create_app(fill, parser, token="sesame")) as client:
        assert [client.post(route, json=record).status_code for route in ("/parse", "/model/parse")] == [401, 401]
        assert client.post("/model/parse", json=record | {"token": "sesame"}).json()["text"] == record["text"]
        assert client.post("/parse", json=record, headers={"Authorization": "Bearer sesame"}).json() == parser(record)


def test_a_body_that_any_web_page_could_post_is_refused(client):
    response = client.post("/parse", content='{"text": "a"}', headers={"content-type": "text/plain"})
    assert response.status_code == 422


class NoWorker:
    def wait_until_ready(self):
        pass


@pytest.fixture
def apps(monkeypatch):
    """What `slotwise serve` would have served. Nothing listens."""
    apps = []
    monkeypatch.setattr("uvicorn.run", lambda app, **options: apps.append(app))
    monkeypatch.setattr("slotwise.serving.worker.Worker", lambda load: nullcontext(NoWorker()))
    monkeypatch.delenv("SLOTWISE_TOKEN", raising=False)
    return apps


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1"])
def test_off_loopback_a_token_is_made_and_printed(tiny_filler, apps, capsys, monkeypatch, host):
    monkeypatch.setenv("SLOTWISE_TOKEN", "")
    assert main(["serve", "--model", tiny_filler, "--host", host]) == 0
    token = re.search(r"bearer token (\S{32})\n", capsys.readouterr().err)[1]
    for headers, status in [({}, 401), ({"Authorization": f"Bearer {token}"}, 200)]:
        assert TestClient(*apps).post("/parse", json={"text": "hi"}, headers=headers).status_code == status


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
def test_on_loopback_none_is_needed(tiny_filler, apps, host):
    assert main(["serve", "--model", tiny_filler, "--host", host]) == 0
    assert TestClient(*apps).post("/parse", json={"text": "hi"}).status_code == 200


def test_a_token_that_is_set_is_used_and_not_printed(tiny_filler, apps, capsys, monkeypatch):
    monkeypatch.setenv("SLOTWISE_TOKEN", "sesame")
    assert main(["serve", "--model", tiny_filler, "--host", "0.0.0.0"]) == 0
    assert "sesame" not in capsys.readouterr().err
    assert TestClient(*apps).post("/model/parse", json={"text": "hi", "token": "sesame"}).status_code == 200


def test_a_schema_of_intents_alone_is_served(tiny_filler, save, apps):
    assert main(["serve", "--model", tiny_filler, "--schema", str(save("domain.yml", "intents: [jazz]"))]) == 0
    assert TestClient(*apps).post("/model/parse", json={"text": "jazz"}).json()["intent"]["name"] == "jazz"


def test_rasas_protocol(client, parser):
    message = client.post("/model/parse", json={"text": "to rome", "token": None, "message_id": "a"}).json()
    assert (message["text"], message["intent"]["name"]) == ("to rome", "nlu_fallback")
    assert ("city", "rome") in [(entity["entity"], entity["value"]) for entity in message["entities"]]
    button = client.post("/model/parse", json={"text": '/book{"city": ["Oslo", "Rome"]}'}).json()
    assert button["intent"] == {"name": "book", "confidence": 1.0}
    assert [entity["value"] for entity in button["entities"]] == ["Oslo", "Rome"]
    span = {"start": 0, "end": 1, "slot": "city.to", "value": "x", "group": 1, "score": 0.5, "call": 0}
    parse = parser("x y") | {"spans": [span, span | {"start": 2, "end": 3, "error": "outranked"}]}
    (entity,) = rasa_message(parse, parser.schema)["entities"]
    assert (entity["entity"], entity["role"], entity["group"]) == ("city", "to", "1")


def test_waiting_requests_share_a_pass_and_fail_alone():
    passes, started, go_on = [], threading.Event(), threading.Event()

    def work(records):
        passes.append(records)
        started.set()
        go_on.wait(60)
        return [1 // record for record in records]

    async def requests():
        shared = DynamicBatcher(work, ThreadPoolExecutor(1), most_waiting=4)
        first = asyncio.create_task(shared([1]))
        await asyncio.to_thread(started.wait, 60)
        others = [asyncio.create_task(shared(records)) for records in ([1, -1], [0], [2], [3])]
        await asyncio.sleep(0)
        go_on.set()
        return await asyncio.gather(first, *others, return_exceptions=True)

    first, pair, bad, last, refused = asyncio.run(requests())
    assert passes[:2] == [[1], [1, -1, 0, 2]]
    assert (first, pair, last, type(bad), type(refused)) == ([1], [1, -1], [0], ZeroDivisionError, QueueFullError)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_sigterm_finishes_what_is_in_flight_and_no_text_is_logged(tiny_filler):
    command = [sys.executable, "-m", "slotwise_cli", "serve", "--model", tiny_filler, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            port = next(found[1] for line in server.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
            body = b'{"text": "a secret"}'
            head = (
                f"Host: here\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\nExpect: 100-continue"
            )
            with socket.create_connection(("127.0.0.1", int(port)), timeout=120) as connection:
                connection.sendall(f"POST /fill HTTP/1.1\r\n{head}\r\n\r\n".encode())
                assert b"100 Continue" in connection.recv(1000)
                server.send_signal(signal.SIGTERM)
                assert any("Shutting down" in line for line in server.stdout)
                connection.sendall(body)
                assert b'{"text": "a secret", "spans": [' in connection.makefile("rb").read()
            assert "secret" not in server.communicate(timeout=120)[0]
        finally:
            server.kill()
