import pytest

from bot.report.report import read_report


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("版本号/Version：Paddle：  PaddleOCR：2.7.1", {"paddle": None, "paddleocr": "2.7.1"}),
        ("系统：win10，python：3.9，padddleocr：3.1.1", {"os": "windows", "python": "3.9", "paddleocr": "3.1.1"}),
        (
            "paddlepaddle-gpu @ file:///tmp/paddlepaddle_gpu-2.6.1-cp39-cp39-linux_x86_64.whl",
            {"paddle": "2.6.1", "build": "gpu", "python": "3.9", "os": "linux", "arch": "x86_64"},
        ),
        ("paddlepaddle-gpu  2.6.0.post120", {"paddle": "2.6.0", "cuda": "12.0"}),
        ("paddle2onnx 1.3.1\npaddle 1.0.2", {"paddle": None}),
        ("Driver Version: 550.54  CUDA Version: 12.4", {"cuda": None}),
        ("Connecting to https://paddle-model-ecology.bj.bcebos.com/paddlex/PaddleX3.0/fonts/a.ttf", {"paddlex": None}),
        (
            "CUDA 12.2\nGPU Compute Capability: 12.0, Driver API Version: 12.2, Runtime API Version: 11.8",
            {"cuda": "11.8", "compute_capability": "12.0", "build": "gpu"},
        ),
        ("paddlepaddle/paddle:3.0.0-gpu-cuda12.6-cudnn9.5", {"paddle": "3.0.0", "cuda": "12.6", "cudnn": "9.5"}),
        ("paddlepaddle/paddle:3.0.0\npaddlepaddle   3.1.1", {"paddle": "3.1.1", "build": "cpu"}),
        ("Paddle: 2.7.0.3\nPaddleOCR: 2.5.2", {"paddle": None, "paddleocr": None}),
        ("paddleocr 3.3.2 正常，paddleocr 3.4.0 报错，模型 PP-OCRv5", {"paddleocr": "3.4.0"}),
        (
            "paddleocr>=3.0\npaddlex latest\nPaddle version: 0.0.0\nCUDA N/A",
            dict.fromkeys(["paddleocr", "paddlex", "paddle", "cuda"]),
        ),
        ("# pip install paddlepaddle==2.6.1", {"paddle": None}),
        ("Name: paddlex\nVersion: 3.2.1\nName: paddleocr\nVersion: 3.2.1", {"paddlex": "3.2.1", "paddleocr": "3.2.1"}),
        ("paddlepaddle   3.0.0rc1   pypi_0   pypi", {"paddle": "3.0.0rc1"}),
        ("| OS | macOS 15 on Apple M2 |\n| PaddleX | 3.5.2 |", {"os": "macos", "arch": "arm64", "paddlex": "3.5.2"}),
        (
            'File "C:\\Python311\\Lib\\site-packages\\paddleocr\\_pipelines\\ocr.py", line 1',
            {"python": "3.11", "paddleocr_series": "3"},
        ),
        ("请提供您使用的操作系统信息，如Linux/Windows/MacOS", {"os": None}),
        ("显卡是 RTX 4090", {"gpu": "RTX 4090", "compute_capability": "8.9"}),
        ("paddlepaddle 2.4.2 requires protobuf<=3.20.0, but you have protobuf 3.20.3", {"paddle": "2.4.2"}),
        ("从 paddleocr 2.7.3 升级到 3.0.1", {"paddleocr": "3.0.1"}),
        ("It works on Windows but fails on Ubuntu", {"os": "linux"}),
        ("在windows上正常，部署到centos7就报错", {"os": "linux"}),
        ("系统：Windows 11 下的 WSL2", {"os": "linux"}),
        ("请提供您使用的PaddleX的版本号\n3.0.0b2", {"paddlex": "3.0.0b2"}),
        ("Paddle：1.0.2  PaddleOCR：2.6.1", {"paddle": None}),
        ('File "PaddleOCR/tools/infer/utility.py", line 17', {"frozen": False}),
        ("PaddlePaddle和PaddleX的版本号：3.1.0和3.2.0", {"paddle": "3.1.0", "paddlex": "3.2.0"}),
        ("GPU:3090", {"compute_capability": "8.6"}),
        ("5080gpu推理无结果", {"compute_capability": "12.0"}),
        ("1080Ti", {"compute_capability": "6.1"}),
        ("图片是 1920 x 1080，GPU 4096 MB", {"gpu": None}),
        ("pyinstaller 6.3.0", {"frozen": False}),
        ("用 pyinstaller 打包", {"frozen": True}),
    ],
)
def test_facts(text, facts):
    environment = read_report("", text).environment
    assert {key: getattr(environment, key) for key in facts} == facts


def test_packages_come_from_listings_and_not_from_settings():
    packages = read_report("", "numpy==2.2.6\nOpenCV_Python  4.6.0.66\nbeta1: 0.9").environment.packages
    assert packages == {"numpy": "2.2.6", "opencv-python": "4.6.0.66"}


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("With PaddleOCR 2.10.0 these were read. Since moving to PaddleOCR 3.0.0 none is.", {"paddleocr": "3.0.0"}),
        ("In PaddleOCR 2.10 a folder was enough. PaddleOCR 3.0.0 wants the name too.", {"paddleocr": "3.0.0"}),
        ("numpy 要求python 3.11，可镜像里的python是3.10", {"python": "3.10"}),
        ("The wheel needs CUDA 12.6 and I have CUDA 11.8", {"cuda": "11.8"}),
        ("之前用的 paddleocr 2.7.3，现在换了 paddleocr 3.1.0", {"paddleocr": "3.1.0"}),
        ("### Bug\n镜像只有 amd64 的吗\n### Environment (运行环境)\nlinux/arm64", {"arch": "arm64"}),
        (
            "OS: 4.19.90-52.v2207.ky10.x86_64\npaddlepaddle-dcu  3.0.0",
            {"os": "linux", "distro": "redhat", "paddle": "3.0.0", "build": None},
        ),
    ],
)
def test_the_run_that_fails_outranks_one_that_is_only_recalled(text, facts):
    test_facts(text, facts)


def test_a_dockerfile_line_is_no_error():
    assert not read_report("服务崩溃", "镜像这样构建的：\n\nRUN apt-get install -y --no-install-recommends curl").errors


def test_a_denial_of_wsl_is_no_sign_of_linux():
    stories = ("Windows 11，没用 docker 和 wsl", "Windows 11, not in WSL", "Windows 11, in WSL2")
    assert [read_report("", story).environment.os for story in stories] == ["windows", "windows", "linux"]
