"""Runs the manual's programs. It imports nothing but Slotwise, so that it also runs where torch is absent."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def dialogue(page):
    """What the user says on a page, and the answers that it shows."""
    lines = blocks(page, "text")[0].splitlines()
    return [line.removeprefix("> ") for line in lines[::2]], lines[1::2]


def run_assistant(model="starter"):
    """The page's names, the chat after its dialogue, and the assistant's answers."""

    def other_model(messages):
        messages.append({"role": "assistant", "content": "(the other model answers)"})

    code = "\n".join(blocks("docs/assistant.md", "python"))
    exec(code.replace("switch_light])", "switch_light], model)"), page := {"model": model})
    messages, answers = [], []
    for text in dialogue("docs/assistant.md")[0]:
        messages.append({"role": "user", "content": text})
        page["reply"](messages, other_model)
        answers.append(messages[-1]["content"])
    return page, messages, answers
