"""Showing users' text on a terminal, as text."""

from itertools import cycle
from typing import Any

from rich.console import Console
from rich.text import Text

from .terminal import printable

_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Let `main` end this as it does any other output."""
        raise BrokenPipeError


def console() -> Console:
    return _Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


class SpanPrinter:
    """Prints an utterance with its values in colour, then a line for each. A slot keeps its colour."""

    def __init__(self) -> None:
        self._console, self._palette = console(), cycle(_COLOURS)
        self._colours: dict[str, str] = {}

    def __call__(self, record: Any) -> None:
        text, spans = printable(record["text"]), record["spans"]
        shown = Text(text)
        slot_width = max((len(span["slot"]) for span in spans), default=0)
        value_width = max((span["end"] - span["start"] for span in spans), default=0)
        for span in spans:
            if span["slot"] not in self._colours:
                self._colours[span["slot"]] = next(self._palette)
            colour = self._colours[span["slot"]]
            shown.stylize(f"bold {colour}", span["start"], span["end"])
            shown.append(f"\n  {printable(span['slot']):{slot_width}}", colour)
            shown.append(f"  {text[span['start'] : span['end']]:{value_width}}")
            shown.append(f"  {span['score']:.2f}", "dim")
        if not spans:
            shown.append("\n  (no values)", "dim")
        self._console.print(shown)
