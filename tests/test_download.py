import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from slotwise.dataset_scripts import download
from slotwise.dataset_scripts.download import fetch
from slotwise.errors import SlotwiseError
from slotwise_cli.main import main

NAME, CONTENT = "owner/repo/commit/train.txt", b"play some jazz\tO O B-genre\n"
CHECKSUM = sha256(CONTENT).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        fault = self.server.fault
        self.server.requests.append(self.path)
        if fault == "silent":
            self.rfile.read()  # until the client gives up
            return
        is_busy = fault == "busy" or (fault == "briefly busy" and len(self.server.requests) < 3)
        self.send_response(429 if is_busy else 404 if fault == "missing" else 200)
        self.send_header("Retry-After", "7")
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"cut off": CONTENT[:9], "altered": CONTENT.upper()}.get(fault, CONTENT))

    def log_message(self, *args):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    folder.mkdir()
    monkeypatch.setattr(download, "cached_assets_path", lambda *names: folder)
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "datasets")
    return folder


@pytest.fixture
def upstream(cache, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fault, server.requests = None, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.delenv("SLOTWISE_CORPORA", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
        monkeypatch.setattr(download, "UPSTREAM", f"http://127.0.0.1:{server.server_port}")
        yield server
        server.shutdown()


def test_a_file_is_downloaded_once_and_again_if_its_copy_is_damaged(upstream):
    path = fetch(NAME, CHECKSUM)
    assert fetch(NAME, CHECKSUM).read_bytes() == CONTENT
    assert upstream.requests == [f"/{NAME}"]
    path.write_bytes(CONTENT[:9])
    assert fetch(NAME, CHECKSUM).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("cut off", "cut off"), ("altered", "wrong SHA-256"), ("missing", "Not Found"), ("silent", "timed out")],
)
def test_a_bad_download_is_refused_and_not_cached(upstream, cache, monkeypatch, fault, cause):
    upstream.fault = fault
    with monkeypatch.context() as patch, pytest.raises(SlotwiseError, match=f"cannot download .*{NAME}.*{cause}"):
        if fault == "silent":
            patch.setattr(download, "TIMEOUT", 0.1)
        fetch(NAME, CHECKSUM)
    assert not any(cache.iterdir())
    upstream.fault = None
    assert fetch(NAME, CHECKSUM).read_bytes() == CONTENT


def test_a_busy_server_is_waited_for_but_not_for_ever(upstream, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    upstream.fault = "briefly busy"
    assert fetch(NAME, CHECKSUM).read_bytes() == CONTENT
    assert len(waits) == 2 and min(waits) >= 7
    upstream.fault = "busy"
    with pytest.raises(SlotwiseError, match=r"Too Many Requests.*try again later"):
        fetch(NAME, "another checksum")


def test_offline_mode_sends_nothing(upstream, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(SlotwiseError, match="unset HF_HUB_OFFLINE"):
        fetch(NAME, CHECKSUM)
    assert not upstream.requests


def test_no_connection_is_one_line(upstream, tmp_path, capsys):
    upstream.shutdown()
    upstream.server_close()
    assert main(["export", "snips", "--output", str(tmp_path / "out")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot download" in line and "refused" in line and "SLOTWISE_CORPORA" in line
    assert not (tmp_path / "out").exists()


def test_a_mirror_is_checked_and_replaces_the_network(upstream, tmp_path, monkeypatch):
    monkeypatch.setenv("SLOTWISE_CORPORA", str(tmp_path))
    with pytest.raises(SlotwiseError, match="is missing"):
        fetch(NAME, CHECKSUM)
    path = tmp_path / NAME
    path.parent.mkdir(parents=True)
    path.write_bytes(CONTENT.upper())
    with pytest.raises(SlotwiseError, match="wrong SHA-256"):
        fetch(NAME, CHECKSUM)
    path.write_bytes(CONTENT)
    assert fetch(NAME, CHECKSUM) == path
    assert not upstream.requests
