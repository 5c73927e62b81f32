import pytest

NEXT = "Restart it."
OLD_NUMPY = 'Run `pip install "numpy<2"`.'
PIN = 'Run `pip install "protobuf==3.20.2"`.'
UPGRADE = "Upgrade: `pip install -U paddleocr paddlex`."
NO_TORCH = "If you do not use PyTorch, remove it: `pip uninstall torch`."
ONNX = "Run `pip install onnxruntime`."
PADDLE = "Upgrade the framework: `pip install paddlepaddle==3.2.2`."


@pytest.mark.parametrize(
    ("step", "story"),
    [
        (OLD_NUMPY, "The rest of our stack needs NumPy 2."),
        (OLD_NUMPY, "I can't downgrade numpy."),
        (OLD_NUMPY, "numpy 不能降级，别的包要用"),
        (OLD_NUMPY, "项目里其他库要求 numpy>=2"),
        (PIN, "Our stubs require protobuf>=4.25."),
        (PIN, "We are on protobuf 5.29.1 and cannot go below it."),
        (UPGRADE, "paddlex is pinned by the vendor."),
        (UPGRADE, "paddleocr 版本锁死了，不让升级"),
        (PADDLE, "We have to stay on Paddle 2.6."),
        (PADDLE, "paddlepaddle 2.6.2，甲方不允许升级。"),
        (NO_TORCH, "I do need PyTorch."),
        (NO_TORCH, "torch 不能卸，检测模型要用"),
        (NO_TORCH, "```\nfrom ultralytics import YOLO\n```"),
        (ONNX, "ONNX Runtime is not an option for us."),
        ("With gunicorn, drop `--preload`.", "We don't use uWSGI or gunicorn."),
        ("gunicorn 去掉 `--preload`。", "没用 gunicorn、uwsgi 这些"),
    ],
)
def test_advice_that_crosses_what_was_said_of_a_package_is_left_out(advise, step, story):
    assert advise([step, NEXT], story) == f"1. {NEXT}"


@pytest.mark.parametrize(
    ("step", "story"),
    [
        (OLD_NUMPY, "I use numpy 2.1."),
        (OLD_NUMPY, "I can't upgrade numpy."),
        (OLD_NUMPY, "Do I need NumPy 2?"),
        (OLD_NUMPY, "I don't need NumPy 2."),
        (OLD_NUMPY, "It says that it requires numpy>=2."),
        (PIN, "Our stubs require protobuf>=3.19."),
        (PIN, "onnx 1.16 requires protobuf>=4.25, but you have protobuf 3.19.0"),
        (UPGRADE, "I can't downgrade paddlex."),
        (UPGRADE, "I cannot change Python, and paddlex fails."),
        (PADDLE, "We have to stay on Paddle 3."),
        (NO_TORCH, "I don't use torch."),
        (NO_TORCH, "我没有用到 torch"),
        (ONNX, "I cannot install onnxruntime."),
        ("Run `pip uninstall fitz`.", "I need fitz for my PDFs."),
        ("Use the GPU build: `pip install paddlepaddle-gpu==3.2.2`.", "We must stay on Paddle 3.1."),
        ("Convert in a separate environment: `pip install onnx==1.14.0`.", "We need onnx 1.17."),
        ("With gunicorn, drop `--preload`.", "I don't use gunicorn locally, but the server runs gunicorn."),
    ],
)
def test_in_doubt_it_stays(advise, step, story):
    assert step in advise([step, NEXT], story)
