from dataclasses import replace

import pytest

from cardproof.output.digests import SceneHasher
from cardproof.scene import (
    BLACK,
    WHITE,
    Box,
    Face,
    Glyph,
    Matrix,
    Nest,
    Picture,
    Raster,
    Run,
    Scene,
    Shape,
    Word,
    rectangle,
)

A, B = Glyph(1, 0.5, 0, 0, "a"), Glyph(2, 0.5, 0, 0, "b")
RUN = Run(Face("here/font.ttf", digest="font"), 9, 3, 4, (Word((A, B), 1),))
SHAPE = Shape(rectangle(Box(0, 0, 5, 5)), BLACK)
PICTURE = Picture(Raster("art", "here/art.png", 10, 10), Box(0, 0, 5, 5))


def look(item):
    return SceneHasher().of(Scene(100, 100, (Nest(Scene(50, 50, (item,))),)))


@pytest.mark.parametrize(
    ("item", "other"),
    [
        (RUN, RUN._replace(face=Face("there/font.ttf", digest="font"))),
        (RUN, RUN._replace(x=3.0 + 1e-9)),
        (RUN, RUN._replace(words=(Word((replace(A, text="A", cluster=7),), 0.5), Word((B,), 0.5)))),
        (PICTURE, PICTURE._replace(raster=Raster("art", "there/copy.png", 10, 10))),
    ],
)
def test_what_does_not_show_does_not_count(item, other):
    assert look(item) == look(other)


def test_all_that_shows_counts():
    items = [
        RUN,
        RUN._replace(face=Face("here/font.ttf", digest="other")),
        RUN._replace(words=(Word((B, A), 1),)),
        RUN._replace(size=8.9),
        RUN._replace(y=4.01),
        RUN._replace(fill=WHITE),
        RUN._replace(slant=0.2),
        SHAPE,
        SHAPE._replace(fill=BLACK.tint(0.99)),
        SHAPE._replace(outline=rectangle(Box(0, 0, 5, 5), 1)),
        PICTURE,
        PICTURE._replace(raster=Raster("other", "here/art.png", 10, 10)),
        PICTURE._replace(box=Box(1, 0, 5, 5)),
        Nest(Scene(5, 5, (SHAPE,))),
        Nest(Scene(5, 5, (SHAPE,)), Matrix.turn(1)),
        Nest(Scene(5, 5, (SHAPE,)), opacity=0.5),
    ]
    assert len({look(item) for item in items}) == len(items)
