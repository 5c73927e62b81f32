"""Inputs that PaddleOCR 3.x cannot read."""

import shutil

import pytest

IMPORTS = "import cv2, pathlib\nimport numpy as np\nfrom paddleocr"


@pytest.mark.parametrize(
    ("rule", "wrong", "advice", "right"),
    [
        ("input-file-not-found", '"images/page.png"', "absolute path", 'str(pathlib.Path("page.png").absolute())'),
        ("input-type-unsupported", 'pathlib.Path("page.png")', "str(path)", 'str(pathlib.Path("page.png"))'),
    ],
    ids=["missing", "path_object"],
)
def test_path(ocr3, rule, wrong, advice, right):
    ocr3.edit("from paddleocr", IMPORTS)
    ocr3.edit('"page.png"', wrong)
    ocr3.fails(rule, advice=advice)
    ocr3.edit(wrong, right)
    ocr3.works()


@pytest.mark.parametrize(
    ("rule", "array", "conversion"),
    [
        ("input-array-not-three-channel", "page[:, :, 0]", "cv2.cvtColor(img, cv2.COLOR_GRAY2BGR)"),
        ("input-array-has-alpha", "cv2.cvtColor(page, cv2.COLOR_BGR2BGRA)", "cv2.cvtColor(img, cv2.COLOR_BGRA2BGR)"),
        ("input-array-wrong-dtype", "np.array(page.tolist())", "img.astype(np.uint8)"),
    ],
    ids=["grey", "alpha", "int64"],
)
def test_array(ocr3, rule, array, conversion):
    ocr3.edit("from paddleocr", IMPORTS)
    ocr3.edit(
        'result = ocr.predict("page.png")', f'page = cv2.imread("page.png")\nimg = {array}\nresult = ocr.predict(img)'
    )
    ocr3.fails(rule, advice=conversion)
    ocr3.edit("predict(img)", f"predict({conversion})")
    ocr3.works()


def test_web_page_saved_as_an_image(ocr3):
    ocr3.write("<html>403 Forbidden</html>", "download.png")
    ocr3.edit("page.png", "download.png")
    ocr3.fails("input-image-unreadable", advice="fetch it again")
    shutil.copy(ocr3 / "page.png", ocr3 / "download.png")
    ocr3.works()


def test_pdf_cut_short(ocr3):
    whole = ocr3.truncate("page.pdf")
    ocr3.edit("page.png", "page.pdf")
    ocr3.fails("input-pdf-unreadable", advice="download it again")
    (ocr3 / "page.pdf").write_bytes(whole)
    ocr3.works()


def test_upload_without_an_extension(ocr3):
    (ocr3 / "page.png").rename(ocr3 / "upload")
    ocr3.edit("page.png", "upload")
    ocr3.fails("input-file-type-unsupported", advice="Give temporary files an extension")
    (ocr3 / "upload").rename(ocr3 / "upload.png")
    ocr3.edit("upload", "upload.png")
    ocr3.works()
