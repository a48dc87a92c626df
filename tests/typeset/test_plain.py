"""The quick paths for plain words give what the general ones give."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof.files import Folder
from cardproof.markup.inline import parse
from cardproof.scene import BLACK, Box, Stroke
from cardproof.typeset import Style, Typesetter, load_family, shaper
from cardproof.typeset.bundled import noto_sans
from cardproof.typeset.chunks import Chunk, PlainChunk
from support.type import fit, font_file, typesetter

BOX = Box(10, 20, 150, 100)
WORDS = st.from_regex(r"[AVaTofi0-9]{1,9}[.,:;!?]?", fullmatch=True)
STYLES = st.builds(
    Style,
    size=st.sampled_from([7.25, 10.0, 14.0]),
    bold=st.booleans(),
    italic=st.booleans(),
    align=st.sampled_from(["start", "end", "left", "right", "center"]),
    line_height=st.floats(0.5, 2),
    tracking=st.sampled_from([0.0, 0.08, -0.05]),
    stretch=st.sampled_from([1.0, 0.8]),
    max_lines=st.sampled_from([None, None, 1, 3]),
)


def shown(run):
    return run._replace(x=0, y=0, words=[(word.glyphs, word.width) for word in run.words])


@settings(max_examples=400)
@given(st.lists(WORDS, min_size=1, max_size=12), STYLES, st.floats(30, 200), st.floats(5, 150), st.floats(0, 1))
def test_plain_runs_are_the_items_of_a_text_that_fits_at_full_size(words, style, width, height, share):
    rich, setter = parse(" ".join(words)), typesetter("en")
    runs, block = (
        setter.plain_runs(rich, style, Box(10, 20, width, height), share),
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
    assert typesetter("en").plain_runs(parse(text), Style(), BOX) is None


@pytest.mark.parametrize(
    "keys",
    [{"caps": True}, {"align": "justify"}, {"hyphenate": True}, {"balance": True}, {"outline": Stroke(BLACK, 1)}],
)
def test_other_styles_take_the_general_path(keys):
    assert typesetter("en").plain_runs(parse("Draw a card"), Style(), BOX)
    assert typesetter("en").plain_runs(parse("Draw a card"), Style(**keys), BOX) is None


@pytest.mark.parametrize(("language", "text"), [("ar", "Draw two"), ("pl", "Kot i pies")])
def test_a_language_with_other_rules_takes_the_general_path(language, text):
    assert typesetter(language).plain_runs(parse(text), Style(), BOX) is None


def test_a_font_that_lacks_a_letter_or_a_weight_takes_the_general_path(tmp_path):
    (tmp_path / "few.ttf").write_bytes(font_file(noto_sans().regular.face, "abH ", wght=400))
    setter = Typesetter("en", {"few": load_family(Folder(tmp_path), {"regular": "few.ttf"})})
    assert setter.plain_runs(parse("ab ba"), Style(font="few"), BOX)
    assert setter.plain_runs(parse("ab bc"), Style(font="few"), BOX) is None
    assert setter.plain_runs(parse("ab ba"), Style(font="few", bold=True), BOX) is None


@given(st.lists(WORDS, min_size=2, max_size=2), STYLES)
def test_a_plain_chunk_is_the_chunk_of_its_text(words, style):
    def value(chunk, name):
        found = getattr(chunk, name)
        if name == "atoms":
            return [(atom.word.glyphs, atom[1:]) for atom in found]
        if name in ("word", "ending"):
            return [(word.glyphs, word.width) for word in (found if name == "ending" else [found])]
        return found

    (line,) = typesetter("en").set(parse(" ".join(words)), style, 1000).lines
    for chunk in line.chunks:
        assert type(chunk) is PlainChunk
        general = Chunk(chunk.parts)
        assert [value(chunk, name) for name in Chunk.__slots__] == [value(general, name) for name in Chunk.__slots__]


def test_words_that_were_shaped_ahead_are_not_shaped_again(monkeypatch):
    setter, texts = Typesetter("en"), ["Draw two cards.", "", "Draw **déjà**  vu", "Discard two"]
    setter.shape_words(texts, Style())
    monkeypatch.delattr(shaper, "shape")
    assert not fit("Discard two cards.", setter=setter, size=8).overflow
    with pytest.raises(NameError):
        fit("Unseen", setter=setter)
