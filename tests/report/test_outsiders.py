import pytest

from bot import diagnose
from bot.report.report import read_report
from bot.rules.match import Match

NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
SKIPPED = """[2023/04/02 10:11:12] ppocr ERROR: When parsing line
, error happened with msg: Traceback (most recent call last):
  File "/w/PaddleOCR/ppocr/data/simple_dataset.py", line 150, in __getitem__
    label = substr[1]
IndexError: list index out of range
"""


def traceback(message, *frames):
    lines = "".join(f'  File "{path}", line 3, in run\n    {source}\n' for path, source in frames)
    return f"Traceback (most recent call last):\n{lines}{message}\n"


@pytest.mark.parametrize(
    ("message", "frames", "diagnosed"),
    [
        (NO_KERNEL, [("a.py", "net(x)"), ("/v/site-packages/torch/nn/conv.py", "F.conv2d(x)")], False),
        (NO_KERNEL, [("a.py", "net(x)"), ("/v/site-packages/paddle/nn/conv.py", "F.conv2d(x)")], True),
        (NO_KERNEL, [("a.py", "net(x)"), ("/v/site-packages/some_ocr/run.py", "go(x)")], True),
        (NO_KERNEL, [("a.py", "net(x)"), ("/v/site-packages/whisper/run.py", "go(x)")], False),
        (NO_KERNEL, [("/v/site-packages/some_wrapper/run.py", "go(x)")], True),
        (NO_KERNEL, [("/v/site-packages/torch/nn/conv.py", "F.conv2d(x)")], False),
        (NO_KERNEL, [("/v/site-packages/tensorflow/python/eager/execute.py", "run(x)")], False),
        ("ImportError: DLL load failed while importing win32api", [("a.py", "import win32api")], False),
        ("ModuleNotFoundError: No module named 'cv2'", [("a.py", "import cv2")], True),
        ("ValueError: Unknown argument: port", [("options.py", "raise ValueError(text)")], False),
        ("ValueError: Unknown argument: port", [("a.py", "ocr = PaddleOCR(port=1)")], True),
        ("TypeError: 'NoneType' object is not iterable", [("a.py", "for line in result[0]:")], True),
    ],
)
def test_a_message_counts_only_where_paddle_may_have_a_part(settings, message, frames, diagnosed):
    diagnosis = diagnose("result = ocr.ocr(path)\n\n" + traceback(message, *frames), settings=settings)
    assert bool(diagnosis.rules) == diagnosed
    assert diagnosis.errors


def test_a_fatal_error_outranks_a_skipped_one(settings):
    frame = ("/w/PaddleOCR/ppocr/utils/save_load.py", "paddle.save(state)")
    full, unknown = (traceback(text, frame) for text in ("OSError: [Errno 28] No space left on device", "KeyError: 7"))
    assert diagnose(SKIPPED + full, settings=settings).rules[0] == "disk-full"
    assert diagnose(SKIPPED + unknown, settings=settings).rules == ()
    assert diagnose(SKIPPED, settings=settings).rules == ("label-file-blank-line",)


def test_the_recursion_that_follows_skipped_samples_does_not_outrank_them(settings):
    skipped = (
        '[2026/01/01 10:00:00] ppocr ERROR: When parsing line 2.jpg [{"transcription": "a"}], error happened with msg: '
        + traceback("json.decoder.JSONDecodeError: Extra data", ("/w/ppocr/data/pubtab_dataset.py", "json.loads(line)"))
    )
    end = traceback("RecursionError: maximum recursion depth exceeded", ("/w/ppocr/data/pubtab_dataset.py", "self[n]"))
    assert diagnose(f"{skipped}\n{end}", settings=settings).rules[0] == "table-label-wrong-format"


def test_certain_needs_a_line_that_a_program_printed(settings):
    rule = settings.rules["label-file-blank-line"]
    assert diagnose(SKIPPED, settings=settings).causes[0].confidence == rule.confidence == "certain"
    assert Match(rule, {}, evidence="the reporter's words").confidence == "likely"


def test_an_error_that_names_a_result_of_paddles_is_not_foreign():
    log = 'Traceback (most recent call last):\n  File "main.py", line 7, in <module>\n    f.write(text)\n'
    endings = ("MarkdownResult", "dict")
    errors = [read_report("", f"{log}TypeError: write() argument must be str, not {end}").errors[0] for end in endings]
    assert [error.outsider for error in errors] == [None, ""]
