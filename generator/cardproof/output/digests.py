"""A digest of how a face looks: the same wherever the game lies, and on every machine."""

import hashlib
from collections.abc import Callable
from operator import itemgetter
from typing import TypeVar

from cardproof.scene import MITER_LIMIT, Face, Glyph, Nest, Picture, Run, Scene, Stroke, Word

K = TypeVar("K")

_BUT_WORDS = itemgetter(*(index for index, name in enumerate(Run._fields) if name != "words"))


class _Memo(dict[K, bytes]):
    """Ten thousand cards have few distinct words, shapes and styles, so nearly every look-up stays in C."""

    def __init__(self, work: Callable[[K], bytes]) -> None:
        self._work = work

    def __missing__(self, key: K) -> bytes:
        found = self[key] = self._work(key)
        return found


class SceneHasher:
    """Digests Scenes, and remembers their parts."""

    def __init__(self) -> None:
        self._values: _Memo[object] = _Memo(lambda value: _digest(self._spelled(value)))
        self._glyphs: _Memo[Glyph] = _Memo(lambda glyph: self._values[glyph.id, glyph.advance, glyph.dx, glyph.dy])
        self._words: _Memo[Word] = _Memo(self._word)
        self._scenes: _Memo[Scene] = _Memo(self._scene)

    def of(self, scene: Scene) -> str:
        return self._scenes[scene].hex()

    def _word(self, word: Word) -> bytes:
        """Only what shows: not the characters behind the glyphs, nor where one word ends and the next begins."""
        return b"".join(map(self._glyphs.__getitem__, word.glyphs))

    def _scene(self, scene: Scene) -> bytes:
        values, word = self._values, self._words.__getitem__
        parts = [values[scene.width, scene.height]]
        for item in scene.items:
            if isinstance(item, Run):
                parts.append(values[_BUT_WORDS(item)])
                parts += map(word, item.words)
            elif isinstance(item, Nest):
                parts += self._scenes[item.scene], values[item[1:]]
            elif isinstance(item, Picture):
                parts.append(values[item.raster.digest, item.box])
            else:
                parts.append(values[item])
        return _digest(b"".join(parts))

    def _spelled(self, value: object) -> bytes:
        """Numbers are rounded far below what prints, so that neither 3 against 3.0 nor the last bit counts."""
        if isinstance(value, int | float):
            return b"%d" % round(value * 4096)
        if isinstance(value, Face):
            return self._spelled((value.digest, value.member, value.variations))
        if isinstance(value, Stroke) and value.miter_limit == MITER_LIMIT:
            # Stored manifests have digests without it.
            value = value[:5]
        if isinstance(value, tuple):
            return b"(%b)" % b",".join(
                self._values[part] if isinstance(part, tuple) else self._spelled(part) for part in value
            )
        return ascii(value).encode()


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=8).digest()
