"""Enough of the Hub's HTTP API, on loopback, to push a repository and load it again."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlparse

import httpx2
import huggingface_hub
import pytest
from huggingface_hub import ModelCard, constants
from huggingface_hub.utils._http import default_client_factory, hf_request_event_hook

ROUTE = r"(?:/api/models)?/([\w-]+/[\w-]+)(?:/(\w+)/([^/]+)/?(.*))?"
ID = r"([\w-]+/)?[\w.-]+"


class Handler(BaseHTTPRequestHandler):
    """`server.repos[repo][branch]` maps names to contents. `server.gated[repo]` is the token that opens it."""

    def do_POST(self):
        body, path = self.rfile.read(int(self.headers["Content-Length"])), urlparse(self.path).path
        if path == "/api/repos/create":
            asked = json.loads(body)
            repo = f"{asked.get('organization') or 'me'}/{asked['name']}"
            self.server.repos.setdefault(repo, {"main": {}})
            return self.reply({"url": f"{self.server.url}/{repo}"})
        if path == "/api/validate-yaml":
            results = ModelCard(json.loads(body)["content"]).data.eval_results or []
            wrong = [{"message": r.dataset_type} for r in results if not re.fullmatch(ID, r.dataset_type, re.ASCII)]
            return self.reply({"errors": wrong}, status=400 if wrong else 200)
        repo, action, branch, _ = re.fullmatch(ROUTE, unquote(path)).groups()
        branches = self.server.repos[repo]
        if action == "branch":
            branches.setdefault(branch, dict(branches["main"]))
            return self.reply({})
        if branch not in branches:
            return self.refuse("RevisionNotFound")
        if action == "preupload":
            files = json.loads(body)["files"]
            return self.reply({"files": [{**file, "uploadMode": "regular", "shouldIgnore": False} for file in files]})
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                branches[branch][line["value"]["path"]] = base64.b64decode(line["value"]["content"])
            elif line["key"] == "deletedFile":
                del branches[branch][line["value"]["path"]]
        commit = commit_of(branches[branch])
        return self.reply({"commitUrl": f"{self.server.url}/{repo}/commit/{commit}", "commitOid": commit})

    def do_GET(self):
        match = re.fullmatch(ROUTE, unquote(urlparse(self.path).path))
        if not match or match[1] not in self.server.repos:
            return self.refuse("RepoNotFound")
        repo, action, revision, name = match.groups()
        branches = self.server.repos[repo]
        files = (branches | {commit_of(files): files for files in branches.values()}).get(revision or "main")
        if files is None:
            return self.refuse("RevisionNotFound")
        if action == "resolve":
            if repo in self.server.gated and self.headers["Authorization"] != f"Bearer {self.server.gated[repo]}":
                return self.refuse("GatedRepo", 403)
            if name not in files:
                return self.reply({}, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit_of(files)}, status=404)
            return self.reply(files[name], {"X-Repo-Commit": commit_of(files)})
        if action == "tree":
            listing = [{"type": "file", "path": n, "size": len(c), "oid": sha(c)} for n, c in files.items()]
            return self.refuse("EntryNotFound") if name else self.reply(listing)
        return self.reply({"id": repo, "sha": commit_of(files), "siblings": [{"rfilename": n} for n in files]})

    do_HEAD = do_GET

    def refuse(self, code, status=404):
        self.reply({}, {"X-Error-Code": code}, status=status)

    def reply(self, content, headers=(), *, status=200):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "ETag": f'"{sha(body)}"', **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *args):
        pass


def sha(content):
    return hashlib.sha1(content).hexdigest()


def commit_of(files):
    return sha(b"".join(files.values()))


@contextmanager
def serve(cache):
    """The stand-in, as this process's only Hub. `server.variables` make it another's."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, pytest.MonkeyPatch.context() as patch:
        server.repos, server.gated, server.url = {}, {}, f"http://127.0.0.1:{server.server_port}"
        server.variables = {"HF_ENDPOINT": server.url, "HF_HUB_DISABLE_XET": "1", "HF_HUB_OFFLINE": "0"}
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.url)
        settings = {"ENDPOINT": server.url, "HUGGINGFACE_CO_URL_TEMPLATE": template, "HF_HUB_CACHE": str(cache)}
        for name, value in (settings | {"HF_HUB_DISABLE_XET": True, "HF_HUB_OFFLINE": False}).items():
            patch.setattr(constants, name, value)
        patch.setattr("huggingface_hub.hf_api.api.endpoint", server.url)
        patch.setattr("transformers.utils.hub._hf_api", None)
        patch.setenv("HF_TOKEN", "dummy")
        patch.setenv("no_proxy", "127.0.0.1")

        def stay_here(request):
            assert str(request.url).startswith(f"{server.url}/"), request.url

        hooks = {"request": [hf_request_event_hook, stay_here]}
        huggingface_hub.set_client_factory(lambda: httpx2.Client(event_hooks=hooks, trust_env=False, timeout=300))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            huggingface_hub.set_client_factory(default_client_factory)
            server.shutdown()
