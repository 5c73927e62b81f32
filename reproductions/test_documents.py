"""PP-StructureV3, and PaddleOCR-VL as the client of a stand-in server on loopback."""

import shutil

import pytest

from reproductions.harness.setups import STANDINS


@pytest.fixture
def structure(ocr3):
    ocr3.write("""
        from paddleocr import PPStructureV3

        pipeline = PPStructureV3(use_table_recognition=False, use_formula_recognition=False, use_region_detection=False)
        result = pipeline.predict("page.png")
        print("text:", result[0].markdown["markdown_texts"].strip())
    """)
    return ocr3


@pytest.fixture
def vl(ocr3):
    shutil.copy(STANDINS / "vlm_server.py", ocr3.folder)
    ocr3.write("""
        import vlm_server
        from paddleocr import PaddleOCRVL

        pipeline = PaddleOCRVL(
            use_layout_detection=False,
            vl_rec_backend="vllm-server",
            vl_rec_server_url="http://127.0.0.1:8118/v1",
        )
        result = pipeline.predict("page.png")
        print("text:", result[0].markdown["markdown_texts"].strip())
    """)
    return ocr3


def test_class_from_2x(structure):
    structure.edit("PPStructureV3", "PPStructure")
    structure.fails("ppstructure-class-removed", advice="from paddleocr import PPStructureV3")
    structure.edit("PPStructure", "PPStructureV3")
    structure.works()


def test_doc_parser_extra_not_installed(structure, current):
    for package in ("openpyxl", "premailer", "tiktoken"):
        structure.environment.uninstall(package)
    structure.fails("pipeline-extra-missing", advice='pip install "paddleocr[doc-parser]"')
    structure.environment.install(current.layers[0])
    structure.works()


def test_block_read_as_a_dictionary(structure):
    structure.edit('.markdown["markdown_texts"]', '["parsing_res_list"][0]["block_content"]')
    structure.fails("layout-block-read-as-dict", advice="block.content")
    structure.edit('["block_content"]', ".content")
    structure.works()


def test_module_switched_on_only_in_predict(structure):
    structure.edit("use_table_rec", "use_doc_orientation_classify=False, use_doc_unwarping=False, use_table_rec")
    structure.edit('"page.png"', '"page.png", use_doc_unwarping=True')
    structure.fails("submodule-not-initialized", advice="use_doc_unwarping=True")
    structure.edit("use_doc_unwarping=False", "use_doc_unwarping=True")
    structure.works()


def test_joined_markdown_written_as_text(structure):
    structure.edit(
        'print("text:", result[0].markdown["markdown_texts"].strip())',
        "markdown_texts = pipeline.concatenate_markdown_pages([page.markdown for page in result])\n"
        'with open("page.md", "w") as f:\n'
        "    f.write(markdown_texts)\n"
        'print("text:", open("page.md").read().strip())',
    )
    structure.fails("structurev3-markdown-result-not-str", advice='f.write(markdown_texts["markdown_texts"])')
    structure.edit("f.write(markdown_texts)", 'f.write(markdown_texts["markdown_texts"])')
    structure.works()


def test_vl_method_called_on_structure(structure):
    structure.edit('print("text:", result[0].markdown', 'print("text:", pipeline.restructure_pages(result)')
    structure.fails("vl-restructure-pages-missing", advice="concatenate_markdown_pages")
    structure.edit("restructure_pages(result)", "concatenate_markdown_pages([page.markdown for page in result])")
    structure.works()


def test_backend_without_server_suffix(vl):
    vl.edit('"vllm-server"', '"vllm"')
    vl.fails("vl-backend-name-invalid", advice="vllm-server")
    vl.edit('"vllm"', '"vllm-server"')
    vl.works()


def test_server_backend_without_url(vl):
    vl.edit("vl_rec_server_url", "# vl_rec_server_url")
    vl.fails("vl-server-url-not-set", advice="vl_rec_server_url=")
    vl.edit("# vl_rec_server_url", "vl_rec_server_url")
    vl.works()


def test_server_url_without_v1(vl):
    vl.edit(":8118/v1", ":8118")
    vl.fails("vl-server-url-missing-v1", advice="http://127.0.0.1:8118/v1")
    vl.edit(":8118", ":8118/v1")
    vl.works()


def test_server_not_started(vl):
    vl.edit("import vlm_server", "# import vlm_server")
    vl.fails("vl-worker-connection-error", advice="wait for `Application startup complete`")
    vl.edit("# import vlm_server", "import vlm_server")
    vl.works()


def test_free_text_as_prompt_label(vl):
    vl.edit('"page.png"', '"page.png", prompt_label="Read the total"')
    vl.fails("vl-prompt-label-invalid", advice="`ocr`")
    vl.edit("Read the total", "ocr")
    vl.works()


def test_client_without_openai(vl, current):
    vl.environment.uninstall("openai")
    vl.fails("genai-client-plugin-missing", advice="openai")
    vl.environment.install(current.layers[0])
    vl.works()
