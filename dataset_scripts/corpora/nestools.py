"""NesTools: model-written tasks of several calls, cut into sentences as Seal-Tools is."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from .builder import CorpusInfo
from .seal_tools import SealTools


class NesTools(SealTools):
    about = CorpusInfo(
        title="NesTools",
        credit="Han et al. (2025), model-written",
        license="Apache 2.0",
        license_id="apache-2.0",
        citation="Han Han, Tong Zhu, Xiang Zhang, Mengsong Wu, Hao Xiong and Wenliang Chen. 2025. NesTools: A Dataset "
        "for Evaluating Nested Tool Learning Abilities of Large Language Models. In COLING.",
        tokenised=False,
    )
    upstream = "hhan1018/NesTools/fb617f396d61ead9f857a48f9ea7cf12fa522450/data"

    @cached_property
    def tasks(self) -> list[Any]:
        return list(map(json.loads, self.lines("test_data.jsonl")))

    @cached_property
    def declared(self) -> dict[str, Any]:
        """Of the tools that share a name, the last."""
        return {tool["api_name"]: tool | {"field": task["field"]} for task in self.tasks for tool in task["api"]}

    def requests(self) -> Iterator[tuple[str, list[tuple[str, dict[str, Any]]]]]:
        for task in self.tasks:
            own = {tool["api_name"]: tool | {"field": task["field"]} for tool in task["api"]}
            calls = [(call["api_name"], call["parameters"]) for call in task["call"] if call["api_name"] in own]
            yield task["task"], [(name, given if own[name] == self.declared[name] else {}) for name, given in calls]
