"""Pictures in the size and encoding that an output needs, each decoded once.

Results are kept by the digest of the picture's file, so all files of a run share them, and so do reloads of the
preview. They wait in a temporary file, which keeps a large deck's memory to that of the PDF being written.
"""

import atexit
import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from threading import Lock
from typing import IO, NamedTuple

from PIL import Image

from cardproof.export.devices import Device, Encoded
from cardproof.export.pixels import ImageSource
from cardproof.export.survey import Survey
from cardproof.model.progress import track
from cardproof.scene import Raster, Scene
from cardproof.threads import in_threads

_WORTH_RESAMPLING = 0.9
"""An image that is only a little over the cap keeps its pixels: resampling would cost more than it saves."""
_CACHE_BYTES = 2_000_000_000


class Variant(NamedTuple):
    """One form of a picture. A size of None is the picture's own."""

    digest: str
    size: tuple[int, int] | None
    device: Device


@dataclass(frozen=True, slots=True)
class Rendering(Raster):
    """A picture that is made on demand and has no file."""

    render: Callable[[], Encoded] = field(compare=False)


def encoded(raster: Raster, size: tuple[int, int] | None, device: Device) -> Encoded:
    """Raises Refusal."""
    variant = _variant(raster, size, device)
    if device.in_memory:
        return _recent(raster, variant)
    return _CACHE.get(variant) or _CACHE.put(variant, next(_encode(raster, [variant])))


def prepare(uses: Iterable[tuple[Raster, tuple[int, int] | None, Device]]) -> None:
    """Fill the cache on several threads, with one decoding for all the uses of a picture. Raises Refusal."""
    missing: dict[str, tuple[Raster, list[Variant]]] = {}
    for raster, size, device in uses:
        if not device.in_memory and (variant := _variant(raster, size, device)) not in _CACHE:
            variants = missing.setdefault(raster.digest, (raster, []))[1]
            variants += [variant] * (variant not in variants)

    def work(job: tuple[Raster, list[Variant]]) -> None:
        for variant, image in zip(job[1], _encode(*job), strict=True):
            _CACHE.put(variant, image)

    for _ in track(in_threads(work, missing.values(), spare=0), "Preparing pictures", len(missing)):
        pass


def prepare_files(files: Iterable[tuple[Iterable[Scene], Device]], max_dpi: float) -> None:
    """Call it before writing several files that may show a picture at different sizes."""
    prepare((*use, device) for scenes, device in files for use in Survey(scenes).pixels(max_dpi).items())


def _variant(raster: Raster, size: tuple[int, int] | None, device: Device) -> Variant:
    return Variant(raster.digest, size if size and size[0] <= raster.width * _WORTH_RESAMPLING else None, device)


@lru_cache(maxsize=8)
def _recent(raster: Raster, variant: Variant) -> Encoded:
    """Enough to keep a frame or a background that every card has."""
    return next(_encode(raster, [variant]))


def _encode(raster: Raster, variants: list[Variant]) -> Iterator[Encoded]:
    if isinstance(raster, Rendering):
        yield from [raster.render()] * len(variants)
        return
    source, image = ImageSource(raster), None
    for _, size, device in variants:
        if source.is_plain_jpeg and device.copies_jpeg and not size:
            yield Encoded("jpeg", source.data, (raster.width, raster.height), source.mode)
            continue
        image = image or source.decode(max(each.size[0] / raster.width if each.size else 1 for each in variants))
        sized = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3) if size else image
        yield device.encode(sized, source.is_jpeg)


class _ImageCache:
    """It starts again when it is full."""

    def __init__(self) -> None:
        self._offsets: dict[Variant, int] = {}
        self._lock = Lock()

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        atexit.register(file.close)
        return file

    def __contains__(self, variant: Variant) -> bool:
        return variant in self._offsets

    def get(self, variant: Variant) -> Encoded | None:
        with self._lock:
            if variant not in self._offsets:
                return None
            self._file.seek(self._offsets[variant])
            image: Encoded = pickle.load(self._file)
            return image

    def put(self, variant: Variant, image: Encoded) -> Encoded:
        with self._lock:
            if (offset := self._file.seek(0, 2)) > _CACHE_BYTES:
                self._offsets.clear()
                offset = self._file.truncate(self._file.seek(0))
            pickle.dump(image, self._file)
            self._offsets[variant] = offset
        return image


_CACHE = _ImageCache()
