"""Tells from an error's frames, or the program that printed it, whether Paddle has any part in it."""

from __future__ import annotations

from collections.abc import Sequence

from bot.base.lazy import regex

_PATH = regex(r"File \"([^\"]{1,400})\", line")
_PADDLE = regex(
    r"(?i)paddle|ppocr|ppstruct|ppdet|ppcls|fastdeploy|ultra_infer|predict_(?:system|det|rec|cls)|export_model"
    r"|gen_ocr|gen_label|fluid|phi::|(?-i:[A-Za-z]Result(?:V2)?\b)|LayoutBlock"
    r"|tools[\\/]+(?:train|program|infer|eval|export)|\((?:InvalidArgument|External|Fatal|NotFound)\)"
)
_CALLS_PADDLE = regex(r"(?i)ocr\w*[.(]|pipeline|predictor|engine")
_READS_A_RESULT = regex(r"(?i)\b(?:res(?:ult)?s?|lines?|box(?:es)?|txts|scores|outputs?|pages?)\b|ocr|_res(?:ult)?\b")
_PACKAGE = regex(r"-packages[\\/]+(\w+)")
_STANDARD = regex(r"(?i)[\\/]lib(?:64)?[\\/]|^<frozen ")
_UNRELATED = frozenset(
    """torch torchvision ultralytics easyocr tensorflow keras jax mxnet requests urllib3 httpx httpcore aiohttp boto3
    botocore pymysql sqlalchemy psycopg2 redis pymongo flask werkzeug django fastapi starlette uvicorn yaml pandas
    openpyxl transformers""".split()  # noqa: SIM905
)
"""Packages that do not call Paddle, though it may need them."""
_SELF_CONTAINED = regex(
    r"torch|tensorflow|keras|jax|mxnet|cupy|pycuda|numba|mindspore|xgboost|lightgbm"
    r"|psycopg|pymysql|sqlalchemy|pymongo|redis|botocore"
)
"""Other frameworks, and clients of databases. Paddle's tools at most import them."""
_RAISER = regex(r"(?!torch)(\w{1,40})\.[\w.]{1,200}: ")
"""The package of an exception's class. Not PyTorch, whose bare messages are also those of a VL server."""
_COMMAND = regex(r"\$ (?:sudo )?([\w./-]{1,60})")
_OTHER_PROGRAMS = regex(
    r"node|npm|yarn|mongo\w*|mysql\w*|psql|postgres|redis-\w+|nginx|httpd|php|ruby|ff(?:mpeg|probe)|wkhtmlto\w+|pandoc"
    r"|tesseract|s?office|libreoffice|magick|gs|chrom(?:e|ium|edriver)|google-chrome|firefox|blender|ollama|ssh|rsync"
)
_SIGNED = regex(r"(?:\S{0,200}/)?([\w.-]{1,60}): (?:error while loading shared libraries: lib(\S{1,100}))?")
_PADDLES_LIBRARIES = regex(
    r"(?i)iomp|mkl|dnnl|phi|common|onnx|opencv|cu|nv|nccl|python|gomp|stdc|c\+\+|gfortran|openblas|openvino|tbb|GL"
    r"|gflags|protobuf|xxhash|yaml|ssl|crypto|z\.|gthread|warp|lapack|blas|polyclip|absl|jpeg|png|tiff|xcb|xpu"
)
"""What a reporter's own program may need because it links Paddle."""
_NAME = regex(r"\w{4,60}")
_IMPORTS = regex(r"(?:from|import) (\w+)")
_COMPANIONS = regex(
    r"cv2|numpy|PIL|fitz|shapely|skimage|scipy|imgaug|albu|lmdb|pyclipper|yaml|tqdm|tools|onnx|langchain|vllm"
    r"|flash_attn"
    r"|torch|transformers|modelscope|setuptools|pkg_resources|distutils|google|visualdl|tensorrt|lanms|Polygon"
)
"""Modules that people import in order to use Paddle."""
_HELPERS = regex(r"(?i)pip|conda|pyinstaller|nuitka|huggingface|aistudio|safetensors|pymupdf|pypdfium|sglang|\w*ocr")
"""Packages that install, pack, feed or wrap Paddle."""


def outsider(frames: Sequence[str], context: str, message: str) -> str | None:
    """Where an error was raised if Paddle had no part in it: a package or a program, or "" for the reporter's code."""
    frames = [frame for frame in frames if frame.strip("^~ ")]  # Python 3.11 underlines the failing expression.
    sources = [frame for frame in frames if not frame.startswith("File ")]
    is_traced = any(map(_PATH.match, frames))
    if not is_traced and not _PADDLE.search(message) and (program := _signer(message)):
        return program
    is_raised_by_hand = "".join(sources[-1:]).startswith("raise ") and not any(map(_PACKAGE.search, frames))
    if _PADDLE.search(context) or (_CALLS_PADDLE.search(" ".join(sources)) and not is_raised_by_hand):
        return None
    if is_traced:
        return _by_frames(frames, message)
    commands = _COMMAND.findall(context)
    return commands[-1] if commands and _OTHER_PROGRAMS.fullmatch(commands[-1]) else None


def _signer(message: str) -> str | None:
    """The other program whose name opens a message. One that lacks a library which Paddle never needs is another."""
    if not (signed := _SIGNED.match(message)) or "ocr" in signed[1].lower() or "python" in signed[1]:
        return None
    lacks_its_own = signed[2] and not _PADDLES_LIBRARIES.match(signed[2])
    return signed[1] if lacks_its_own or _OTHER_PROGRAMS.fullmatch(signed[1]) else None


def _by_frames(frames: Sequence[str], message: str) -> str | None:
    paths = [found[1] for frame in frames if (found := _PATH.match(frame))]
    own = [path for path in paths if not _STANDARD.search(path) and not _PACKAGE.search(path)]
    packages = [found[1] for path in paths if (found := _PACKAGE.search(path))]
    is_whole = bool(own) and frames[0].startswith("Traceback")
    # Paddle imports many packages, so a failed import of one may be on its way. Work in them is the reporter's own.
    is_import = any(frame.endswith("<module>") and _PACKAGE.search(frame) for frame in frames)
    raiser = packages[-1] if packages else "".join(_RAISER.findall(message.partition(" ")[0] + " "))
    if not is_import and _SELF_CONTAINED.match(raiser) and all(map(_is_strange, packages)):
        return raiser  # A part of a traceback is enough where it shows one of these at work.
    if not is_whole:
        return None
    statement = "" if frames[-1].startswith("File ") else frames[-1]
    imported = _IMPORTS.match(statement)
    if packages:
        may_be_for_paddle = is_import and (not imported or _COMPANIONS.match(imported[1]))
        is_cut = any(frame.startswith(("...", "…")) for frame in frames)
        is_apart = not may_be_for_paddle and not is_cut and all(map(_is_strange, packages))
        return raiser if is_apart or _UNRELATED.issuperset(packages) else None
    if imported:
        names = [name for name in _NAME.findall(statement) if name not in ("from", "import")]
        return "" if not _COMPANIONS.match(imported[1]) and any(name in message for name in names) else None
    reads_result = not _STANDARD.search(paths[-1]) and (not statement or _READS_A_RESULT.search(statement))
    return None if reads_result else ""


def _is_strange(package: str) -> bool:
    """Whether a package is none that people use for Paddle's sake."""
    return package in _UNRELATED or not (_COMPANIONS.match(package) or _HELPERS.match(package))
