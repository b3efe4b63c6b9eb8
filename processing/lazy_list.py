"""A list that is filled as it is read."""

from collections.abc import Callable, Iterator
from typing import Any


class LazyList(list):
    """Iterating and `len` take items only as they are needed; anything else takes them all first.

    Transformers' pipelines stream their results for a torch `Dataset`, and programs may rely on ours being a list.
    """

    def __init__(self, items: Iterator[Any], size: int | None) -> None:
        self._items, self._size = items, size

    def __len__(self) -> int:
        if self._size is None:
            list.extend(self, self._items)
        return self._size or list.__len__(self)

    def __iter__(self) -> Iterator[Any]:
        index = 0
        while index < list.__len__(self) or self._take():
            yield list.__getitem__(self, index)
            index += 1

    def _take(self) -> bool:
        for item in self._items:
            list.append(self, item)
            return True
        return False

    def __radd__(self, other: list[Any]) -> list[Any]:
        return [*other, *self]

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, ([*self],)


def _on_whole_lists(name: str) -> Callable[..., Any]:
    def method(*args: Any, **kwargs: Any) -> Any:
        for lazy in (arg for arg in args if isinstance(arg, LazyList)):
            list.extend(lazy, lazy._items)
            lazy._size = None
        return getattr(list, name)(*args, **kwargs)

    return method


for _name in (
    vars(list).keys() - vars(LazyList).keys() - {"__class_getitem__", "__getattribute__", "__hash__", "__new__"}
):
    setattr(LazyList, _name, _on_whole_lists(_name))
