"""Regular expressions that are compiled when first used.

A pattern with a wide range of characters, such as all of Chinese, takes several milliseconds to compile, and most
runs never use it.
"""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`. Call the result's methods: the functions of `re` do not take it."""
    return cast("re.Pattern[str]", _LazyPattern(pattern, flags))
