"""Showing users' text on a terminal, as text."""

from collections import defaultdict
from itertools import cycle

from rich.console import Console
from rich.text import Text

from slotwise.processing.record import Record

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
        self._console = console()
        self._colours: dict[str, str] = defaultdict(cycle(_COLOURS).__next__)

    def __call__(self, record: Record) -> None:
        text, spans = printable(record["text"]), record["spans"] or []
        shown = Text(text)
        slot_width = max((len(span["slot"]) for span in spans), default=0)
        value_width = max((span["end"] - span["start"] for span in spans), default=0)
        for span in spans:
            colour = self._colours[span["slot"]]
            shown.stylize(f"bold {colour}", span["start"], span["end"])
            shown.append(f"\n  {printable(span['slot']):{slot_width}}", colour)
            shown.append(f"  {text[span['start'] : span['end']]:{value_width}}")
            shown.append(f"  {span['score']:.2f}", "dim")
        if not spans:
            shown.append("\n  (no values)", "dim")
        self._console.print(shown)
