"""Faults in a dataset, met by PaddleOCR's own tools/train.py and data loaders."""

import json


def line_numbers(lines):
    return [int(line.split()[0]) for line in lines]


def test_space_instead_of_tab(training):
    rec = training("rec")
    rec.edit("2.jpg\t", "2.jpg ", "data/rec.txt")
    rec.fails("label-line-without-tab", advice="one real tab")
    assert line_numbers(rec.advised_script(LABEL_FILE="data/rec.txt")) == [3]
    rec.edit("2.jpg ", "2.jpg\t", "data/rec.txt")
    rec.works()


def test_blank_line(training):
    rec = training("rec")
    rec.edit("2021\n", "2021\n\n", "data/rec.txt")
    rec.fails("label-file-blank-line", advice="Delete the empty lines")
    assert line_numbers(rec.advised_script(LABEL_FILE="data/rec.txt")) == [3]
    rec.edit("\n\n", "\n", "data/rec.txt")
    rec.works()


def test_wrong_image_extension(training):
    rec = training("rec")
    rec.edit("2.jpg", "2.png", "data/rec.txt")
    rec.fails("label-image-path-missing", advice="the extension")
    assert line_numbers(rec.advised_script(DATA_DIR="data", LABEL_FILE="data/rec.txt")) == [3]
    rec.edit("2.png", "2.jpg", "data/rec.txt")
    rec.works()


def test_labels_in_gbk(training):
    rec = training("rec")
    labels = (rec / "data/rec.txt").read_text().replace("2022", "2022年")
    (rec / "data/rec.txt").write_text(labels, encoding="gbk")
    rec.fails("label-file-not-utf8", advice="Save the file as UTF-8")
    (rec / "data/rec.txt").write_text(labels, encoding="utf-8")
    rec.works()


def test_empty_image_file(training):
    rec = training("rec")
    image = (rec / "data/2.jpg").read_bytes()
    (rec / "data/2.jpg").write_bytes(b"")
    rec.fails("dataset-image-empty", advice="replace them")
    assert line_numbers(rec.advised_script(DATA_DIR="data", LABEL_FILE="data/rec.txt")) == [3]
    (rec / "data/2.jpg").write_bytes(image)
    rec.works()


def test_every_label_too_long(training):
    rec = training("rec")
    rec.edit("max_text_length: 25", "max_text_length: 3", "configs/rec.yml")
    rec.fails("dataset-recursion-all-samples-rejected", advice="the longest label plus 2", hangs=True)
    found = rec.advised_script(LABEL_FILE="data/rec.txt", DICT_FILE="data/dict.txt", MAX_TEXT_LENGTH=3)
    assert line_numbers(found) == [1, 2, 3, 4]
    rec.edit("max_text_length: 3", "max_text_length: 6", "configs/rec.yml")
    rec.works()


def test_fewer_samples_than_a_batch(training):
    rec = training("rec")
    rec.edit("batch_size_per_card: 2", "batch_size_per_card: 128", "configs/rec.yml")
    rec.fails("no-images-in-train-dataset", advice="Train.loader.batch_size_per_card")
    rec.arguments += ["-o", "Train.loader.batch_size_per_card=2"]
    rec.works()


def test_images_read_as_lmdb(training):
    rec = training("rec")
    rec.edit("SimpleDataSet", "LMDBDataSet", "configs/rec.yml")
    rec.fails("lmdb-dataset-unreadable", advice="name: SimpleDataSet")
    rec.edit("LMDBDataSet", "SimpleDataSet", "configs/rec.yml")
    rec.works()


def test_label_in_single_quotes(training):
    det = training("det")
    det.edit('"transcription": "2022"', "'transcription': '2022'", "data/det.txt")
    det.fails("det-label-invalid-json", advice="json.dumps")
    assert line_numbers(det.advised_script(LABEL_FILE="data/det.txt")) == [3]
    det.edit("'", '"', "data/det.txt")
    det.works()


def test_label_with_another_key(training):
    det = training("det")
    det.edit('"transcription": "2022"', '"text": "2022"', "data/det.txt")
    det.fails("det-label-wrong-fields", advice="Rename keys such as `text`")
    assert line_numbers(det.advised_script(LABEL_FILE="data/det.txt")) == [3]
    det.edit('"text"', '"transcription"', "data/det.txt")
    det.works()


def test_table_with_a_cell_missing(training):
    table = training("table")
    whole = (table / "data/table.txt").read_text()
    rows = [json.loads(line) for line in whole.splitlines()]
    rows[2]["html"]["cells"].pop()
    table.write("".join(f"{json.dumps(row)}\n" for row in rows), "data/table.txt")
    table.fails("table-cells-structure-mismatch", advice='{"tokens": []}')
    assert line_numbers(table.advised_script(LABEL_FILE="data/table.txt")) == [3]
    rows[2]["html"]["cells"].append({"tokens": []})
    table.write("".join(f"{json.dumps(row)}\n" for row in rows), "data/table.txt")
    table.works()


def test_detection_labels_for_tables(training):
    table = training("table")
    table.edit("data/table.txt", "data/det.txt", "configs/table.yml")
    table.fails("table-label-wrong-format", advice="one `json.dumps(table)` a line", hangs=True)
    assert line_numbers(table.advised_script(LABEL_FILE="data/det.txt")) == [1, 2, 3, 4]
    table.edit("data/det.txt", "data/table.txt", "configs/table.yml")
    table.works()
