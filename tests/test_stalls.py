"""Input that could take a long time or much memory is refused or answered, in Python and over HTTP."""

import json
import os
import pickle
import random
import re
import signal
import socket
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx2
import psutil
import pytest
import regex
from fastapi.testclient import TestClient

import slotwise
from slotwise.formats.schemas.keywords import limits_of
from slotwise.parsing.english import stem
from slotwise.processing.slots import spoken_name
from slotwise.processing.words import split_words
from slotwise.schema.patterns import pattern_budget
from slotwise.serving.app import create_app
from slotwise.serving.worker import Worker

PATIENCE = 240  # seconds
JSON = {"content-type": "application/json"}
CAPS = """
import resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs resource limits and signals")


def own(text, **slot):
    return {"text": text, "expecting": "code", "schema": {"slots": {"code": slot}}}


def json_schema(**slot):
    return {"text": "7", "schema": {"type": "object", "properties": {"code": slot}}}


def doubling(levels):
    parts = {f"d{i}": {"properties": {key: {"$ref": f"#/$defs/d{i + 1}"} for key in "ab"}} for i in range(levels)}
    return {"$ref": "#/$defs/d0", "$defs": parts | {f"d{levels}": {"description": "a " * 50}}}


def names(count):
    return [f"slot {i}" for i in range(count)]


# The route, the record, and what its answer or refusal says.
STALLS = [
    ("/parse", own("1" * 35 + "x", pattern="^(1|11)+$"), "too slow to check"),
    ("/parse", own("1" * 70 + "x", pattern="^(?=(1|11)+$)"), "too slow to check"),
    ("/parse", own("a", pattern="((a{1000}){1000}){10}"), "repeats over"),
    ("/parse", own("a", pattern="(" * 30 + "a" + ")+" * 30), "repeats over"),
    ("/parse", own("a", pattern="(?x)a{99 000 000}"), "repeats over"),
    ("/parse", own("a", pattern=r"(?fi)[\x00-\uffff]{1900}"), "repeats over"),
    ("/parse", own("a", pattern="(?R)"), "calls one of its own groups"),
    ("/parse", own("a", pattern="a|" * 6000), "over 10,000 characters"),
    ("/parse", own("7", type="number", maximum="1e9999999"), "out of range"),
    ("/parse", own("7", type="number", minimum="-1e-9999999"), "out of range"),
    ("/parse", own("7", type="number", multipleOf="1e-400"), "out of range"),
    ("/parse", own("7", type="number", multipleOf=1e-400), "cannot be 0.0"),
    ("/parse", own("7", type="number", maximum=10**400), "out of range"),
    ("/parse", own("a", minLength="1e9999999"), "out of range"),
    ("/parse", json_schema(enum=[1.5, float("inf")]), "out of range"),
    ("/parse", json_schema(**{"$options": "a"}), '"values": {'),
    ("/parse", own("9" * 4299 + " billion", type="integer"), '"values": {'),
    ("/parse", own("9" * 4299 + " billion dollars", type="money"), '"values": {'),
    ("/parse", own("1e308 billion kg", type="quantity", multipleOf=3), '"values": {'),
    ("/parse", own("1/1 " * 12500, type="number"), "1,000 is the most"),
    ("/parse", {"text": "a " * 900, "schema": {"slots": names(400)}}, "words times slots"),
    ("/parse", {"text": "a", "schema": doubling(12)}, "repeats over 200,000"),
    ("/parse", {"text": "a", "schema": {"slots": names(1500), "intents": names(1500)}}, "repeats over 200,000"),
    ("/fill", {"text": "a " * 24_000, "slots": names(400)}, "is the most|words times slots"),
]


@posix
def test_each_is_refused_or_answered_in_python(tiny_filler):
    code = f"""{CAPS}
import json, pickle, slotwise
fill = slotwise.load(sys.argv[1])
calls = {{"/fill": fill, "/parse": slotwise.Parser(model=fill)}}
for route, record, _ in pickle.load(sys.stdin.buffer):
    try:
        result = calls[route](record)
    except ValueError as error:
        print(error)
    else:
        print(json.dumps(result, allow_nan=False))
"""
    command = [sys.executable, "-c", code, tiny_filler]
    done = subprocess.run(command, input=pickle.dumps(STALLS), capture_output=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    for (_, _, wanted), said in zip(STALLS, done.stdout.decode().splitlines(), strict=True):
        assert re.search(wanted, said)


@contextmanager
def serving(model, patience):
    """`slotwise serve` under the caps, with this many seconds of patience for slow clients."""
    code = f"""{CAPS}
