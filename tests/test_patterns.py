import re

import pytest

from cardproof.patterns import lazy_pattern


def test_it_matches_as_the_compiled_pattern_does():
    pattern = lazy_pattern(r"a(\d)", re.IGNORECASE)
    assert pattern.findall("A1 a2 b3") == ["1", "2"] and pattern.sub("", "A1b") == "b" and pattern.pattern == r"a(\d)"


def test_it_is_compiled_on_first_use():
    pattern = lazy_pattern("(")
    with pytest.raises(re.error):
        pattern.match("")
