"""Enough of the Hub's HTTP API, on loopback, to push a repository and load it again."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlparse

REPO = r"([\w-]+/[\w-]+)"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, path = self.rfile.read(int(self.headers["Content-Length"])), urlparse(self.path).path
        if path == "/api/repos/create":
            repo = "{organization}/{name}".format(**json.loads(body))
            self.server.repos.setdefault(repo, {})
            return self.reply({"url": f"{self.server.url}/{repo}"})
        if path.endswith("/preupload/main"):
            files = json.loads(body)["files"]
            return self.reply({"files": [{**file, "uploadMode": "regular", "shouldIgnore": False} for file in files]})
        if match := re.fullmatch(f"/api/models/{REPO}/commit/main", path):
            for line in map(json.loads, body.splitlines()):
                if line["key"] == "file":
                    self.server.repos[match[1]][line["value"]["path"]] = base64.b64decode(line["value"]["content"])
            commit = self.commit(match[1])
            return self.reply({"commitUrl": f"{self.server.url}/{match[1]}/commit/{commit}", "commitOid": commit})
        return self.reply({} if path == "/api/validate-yaml" else None)

    def do_GET(self):
        path = unquote(urlparse(self.path).path)
        match = re.fullmatch(f"(/api/models)?/{REPO}(?:/(resolve|tree|revision)/[^/]+/?(.*))?", path)
        if not match or match[2] not in self.server.repos:
            return self.reply(None)
        _, repo, action, name = match.groups()
        files = self.server.repos[repo]
        if action == "resolve":
            return self.reply(files.get(name), {"X-Repo-Commit": self.commit(repo)})
        if action == "tree":
            listing = [{"type": "file", "path": n, "size": len(c), "oid": sha(c)} for n, c in files.items()]
            return self.reply(None if name else listing)
        return self.reply({"id": repo, "sha": self.commit(repo), "siblings": [{"rfilename": n} for n in files]})

    do_HEAD = do_GET

    def commit(self, repo):
        return sha(b"".join(self.server.repos[repo].values()))

    def reply(self, content, headers=()):
        body = content if isinstance(content, bytes) else json.dumps({} if content is None else content).encode()
        self.send_response(404 if content is None else 200)
        known = {"X-Error-Code": "EntryNotFound"} if content is None else {"ETag": f'"{sha(body)}"'}
        for name, value in {"Content-Length": len(body), **known, **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *args):
        pass


def sha(content):
    return hashlib.sha1(content).hexdigest()


@contextmanager
def serve():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.repos, server.url = {}, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
