import pytest

from bot.reply.tried import Attempts
from bot.report.report import read_report

CONVERT = "Print `img.shape`. If it ends in 4, convert it: `cv2.cvtColor(img, cv2.COLOR_BGRA2BGR)`."
SMI = "Run `nvidia-smi`. If it fails, install the driver."
CURL = "See its name: `curl http://HOST:PORT/v1/models`."
CONFIG = "Add `-c path/to/config.yml`."
SEAL = "Create it as `Reader(use_seal=True)`."
ONE_CARD = "Run `export CUDA_VISIBLE_DEVICES=0` and start it without `paddle.distributed.launch`."
EXTRA = 'Run `pip install "paddleocr[doc-parser]"`.'
URL = 'End it so: `server_url="http://127.0.0.1:8118/v1"`.'
WHOLE_PATH = "Pass an absolute path: `rec_char_dict_path`."
RENAME = "Change `pageCount` to `page_count`."
VERSION = 'Confirm with `python -c "import paddle; print(paddle.__version__)"`.'
OLD_NUMPY = 'Run `pip install "numpy<2"`.'


def is_done(step, code):
    return bool(Attempts(read_report("", f"```\n{code}\n```")).done(step))


@pytest.mark.parametrize(
    ("step", "done", "not_done"),
    [
        (CONVERT, "shot = cv2.cvtColor(grab(), cv2.COLOR_BGRA2BGR)", "print(img.shape)\ncv2.cvtColor(a, cv2.X)"),
        (SMI, "$ nvidia-smi\nTesla T4", "$ nvidia-smi\nbash: nvidia-smi: command not found"),
        (CURL, "$ curl -s http://vlm:8000/v1/models | jq", "$ curl http://vlm:8000/health"),
        (CONFIG, "python tools/train.py -c configs/db.yml", "python tools/train.py configs/db.yml"),
        ("Use `-c configs/db.yml`.", "python a.py -c configs/db.yml", "python a.py -c configs/reader.yml"),
        ("Set `dict_path=utils/en.txt`.", "dict_path: utils/en.txt", "dict_path: utils/ch.txt"),
        (SEAL, "r = Reader(\n    lang='en',\n    use_seal = True,\n)", "Reader(use_seal=False, fast=True)"),
        (ONE_CARD, "CUDA_VISIBLE_DEVICES=0 python a.py", "CUDA_VISIBLE_DEVICES=0 python -m paddle.distributed.launch"),
        (EXTRA, 'RUN pip install \\\n  "paddleocr[all]==3.3.0"', 'RUN pip install "paddleocr[ie]"'),
        (URL, 'VL(server_url="http://vlm:80/v1")', 'VL(server_url="http://vlm:80/v1/chat")'),
        (WHOLE_PATH, 'rec_char_dict_path=r"D:\\ocr\\keys.txt"', 'rec_char_dict_path="/path/to/keys.txt"'),
        (RENAME, "n = pdf.page_count", "n = pdf.page_count\nm = pdf.pageCount"),
        (VERSION, ">>> paddle.__version__\n'3.2.2'", ">>> import paddle"),
        (OLD_NUMPY, ">>> numpy.__version__\n'1.26.4'", ">>> numpy.__version__\n'2.1.0'"),
        (OLD_NUMPY, 'dependencies = [\n  "numpy<2",\n]', 'dependencies = [\n  "numpy>=2",\n]'),
        ("Remove `show_log`.", "# show_log=False", "# show_log=False\nReader(show_log=True)"),
        ("Run `pip install lmdb`.", "lmdb 1.4.1", "lmdbx 1.4.1"),
        ("Upgrade it. For us that is `pip install a1==2.1.0`.", "pip install a1==2.1.0", "pip install a1==2.0.0"),
    ],
)
def test_code_is_compared_by_what_tells(step, done, not_done):
    assert is_done(step, done)
    assert not is_done(step, not_done)
