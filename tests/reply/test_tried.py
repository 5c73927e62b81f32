import pytest

NEXT = "Restart it."
MKLDNN = "Pass `enable_mkldnn=False`, or `--enable_mkldnn False` on the command line."
PIN = 'Run `python -m pip install "protobuf==3.20.2"`.'
UPGRADE = "Upgrade: `python -m pip install -U paddleocr paddlex`."
OLD_NUMPY = 'Run `pip install "numpy<2"`.'
SWAP = "Run `pip uninstall -y onnxruntime onnxruntime-gpu`, then `pip install onnxruntime-gpu==1.18.0`."
CAP = "Lower it to `rec_batch_num=4`."
SHARED = "Start Docker with `--shm-size=8g`."
PROXY = "Turn off the proxy, or pass `--proxy URL`."


@pytest.mark.parametrize(
    ("step", "story"),
    [
        (MKLDNN, "```\nocr = PaddleOCR(lang='ch', enable_mkldnn = False)\n```"),
        (MKLDNN, "paddleocr ocr -i a.png --enable_mkldnn false"),
        (MKLDNN, "mkldnn 已经关闭了，还是不行"),
        ("Set `KMP_DUPLICATE_LIB_OK=TRUE`.", '```\nos.environ["KMP_DUPLICATE_LIB_OK"] = "TRUE"\n```'),
        ("Set `Train.loader.num_workers: 0`.", "```\nnum_workers: 0\n```"),
        ("Lower `batch_size_per_card`.", "I already lowered batch_size_per_card to 2."),
        ("Start Docker with `--shm-size=8g`.", "docker run --shm-size=32g paddle"),
        (PIN, "protobuf 3.20.2"),
        (PIN, "试过降到 3.20.2，照旧"),
        (UPGRADE, "I ran pip install --upgrade paddleocr paddlex yesterday."),
        (UPGRADE, "paddleocr 和 paddlex 都试过最新版了。"),
        ("Run `apt-get install -y libgl1`.", "libgl1 已经装了"),
        ("Set `PYTHONUTF8=1`.", "```\nD:\\ocr>set PYTHONUTF8=1\n```"),
        ("Preload it: `export LD_PRELOAD=/usr/lib/a.so`.", "```\n[root@box ocr]# export LD_PRELOAD=/lib64/a.so\n```"),
        ("Point `HOME` at a writable folder.", "It has HOME=/tmp."),
        ("Delete `~/.paddleocr`.", "~/.paddleocr 我删过两次"),
        ("Reinstall it: `pip install --force-reinstall shapely`.", "I reinstalled shapely."),
        ("Look for it: `ldconfig -p`.", "```\n$ ldconfig -p\n```"),
        ("Run `paddlex --install serving`.", "执行过 paddlex --install serving，还是不行"),
        ("Convert it: `np.array(img)`.", "```\nimg = np.array( img )\n```"),
        ("If it is old, set `use_mp=False`.", "```\nuse_mp=False\n```"),
        ("Set `max-num-seqs: 32`.", "```\nmax-num-seqs: 32\n```"),
        ("Change the pin to `numpy==1.26.4`.", "I changed it to numpy==1.26.4."),
        ("Run `pip install lmdb`.", "lmdb 装过了，请帮忙看看"),
        ("Uninstall `torch`.", "I uninstalled torch."),
        ("Delete `~/.paddlex/`.", "```\n$ rm -rf ~/.paddlex\n```"),
        (OLD_NUMPY, "numpy 从 2.1 降到 1.26 了，没用"),
        (SWAP, "```\npip uninstall onnxruntime onnxruntime-gpu\npip install onnxruntime-gpu==1.18.0\n```"),
        (CAP, "```\nPaddleOCR(rec_batch_num=1)\n```"),
        (CAP, "rec_batch_num 已经改成 2 了"),
        (SHARED, "shm-size 加到 16G 了"),
        (UPGRADE, "两个包一起升到最新试过了。"),
        ("Change it to `algorithm: SVTR_LCNet`.", "```\nalgorithm: SVTR_LCNet\n```"),
        ("Check with `python -m pip show paddleocr`.", "```\n$ python -m pip show paddleocr\n```"),
    ],
)
def test_a_step_that_was_done_gives_way_to_the_next(advise, step, story):
    steps = advise([step, NEXT], story)
    assert steps.startswith("Your report shows that you have already tried `") and steps.endswith(f"\n\n1. {NEXT}")


