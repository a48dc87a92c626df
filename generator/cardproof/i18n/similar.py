"""Finding the texts that are like a given one, in time that does not grow with their number."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice, pairwise

from cardproof.patterns import lazy_pattern

_CANDIDATES = 40
_PIECE = lazy_pattern(r"\d+|[\u2e80-\ud7af]|\w{1,4}")


class SimilarTexts:
    """Compares a text only with those that share its rarest pieces."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._having: dict[object, list[int]] = defaultdict(list)
        for index, text in enumerate(texts) if len(texts) > _CANDIDATES else ():
            for feature in _features(text):
                self._having[feature].append(index)

    def like(self, text: str, least: float) -> list[tuple[float, int]]:
        """The similarity, from `least` to 1, and the index of each text that is like this one. The best is first."""
        from rapidfuzz.distance.Indel import normalized_similarity

        rarest = sorted((self._having.get(feature, ()) for feature in _features(text)), key=len)
        near = set(islice(chain(*rarest), 2 * _CANDIDATES)) if self._having else range(len(self._texts))
        scores = ((normalized_similarity(text, self._texts[index], score_cutoff=least), index) for index in near)
        return sorted((found for found in scores if found[0]), key=lambda found: (-found[0], found[1]))


def _features(text: str) -> list[object]:
    pieces = _PIECE.findall(text.lower())
    return list(dict.fromkeys((*pieces, *pairwise(pieces), text[-3:])))
