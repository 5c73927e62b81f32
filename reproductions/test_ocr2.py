"""Inference with PaddleOCR 2.x on Paddle 2.x."""

import shutil

import pytest

from reproductions.harness import setups

DETECTOR = ".paddleocr/whl/det/en/en_PP-OCRv3_det_infer"


def test_model_version_in_lower_case(ocr2):
    ocr2.edit('lang="en"', 'lang="en", ocr_version="pp-ocrv4"')
    ocr2.fails("ocr2-unsupported-model-version", advice="PP-OCRv4")
    ocr2.edit("pp-ocrv4", "PP-OCRv4")
    ocr2.works()


def test_tesseract_language_code(ocr2):
    ocr2.edit('"en"', '"eng"')
    ocr2.fails("ocr2-unsupported-lang", advice="`en`")
    ocr2.edit('"eng"', '"en"')
    ocr2.works()


def test_other_algorithm(ocr2):
    ocr2.edit('lang="en"', 'lang="en", det_algorithm="EAST"')
    ocr2.fails("ocr2-unsupported-algorithm", advice="leave `det_algorithm` and `rec_algorithm` unset")
    ocr2.edit(', det_algorithm="EAST"', "")
    ocr2.works()


def test_path_object_as_image(ocr2):
    ocr2.edit("import zlib", "import pathlib, zlib")
    ocr2.edit('"page.png"', 'pathlib.Path("page.png")')
    ocr2.fails("ocr2-input-type", advice="str(path)")
    ocr2.edit('pathlib.Path("page.png")', 'str(pathlib.Path("page.png"))')
    ocr2.works()


def test_path_object_as_model_folder(ocr2):
    ocr2.edit("import zlib", "import pathlib, zlib")
    ocr2.edit('lang="en"', 'lang="en", det_model_dir=pathlib.Path("models/det")')
    ocr2.fails("ocr2-model-dir-not-str", advice="det_model_dir=str(path)")
    ocr2.edit('pathlib.Path("models/det")', 'str(pathlib.Path("models/det"))')
    ocr2.works()


def test_list_of_pages(ocr2):
    ocr2.edit("import zlib", "import zlib, cv2")
    ocr2.edit('ocr.ocr("page.png")', 'ocr.ocr([cv2.imread("page.png")])')
    ocr2.fails("ocr2-list-input-with-detection", advice="[ocr.ocr(img) for img in images]")
    ocr2.edit('ocr.ocr([cv2.imread("page.png")])', '[ocr.ocr(img) for img in [cv2.imread("page.png")]][0]')
    ocr2.works()


def test_blank_page(ocr2):
    ocr2.write("""
        import zlib
        import numpy as np
        from paddleocr import PaddleOCR

        result = PaddleOCR(lang="en").ocr(np.full((64, 64, 3), 255, np.uint8))
        for page in result:
            for line in page:
                print(line)
        print("pages:", len(result))
    """)
    ocr2.fails("no-text-result-is-none", advice="if page is None: continue")
    ocr2.edit("    for line in page:", "    if page is None: continue\n    for line in page:")
    ocr2.works("pages: 1")


def test_dictionary_shorter_than_the_model(ocr2):
    ocr2.write("0\n1\n2\n", "dict.txt")
    ocr2.edit('lang="en"', 'lang="en", rec_char_dict_path="dict.txt"')
    ocr2.fails("rec-dict-shorter-than-model", advice="Set `rec_char_dict_path`")
    ocr2.write("\n".join("0123456789"), "dict.txt")
    ocr2.works()


def test_dictionary_relative_to_the_repository(ocr2):
    ocr2.edit('lang="en"', 'lang="en", rec_char_dict_path="./ppocr/utils/en_dict.txt"')
    ocr2.fails("dict-file-not-found", advice="Pass an absolute path")
    ocr2.edit("./ppocr", f"{ocr2.environment.site_packages}/paddleocr/ppocr")
    ocr2.works()


def test_first_run_offline(ocr2):
    shutil.rmtree(ocr2.home / ".paddleocr")
    ocr2.fails("model-download-no-network", advice="`det_model_dir`, `rec_model_dir` and `cls_model_dir`")
    folders = 'det_model_dir="models/det", rec_model_dir="models/rec", cls_model_dir="models/cls"'
    ocr2.edit('lang="en"', f'lang="en", {folders}')
    ocr2.works()


def test_weights_cut_short(ocr2):
    weights = ocr2.home / DETECTOR / "inference.pdiparams"
    whole = ocr2.truncate(weights)
    ocr2.fails("pdiparams-damaged", advice="download it again")
    weights.write_bytes(whole)
    ocr2.works()


def test_paddle3_export_renamed_to_pdmodel(ocr2, workshop):
    exported_by_3 = workshop.original(setups.OCR3) / "models/det/inference.json"
    shutil.copy(exported_by_3, ocr2.home / DETECTOR / "inference.pdmodel")
    ocr2.fails("pdmodel-unparsable", advice="export again under Paddle 2.6.2")
    shutil.copytree(ocr2 / "models/det", ocr2.home / DETECTOR, dirs_exist_ok=True)
    ocr2.works()


@pytest.fixture
def detection_script(ocr2):
    script = ocr2.environment.site_packages / "paddleocr/tools/infer/predict_det.py"
    ocr2.write(f"import runpy, zlib\nrunpy.run_path({str(script)!r}, run_name='__main__')")
    ocr2.arguments += ["--use_gpu=false", "--image_dir=page.png", "--det_model_dir=models/det"]
    ocr2.expected = "The visualized image saved"
    return ocr2


def test_model_folder_one_level_too_high(detection_script):
    detection_script.arguments[-1] = "--det_model_dir=models"
    detection_script.fails("model-dir-not-found", advice="must be directly inside it")
    detection_script.arguments[-1] = "--det_model_dir=models/det"
    detection_script.works()


def test_sample_image_from_the_documentation(detection_script):
    detection_script.arguments[-2] = "--image_dir=./doc/imgs/11.jpg"
    detection_script.fails("ocr2-image-not-found", advice="Pass an absolute path")
    detection_script.arguments[-2] = f"--image_dir={detection_script / 'page.png'}"
    detection_script.works()