@pytest.mark.parametrize(
    ("step", "story"),
    [
        (MKLDNN, "```\nocr = PaddleOCR(enable_mkldnn=True)\n```"),
        (MKLDNN, "```\n# ocr = PaddleOCR(enable_mkldnn=False)\n```"),
        (MKLDNN, "Should I set enable_mkldnn=False?"),
        ("Set `KMP_DUPLICATE_LIB_OK=TRUE`.", "OMP: Hint As a workaround you can set KMP_DUPLICATE_LIB_OK=TRUE"),
        ("Remove `use_gpu=True`.", "```\nPaddleOCR(use_gpu=True)\n```"),
        ('Replace `use_gpu=True` with `device="gpu"`.', "```\nPaddleOCR(use_gpu=True)\n```"),
        ("Set `CUDA_VISIBLE_DEVICES=0`.", "export CUDA_VISIBLE_DEVICES=3"),
        ("Delete `~/.paddleocr`.", "The models are in ~/.paddleocr and it still fails."),
        ("Create it as `Reader(use_seal=True)`.", "```\nReader().predict(use_seal=True)\n```"),
        ("Correct `character_dict_path`.", "改了 character_dict_path 之后报这个错"),
        ("Remove `use_angle_cls`.", "main.py:3: DeprecationWarning: use_angle_cls is already removed from the docs"),
        ("Set `num_workers=1`.", "```\nnum_workers=16\n```"),
        (PIN, "protobuf 4.25.1"),
        (UPGRADE, "驱动和 CUDA 都升级过了。"),
        ("Change it to `algorithm: SVTR_LCNet`.", "```\nalgorithm: SVTR\n```"),
        (UPGRADE, "pip install paddleocr paddlex"),
        ('Run `pip install "paddleocr[all]"`.', "pip install paddleocr"),
        ('Run `conda install openssl=1.1 "numpy<2"`.', "Python 3.10"),
        (MKLDNN, "enable_mkldnn=False 要写在哪里？"),
        (MKLDNN, "I never set enable_mkldnn=False."),
        (MKLDNN, "mkldnn 还没关闭，试了别的图还是不行"),
        (UPGRADE, "I upgraded pip, but paddleocr and paddlex still fail."),
        (UPGRADE, "I upgraded paddleocr and paddlex to 3.0.1."),
        (UPGRADE, "I tried everything and want to upgrade paddleocr and paddlex next."),
        (OLD_NUMPY, "numpy 从 1.26 升到 2.1 了"),
        (SWAP, "```\npip uninstall onnxruntime-gpu\npip install onnxruntime-gpu==1.18.0\n```"),
        (CAP, "```\nPaddleOCR(rec_batch_num=30)\n```"),
        (SHARED, "docker run --shm-size=64m paddle"),
        (PROXY, "I turned on the proxy and it still fails."),
        ("Turn off the proxy, and clear the cache.", "I turned off the proxy."),
        ("Lower `batch_size_per_card`.", "I already raised batch_size_per_card."),
        ("Run `pip install lmdb`.", "I installed paddleocr and lmdb is still missing."),
        ("Run `pip install lmdb`.", "装了 paddleocr 还是缺 lmdb"),
        ("Run `pip install lmdb`.", "Installing lmdb failed."),
        ("Run `pip install lmdb`.", "lmdb 装不上，试了好几次"),
        ("Delete `~/.paddleocr`.", "I deleted the venv and kept ~/.paddleocr."),
        ("Put `import torch` first.", "```\nimport paddle\nimport torch\n```"),
        ("With `CUDA_VISIBLE_DEVICES=3`, use `gpu:0`.", "export CUDA_VISIBLE_DEVICES=3"),
    ],
)
def test_a_step_that_was_only_mentioned_stays(advise, step, story):
    assert advise([step, NEXT], story) == f"1. {step}\n2. {NEXT}"


def test_a_pin_beside_a_command_is_not_the_whole_step(advise):
    step = "Run `pip install --ignore-installed` with its name (`PyYAML==6.0.2`)."
    assert step in advise([step, NEXT], "I tried PyYAML 6.0.2 already.")


@pytest.mark.parametrize(
    ("step", "story"),
    [
        (PIN, "镜像里已有 protobuf 4.25.1，但它需要 protobuf 3.20.2。"),
        (PIN, "不能降到 3.20.2，还是得用新版"),
        (PROXY, "I turned off the firewall and the proxy is still on."),
    ],
)
def test_a_step_that_may_be_misread_as_tried_is_still_given(advise, step, story):
    steps = advise([step, NEXT], story)
    assert step in steps and "Your report shows" not in steps


def test_an_install_after_an_uninstall_stays(advise):
    assert PIN in advise(["Run `pip uninstall protobuf`.", PIN], "protobuf 3.20.2")


def test_with_every_step_done_it_says_so_and_asks(advise):
    steps = advise([MKLDNN, PIN], "protobuf 3.20.2\n```\nPaddleOCR(enable_mkldnn=False)\n```")
    assert "the usual fixes have not helped" in steps and "1. " not in steps
