"""Fixtures: a browser, and the page in it."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

import slotwise
from slotwise.serving.page import adapting

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)


@pytest.fixture
def visit(browser, address, client):
    """Opens the page as a new user. No test may make it throw, run a user's markup, or call another address."""
    contexts, faults = [], []

    def visit(step="logs", agrees=lambda question: True, address=address, **options):
        contexts.append(context := browser.new_context(**options))
        context.route(re.compile(f"^(?!{re.escape(address)})"), lambda route: (faults.append(route), route.abort()))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.endswith("/x") and faults.append(request))
        page.on("dialog", lambda dialog: dialog.accept() if agrees(dialog.message) else dialog.dismiss())
        page.goto(f"{address}#{step}")
        expect(page.get_by_role("main")).to_be_visible()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="module")
def fill(tiny_filler):
    return slotwise.load(tiny_filler)


@pytest.fixture
def gate(monkeypatch):
    """Adapting takes three steps, and waits after the first until this is set."""
    opened = threading.Event()

    def adapt(*args, progress, **options):
        def held(step, steps):
            assert step < 2 or opened.wait(timeout=120)
            progress(step, steps)

        return slotwise.adapt(*args, progress=held, steps=3, holdout=0.25, **options)

    monkeypatch.setattr(adapting, "adapt", adapt)
    yield opened
    opened.set()
