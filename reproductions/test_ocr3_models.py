"""Model names, folders and files under PaddleOCR 3.x."""

import shutil

import pytest

from reproductions.harness import setups

CACHE = ".paddlex/official_models"
NAME = 'text_detection_model_name="PP-OCRv5_mobile_det"'
FOLDER = 'text_detection_model_dir="models/det"'


@pytest.fixture
def local(ocr3):
    """Loads its detector from models/det."""
    ocr3.edit('lang="en"', f"{NAME}, {FOLDER}")
    return ocr3


def test_folder_without_its_name(ocr3):
    ocr3.edit('lang="en"', FOLDER)
    ocr3.fails("model-dir-without-model-name", advice=NAME)
    ocr3.edit(FOLDER, f"{NAME}, {FOLDER}")
    ocr3.works()


def test_folder_given_as_the_name(ocr3):
    ocr3.edit('lang="en"', 'text_detection_model_name="./models/det"')
    ocr3.fails("path-passed-as-model-name", advice=f"{NAME}, {FOLDER}")
    ocr3.edit('text_detection_model_name="./models/det"', f"{NAME}, {FOLDER}")
    ocr3.works()


def test_model_name_from_2x(ocr3):
    ocr3.edit('lang="en"', 'text_detection_model_name="ch_PP-OCRv4_det"')
    ocr3.fails("model-name-unknown", advice="`ch_PP-OCRv4_det` is now `PP-OCRv4_mobile_det`")
    ocr3.edit("ch_PP-OCRv4_det", "PP-OCRv4_mobile_det")
    ocr3.works()


def test_model_exported_by_2x(local, workshop):
    shutil.rmtree(local / "models/det")
    shutil.copytree(workshop.original(setups.OCR2) / "models/det", local / "models/det")
    local.fails("model-dir-lacks-inference-yml", advice="drop `*_model_dir` and pass a name")
    local.edit(f", {FOLDER}", "")
    local.works()


def test_weights_left_behind(local):
    shutil.move(local / "models/det/inference.pdiparams", local.home)
    local.fails("model-files-missing", advice="check that both files are there")
    shutil.move(local.home / "inference.pdiparams", local / "models/det")
    local.works()


def test_network_file_cut_short(local):
    whole = local.truncate("models/det/inference.json")
    local.fails("model-json-corrupt", advice="copy your own model again")
    (local / "models/det/inference.json").write_bytes(whole)
    local.works()


def test_dictionary_edited_down(ocr3):
    config = f"{ocr3.home}/{CACHE}/PP-OCRv5_mobile_rec/inference.yml"
    ocr3.edit('lang="en"', 'text_recognition_model_name="PP-OCRv5_mobile_rec"')
    ocr3.edit("".join(f"  - '{digit}'\n" for digit in "23456789"), "", config)
    ocr3.fails("model-yml-dictionary-too-short", advice="restore its original `inference.yml`")
    shutil.copy(ocr3 / "models/rec/inference.yml", config)
    ocr3.works()


def test_first_run_offline(ocr3):
    shutil.move(ocr3.home / CACHE, ocr3 / "from_another_machine")
    ocr3.fails("model-download-failed-on-every-source", advice="copy its `~/.paddlex/official_models` over")
    shutil.copytree(ocr3 / "from_another_machine", ocr3.home / CACHE, dirs_exist_ok=True)
    ocr3.works()


def test_model_unpacked_one_level_too_deep(ocr3):
    cached = ocr3.home / CACHE / "UVDoc"
    shutil.rmtree(cached)
    shutil.copytree(ocr3 / "models/unwarping", cached / "UVDoc_infer")
    ocr3.fails("model-cache-incomplete", advice="not in a nested `*_infer` folder")
    shutil.copytree(cached / "UVDoc_infer", cached, dirs_exist_ok=True)
    ocr3.works()
