"""A cache for the innermost loops."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Answer = TypeVar("Answer")


class Memo(dict[Key, Answer]):
    """`memo[key]` is `function(key)`. It starts anew when it holds `most` answers.

    An `lru_cache` takes twice as long to answer, and far longer to make.
    """

    __slots__ = ("_function", "_most")

    def __init__(self, function: Callable[[Key], Answer], most: int = 1 << 15) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: Key) -> Answer:
        if len(self) >= self._most:
            self.clear()
        answer = self[key] = self._function(key)
        return answer