from slotwise.serving import server
from slotwise_cli.main import main
server.PATIENCE = {patience}
sys.exit(main(["serve", "--model", sys.argv[1], "--port", "0"]))
"""
    with subprocess.Popen([sys.executable, "-c", code, model], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, next(int(found[1]) for line in process.stderr if (found := re.search(r"\.1:(\d+)", line)))
        finally:
            process.kill()


def send(port, data):
    connection = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
    connection.sendall(data)
    return connection


HALF = b"POST /fill HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 99\r\n"


@pytest.fixture(scope="module")
def port(tiny_filler):
    with serving(tiny_filler, 3) as (_, port):
        yield port


@posix
@pytest.mark.parametrize(
    ("route", "body", "wanted"),
    [
        *STALLS,
        ("/fill", [{"text": "a " * 400, "slots": names(400)}] * 2, "320,000 words times slots"),
        ("/parse", [{"text": "a " * 1000}] * 11, "11,000 words"),
        ("/parse", [1] * 300_000, "300,000 records"),
        ("/parse", {"text": "a", "id": float("nan")}, "out of range"),
        ("/parse", '{"text": "a", "id": 1e999}', "out of range"),
        ("/fill", '{"text": "a", "id": %s}' % ("9" * 900_000), "out of range"),
        ("/fill", "[" * 100_000, "nested too deeply"),
        ("/model/parse", {"text": '/book{"seats": 1e999}'}, '"nlu_fallback"'),
        ("/fill", {"text": "fly to rome " * 3000}, '"spans": \\[{'),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_each_is_refused_or_answered_over_http(port, route, body, wanted):
    content, url = body if isinstance(body, str) else json.dumps(body), f"http://127.0.0.1:{port}{route}"
    response = httpx2.post(url, content=content, headers=JSON, timeout=PATIENCE, trust_env=False)
    assert response.status_code in (200, 422)
    assert re.search(wanted, response.text)
    response.json(parse_constant=pytest.fail)


@posix
def test_slow_clients_are_dropped(port):
    for connection in [send(port, data) for data in (b"", HALF[:30], HALF + b"\r\n{")]:
        with connection, suppress(ConnectionResetError):
            assert connection.recv(1000) == b""


@posix
def test_a_client_that_never_reads_is_dropped(port):
    body = json.dumps({"text": "a", "padding": "a" * 900_000}).encode()
    request = HALF.replace(b"99", str(len(body)).encode()) + b"\r\n" + body
    with send(port, b"") as connection, pytest.raises(ConnectionError):
        for _ in range(500):
            connection.sendall(request)


@posix
def test_sigterm_does_not_wait_for_a_half_sent_request(tiny_filler):
    with serving(tiny_filler, 9999) as (process, port), send(port, HALF + b"Expect: 100-continue\r\n\r\n") as half:
        assert b"100 Continue" in half.recv(1000)
        children = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGTERM)
        said = process.communicate(timeout=PATIENCE)[1]  # which ends when the children, who share the pipe, have
        assert children
        assert "Finished server process" in said
        assert "ERROR" not in said


class Stubborn:
    """A parser that never finishes a text which says "stall", and dies of one which says "crash"."""

    def check(self, record):
        return 1, 1

    def __call__(self, records):
        if "crash" in records[0]["text"]:
            os._exit(1)
        if "stall" in records[0]["text"]:
            os.close(os.open(records[0]["started"], os.O_CREAT))
            time.sleep(9999)
        return [{"process": os.getpid()}]


def load_stubborn():
    return SimpleNamespace(), Stubborn(), None


def test_a_large_request_holds_up_no_small_one_and_is_stopped_at_the_deadline(tmp_path, monkeypatch):
    with Worker(load_stubborn) as worker, ThreadPoolExecutor(1) as beside:
        client = TestClient(create_app(*load_stubborn()[:2], worker=worker))

        def post(text):
            return client.post("/parse", json={"text": text, "started": str(tmp_path / "started")})

        monkeypatch.setattr("slotwise.serving.worker.DEADLINE", PATIENCE)
        stalled = beside.submit(post, "stall " * 100)
        while not (tmp_path / "started").exists() and not stalled.done():
            time.sleep(0.01)
        assert post("small").json() == {"process": os.getpid()}
        assert not stalled.done()
        worker._process.kill()
        assert stalled.result().status_code == 503
        assert post("crash " * 100).status_code == 503
        assert post("large " * 100).json()["process"] != os.getpid()
        monkeypatch.setattr("slotwise.serving.worker.DEADLINE", 0.1)
        assert "took over 0.1 seconds" in post("stall " * 100).json()["detail"]
        monkeypatch.undo()
        assert post("large " * 100).status_code == 200


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [
        (r"^(?=.*\d)(?!.*\s)\w{4,}$", "José7", "Jose"),
        (r"(?<=#)[A-Z]{2}\d{3}$", "#AB123", "AB123"),
        (r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", "01234567-0123-0123-0123-0123456789ab", "0123"),
        (r"(?i)^(\p{L})\1.{0,100000}$", "Llama", "lama"),
    ],
)
def test_ordinary_patterns_work_even_after_a_slow_one(pattern, good, bad):
    limits = limits_of({"pattern": pattern})
    with pattern_budget():
        assert "too slow" in limits_of({"pattern": "^(1|11)+$"}).violation("1" * 50 + "x")
        assert limits.violation(good) is None
        assert limits.violation(bad) == f"not of the pattern {pattern}"


def test_a_default_that_is_not_finite_is_ignored(make_filler, caplog):
    schema = json_schema(type="object", properties={"a": {"enum": ["x"]}}, default={"a": float("inf")})["schema"]
    assert slotwise.Parser(schema, make_filler())("")["values"] == {}
    assert "out of range" in caplog.text


@pytest.mark.parametrize("cached", [stem, spoken_name])
def test_long_words_are_not_cached(cached):
    cached("warm")
    tracemalloc.start()
    for i in range(50):
        cached("é" * 10_000 + str(i))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 200_000


def test_a_long_text_is_not_padded_to_anothers_schema(make_filler, monkeypatch):
    fill, cells = make_filler(), []
    forward = fill.forward
    monkeypatch.setattr(fill, "forward", lambda x: cells.append(x["example_tags"].numel()) or forward(x))
    fill([{"text": "a " * 2000, "slots": ["city"]}, {"text": "a", "slots": names(600)}])
    assert sorted(cells) == [600, 2000]


def test_a_row_of_flags_is_split_as_unicode_says():
    chance = random.Random(0)
    for _ in range(200):
        text = "".join(chance.choices("\U0001f1f3\U0001f1f4\ufe0f!", [4, 4, 1, 1], k=12))
        assert split_words(text) == [match.span() for match in regex.finditer(r"\X", text)]
