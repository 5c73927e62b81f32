"""Calls that PaddleOCR 3.x rejects, most of them copied from 2.x tutorials, and results read the wrong way."""

import pytest

TEXT = 'result[0]["rec_texts"][0]'


@pytest.mark.parametrize(
    ("rule", "wrong", "advice", "right"),
    [
        ("removed-2x-constructor-argument", "use_gpu=False", 'device="cpu"', 'device="cpu"'),
        (
            "old-and-new-argument-both-given",
            "use_angle_cls=True, use_textline_orientation=True",
            "Remove `use_angle_cls`",
            "use_textline_orientation=True",
        ),
        ("unknown-constructor-argument", "use_hpip=False", "write `enable_hpi`", "enable_hpi=False"),
        ("lang-has-no-model", 'lang="zh"', 'lang="ch"', 'lang="ch"'),
        ("invalid-ocr-version", 'ocr_version="pp-ocrv5"', "with its capitals", 'ocr_version="PP-OCRv5"'),
        ("invalid-device-string", 'device="mps"', "use `cpu` on a Mac", 'device="cpu"'),
        ("hpi-plugin-not-installed", "enable_hpi=True", "enable_hpi=False", "enable_hpi=False"),
    ],
    ids=["use_gpu", "both_names", "use_hpip", "lang", "ocr_version", "device", "enable_hpi"],
)
def test_constructor(ocr3, rule, wrong, advice, right):
    ocr3.edit('lang="en"', wrong)
    ocr3.fails(rule, advice=advice)
    ocr3.edit(wrong, right)
    ocr3.works()


def test_ocr_called_with_cls(ocr3):
    ocr3.edit('predict("page.png")', 'ocr("page.png", cls=True)')
    ocr3.fails("ocr-call-with-2x-arguments", advice="PaddleOCR(use_textline_orientation=True)")
    ocr3.edit('ocr("page.png", cls=True)', 'predict("page.png")')
    ocr3.edit('lang="en"', "use_textline_orientation=True")
    ocr3.works()


def test_language_given_to_predict(ocr3):
    ocr3.edit('"page.png"', '"page.png", lang="en"')
    ocr3.fails("predict-unknown-argument", advice="to the constructor")
    ocr3.edit(', lang="en"', "")
    ocr3.works()


def test_draw_ocr_imported(ocr3):
    ocr3.edit("import PaddleOCR", "import PaddleOCR, draw_ocr")
    ocr3.fails("draw-ocr-removed", advice="from paddleocr import PaddleOCR")
    ocr3.edit(", draw_ocr", "")
    ocr3.works()


def test_command_line_from_2x(ocr3):
    ocr3.arguments = ["-m", "paddleocr", "--image_dir", "page.png", "--use_gpu", "false"]
    ocr3.fails("cli-2x-flags-on-3x", advice="paddleocr ocr -i page.png")
    ocr3.arguments = ["-m", "paddleocr", "ocr", "-i", "page.png", "--device", "cpu"]
    ocr3.works("'rec_texts': ['7']")


def test_result_unpacked_as_2x(ocr3):
    ocr3.write("""
        from paddleocr import PaddleOCR

        result = PaddleOCR(lang="en").ocr("page.png")
        for line in result[0]:
            text, score = line[1][0], line[1][1]
            print("text:", text)
    """)
    ocr3.fails("result-parsed-as-2x", advice='zip(res["rec_polys"], res["rec_texts"], res["rec_scores"])')
    ocr3.edit(
        "for line in result[0]:",
        "res = result[0]\n"
        'for line in [[p.tolist(), (t, s)] for p, t, s in zip(res["rec_polys"], res["rec_texts"], res["rec_scores"])]:',
    )
    ocr3.works()


def test_field_read_as_attribute(ocr3):
    ocr3.edit(TEXT, "result[0].rec_texts[0]")
    ocr3.fails("result-field-read-wrongly", advice='res["rec_texts"]')
    ocr3.edit(".rec_texts", '["rec_texts"]')
    ocr3.works()


def test_raw_result_dumped_as_json(ocr3):
    ocr3.edit("from paddleocr", "import json\nfrom paddleocr")
    ocr3.edit(TEXT, "json.dumps(result)")
    ocr3.fails("result-not-json-serializable", advice="json.dumps([res.json for res in output]", with_code=True)
    ocr3.edit("json.dumps(result)", "json.dumps([res.json for res in result])")
    ocr3.works('"rec_texts": ["7"]')


def test_list_treated_as_one_result(ocr3):
    ocr3.edit(f'print("text:", {TEXT})', "result.print()")
    ocr3.fails("result-list-not-iterated", advice="for res in output: res.print()")
    ocr3.edit("result.print()", "for res in result: res.print()")
    ocr3.works("'rec_texts': ['7']")
