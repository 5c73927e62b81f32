"""Turns a picture into boxes of text, with the PaddleOCR models that rapidocr carries."""

from __future__ import annotations

import io
import os
import time
import warnings
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from bot.failure import TriageError

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS = 25_000_000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_INSTALL = (
    "Reading a picture needs the `screenshots` extra. In paddle-triage's folder, run: pip install '.[screenshots]'"
)


@dataclass(frozen=True)
class Box:
    text: str
    left: float
    top: float
    right: float
    bottom: float


def is_installed() -> bool:
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))


def read_boxes(data: bytes, seconds: float) -> list[Box]:
    if not is_installed():
        raise TriageError(_INSTALL)
    try:
        return _recognise(open_picture(data), time.monotonic() + seconds)
    except TriageError:
        raise
    except Exception as error:
        raise TriageError(f"OCR failed ({type(error).__name__}). Reinstall the `screenshots` extra.") from None


def open_picture(data: bytes) -> Image:
    """The first frame, upright and opaque. Its size is checked before it is decoded."""
    from PIL import Image, ImageOps

    too_large = TriageError(f"The picture has more than {PIXELS // 10**6} million pixels.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if picture.width * picture.height > PIXELS:
                raise too_large
            picture = ImageOps.exif_transpose(picture)
            if picture.has_transparency_data:
                picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
            return picture.convert("RGB")
    except (TriageError, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # Pillow's decoders raise many types.
        raise TriageError("The picture is damaged or cut short.") from None


@cache
def _engine() -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False})


def _recognise(picture: Image, deadline: float) -> list[Box]:
    found = _engine()(picture)
    return [
        Box(text, *map(float, (*box.min(0), *box.max(0))))
        for text, box in zip(found.txts or (), found.boxes if found.txts else ())
    ]
