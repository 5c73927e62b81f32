"""Packages that are missing, hidden, or of releases that do not go together."""

import shutil

import pytest

from reproductions.harness.setups import STANDINS


def test_paddle_not_installed(ocr3, current):
    ocr3.environment.uninstall("paddlepaddle")
    ocr3.fails("paddle-not-installed", advice="pip install")
    ocr3.environment.install(current.layers[0])
    ocr3.works()


def test_script_named_after_the_package(ocr3):
    (ocr3 / "main.py").rename(ocr3 / "paddleocr.py")
    ocr3.arguments = ["paddleocr.py"]
    ocr3.fails("script-shadows-package", advice="ocr_demo.py")
    (ocr3 / "paddleocr.py").rename(ocr3 / "ocr_demo.py")
    ocr3.arguments = ["ocr_demo.py"]
    ocr3.works()


@pytest.fixture
def upsampling(pinned3):
    """Uses a detector that upsamples, as the real ones do, exported by Paddle 3.3.1."""
    detector = 'text_detection_model_name="PP-OCRv5_mobile_det", text_detection_model_dir="models/upsampling_det"'
    pinned3.edit('lang="en"', detector)
    return pinned3


def export_again(project):
    shutil.copy(STANDINS / "networks.py", project.folder)
    run = project.run("-c", "from networks import *; export(UpsamplingDetector(), 'models/upsampling_det')")
    assert run.status == 0, run.output


def test_onednn_regression_switched_off(upsampling):
    upsampling.fails("paddle33-onednn-pir-attribute", advice="enable_mkldnn=False")
    upsampling.edit("PaddleOCR(", "PaddleOCR(enable_mkldnn=False, ")
    upsampling.works()


def test_onednn_regression_downgraded(upsampling):
    # The official models were exported by releases before 3.3.
    upsampling.environment.install("paddle-3.2")
    export_again(upsampling)
    upsampling.environment.install("ocr3")
    upsampling.fails("paddle33-onednn-pir-attribute", advice="paddlepaddle==3.2.2")
    upsampling.environment.install("paddle-3.2")
    upsampling.works()


def test_model_newer_than_the_runtime(upsampling):
    upsampling.environment.install("paddle-3.2")
    upsampling.fails("pir-strides-newer-model-older-runtime", advice="export your own model again")
    export_again(upsampling)
    upsampling.works()


def test_runtime_older_than_the_model(upsampling):
    upsampling.environment.install("paddle-3.2")
    upsampling.fails("pir-strides-newer-model-older-runtime", advice="the Paddle release that exported it")
    upsampling.environment.install("ocr3")
    upsampling.edit("PaddleOCR(", "PaddleOCR(enable_mkldnn=False, ")
    upsampling.works()


def test_paddleocr3_on_paddle2(pinned3):
    pinned3.edit("from paddleocr", "import zlib\nfrom paddleocr")
    pinned3.environment.install("paddle2")
    pinned3.fails("paddle2-with-paddleocr3", advice="paddlepaddle==3.2.2")
    pinned3.environment.install("paddle-3.2")
    pinned3.works()


def test_paddleocr31_with_paddlex32(pinned3):
    pinned3.environment.install("paddleocr-3.1-paddlex-3.2")
    pinned3.fails("paddlex32-with-paddleocr31", advice="pip install -U paddleocr paddlex")
    pinned3.environment.install("ocr3")
    pinned3.works()


def test_vl_class_in_an_older_release(pinned3):
    pinned3.environment.install("paddleocr-3.1-paddlex-3.2")
    pinned3.edit("import PaddleOCR", "import PaddleOCR, PaddleOCRVL")
    pinned3.fails("paddleocrvl-class-missing-in-old-release", advice='pip install -U "paddleocr[doc-parser]" paddlex')
    pinned3.environment.install("ocr3")
    pinned3.works()


def test_aistudio_sdk_downgraded_for_paddlenlp(pinned3):
    pinned3.environment.install("aistudio-sdk-0.2")
    pinned3.fails("aistudio-sdk-too-old", advice="aistudio-sdk>=0.3.5")
    pinned3.environment.install("ocr3")
    pinned3.works()


def test_predict_on_paddleocr2(ocr2):
    ocr2.edit("ocr.ocr(", "ocr.predict(")
    ocr2.fails("paddleocr3-code-on-paddleocr2", advice='ocr.ocr("page.png")')
    ocr2.edit("ocr.predict(", "ocr.ocr(")
    ocr2.works()


def test_no_setuptools(ocr2):
    ocr2.environment.uninstall("setuptools")
    ocr2.fails("setuptools-missing", advice="pip install setuptools")
    ocr2.environment.install("ocr2")
    ocr2.works()


def test_no_shapely(ocr2):
    ocr2.environment.uninstall("shapely")
    ocr2.fails("python-module-missing", advice="`shapely`")
    ocr2.environment.install("ocr2")
    ocr2.works()


def test_pdf_without_pymupdf(ocr2):
    ocr2.edit("page.png", "page.pdf")
    ocr2.fails("pymupdf-not-installed", advice="pip install PyMuPDF")
    ocr2.environment.install("pymupdf")
    ocr2.works()


def test_numpy2_with_imgaug(ocr2):
    ocr2.environment.install("numpy-2")
    ocr2.fails("numpy-2-imgaug", advice="numpy<2")
    ocr2.environment.install("numpy-1")
    ocr2.works()


def test_numpy2_with_old_opencv(ocr2):
    ocr2.environment.install("opencv-4.6")
    ocr2.environment.install("numpy-2")
    ocr2.fails("numpy-abi-mismatch", advice="numpy<2")
    ocr2.environment.install("numpy-1")
    ocr2.works()
