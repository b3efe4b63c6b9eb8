"""The package's errors and warnings, as the page shows them."""

import logging
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ...errors import SlotwiseError

# The cures that name a command or a flag.
_ON_THE_PAGE = {
    r"--text-column": '"Text column"',
    r"see --format jsonl": "end the file's name in .jsonl",
    r"(?:pass )?--format": "the ending of the file's name",
    r"lower -n\b": "ask for fewer",
    r"use --method probe": "choose the probe",
    r"(?:;|, as in|, which) `slotwise [^`]*`[^;]*$": "",
}


@contextmanager
def page_messages(names: Mapping[Path, str]) -> Iterator[list[str]]:
    """Collects this thread's warnings. They and any error get the user's `names` for our copies of files."""

    def reword(message: str) -> str:
        for pattern, words in _ON_THE_PAGE.items():
            message = re.sub(pattern, words, message)
        for path, name in names.items():
            message = message.replace(str(path), name)
        return message

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread and (note := reword(record.getMessage())) not in notes:
                notes.append(note)

    notes: list[str] = []
    thread, logger, collector = threading.get_ident(), logging.getLogger("slotwise"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield notes
    except (ValueError, OSError) as error:
        raise SlotwiseError(reword(str(error))) from error
    finally:
        logger.removeHandler(collector)
