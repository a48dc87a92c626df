import pytest

from cardproof.words.locales import format_number, plural_samples
from cardproof.words.numbers import find_numbers


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Forty-two, two three, and one hundred and fourteen", [42, 2, 3, 114]),
        ("en", "someone often has a hundred, or 1,000, or 2.5", [100, 1000, 2.5]),
        ("en", "roll 4, 5 or 6", [4, 5, 6]),
        ("de", "Zieht drei Karten aus einhundertvierzehn", [3, 114]),
        ("pl", "dobiera dwie karty z pięciu", [2, 5]),
        ("fr-CA", "quatre-vingt-dix cartes", [90]),
        ("ja", "カードを三枚と２枚", [3, 2]),
        ("ja", "四角いカードが十枚あれば十分", [10]),
        ("ar", "يسحب ثلاث بطاقات و٤ وبعشرين", [3, 4, 20]),
        ("tlh", "wej 3", [3]),
    ],
)
def test_numbers_in_digits_and_words(language, text, expected):
    assert [found.value for found in find_numbers(text, language)] == expected


def test_numbers_follow_the_locale():
    assert [format_number(1234.5, language) for language in ("en", "de", "ar-EG")] == ["1,234.5", "1.234,5", "١٬٢٣٤٫٥"]


def test_only_plural_forms_that_whole_numbers_reach_are_needed():
    assert [list(plural_samples(language)) for language in ("ja", "fr", "pl")] == [
        ["other"],
        ["one", "other"],
        ["one", "few", "many"],
    ]
