"""The quick path for plain words gives what the general one gives."""

from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.files import Folder
from cardproof.markup.inline import parse
from cardproof.scene import BLACK, Box, Stroke
from cardproof.typeset import Style, Typesetter, load_family, plain
from cardproof.typeset.bundled import noto_sans
from cardproof.typeset.language import LanguageRules
from support.type import font_file, typesetter

BOX = Box(10, 20, 150, 100)
WORDS = st.from_regex(r"\(?\+?[AVaTofi0-9]{1,9}('[st])?([.,:;!?]?\)?|\)[.,:;!?])", fullmatch=True)
STYLES = st.builds(
    lambda **keys: Style(**keys),
    size=st.sampled_from([7.25, 10.0, 14.0]),
    bold=st.booleans(),
    italic=st.booleans(),
    align=st.sampled_from(["start", "end", "left", "right", "center"]),
    line_height=st.floats(0.5, 2),
    tracking=st.sampled_from([0.0, 0.08, -0.05]),
    stretch=st.sampled_from([1.0, 0.8]),
    max_lines=st.sampled_from([None, None, 1, 3]),
)


def plain_runs(text, language="en", box=BOX, setter=None, **style):
    return (setter or typesetter(language)).plain_setter(Style(**style), box).runs(parse(text))


def shown(run):
    """Neither how the glyphs are grouped into Words nor how their clusters are numbered shows in print."""
    return run._replace(x=0, y=0, words=[astuple(glyph)[:-1] for word in run.words for glyph in word.glyphs])


@settings(max_examples=400)
@given(st.lists(WORDS, min_size=1, max_size=12), STYLES, st.floats(30, 200), st.floats(5, 150), st.floats(0, 1))
def test_plain_runs_are_the_items_of_a_text_that_fits_at_full_size(words, style, width, height, share):
    rich, setter = parse(" ".join(words)), typesetter("en")
    runs, block = (
        setter.plain_setter(style, Box(10, 20, width, height), share).runs(rich),
        setter.fit(rich, style, width, height),
    )
    fits = not block.overflow and block.size == style.size
    if runs is None:
        # A text that fills its box to within the tolerance may take either path.
        assert not fits or block.height > height or "-" in "".join(run.text for run in block.items(0, 0))
        return
    wanted = block.items(10, 20 + max(0, height - block.height) * share)
    assert fits and list(map(shown, runs)) == list(map(shown, wanted))
    assert [at for run in runs for at in run[2:4]] == pytest.approx([at for run in wanted for at in run[2:4]], abs=1e-9)


@pytest.mark.parametrize(
    "text", ["", "two  spaces", " lead", "trail ", "**bold**", ":bug: icon", "a\nb", "déjà", "well-made", "q" * 60]
)
def test_other_texts_take_the_general_path(text):
    assert plain_runs(text) is None


@pytest.mark.parametrize(
    "keys",
    [{"caps": True}, {"align": "justify"}, {"hyphenate": True}, {"balance": True}, {"outline": Stroke(BLACK, 1)}],
)
def test_other_styles_take_the_general_path(keys):
    assert plain_runs("Draw a card")
    assert plain_runs("Draw a card", **keys) is None


@pytest.mark.parametrize(("language", "text"), [("ar", "Draw two"), ("pl", "Kot i pies")])
def test_a_language_with_other_rules_takes_the_general_path(language, text):
    assert plain_runs(text, language) is None


def test_a_font_that_lacks_a_letter_or_a_weight_takes_the_general_path(tmp_path):
    (tmp_path / "few.ttf").write_bytes(font_file(noto_sans().regular.face, "abH ", wght=400))
    setter = Typesetter("en", {"few": load_family(Folder(tmp_path), {"regular": "few.ttf"})})
    assert plain_runs("ab ba", setter=setter, font="few")
    assert plain_runs("ab bc", setter=setter, font="few") is None
    assert plain_runs("ab ba", setter=setter, font="few", bold=True) is None


@settings(max_examples=400)
@given(
    st.lists(st.text("aZ7(+').,!:", min_size=1, max_size=4) | WORDS, min_size=1, max_size=3),
    st.sampled_from(["en", "pl", "ja"]),
)
def test_plain_words_break_where_the_language_does(words, language):
    text = " ".join(words)
    if runs := plain_runs(text, language=language, box=Box(0, 0, 1000, 100)):
        assert LanguageRules(language).segments(text) == text.replace(" ", " |").split("|") and runs[0].text == text


def test_texts_that_were_set_ahead_are_not_set_again(monkeypatch):
    setter = typesetter("en").plain_setter(Style(), BOX)
    setter.set_ahead(["Draw two cards.", "", "déjà vu"])
    assert setter.runs(parse("**Draw two cards.**")) is None and setter.runs(parse("déjà vu")) is None
    monkeypatch.delattr(plain, "_lines")
    assert [run.text for run in setter.runs(parse("Draw two cards."))] == ["Draw two cards."]
    with pytest.raises(NameError):
        setter.runs(parse("Unseen"))
