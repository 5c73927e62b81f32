match:
  any:
    - 'No module named [''"]?(?P<module>cv2|PIL|yaml|skimage|sklearn|docx|bs4|attrdict|shapely|pyclipper|lmdb|imgaug|albumentations|albucore|rapidfuzz|Levenshtein|Polygon|lanms|visualdl|tqdm|numpy|scipy|pandas|matplotlib|requests|six|decorator|astor|httpx|openpyxl|premailer|lxml|pdf2docx|Cython|fontTools|yacs|editdistance|pycocotools|imagesize|ftfy|tokenizers|sentencepiece|seqeval|onnx|onnxruntime|paddle2onnx|paddleocr|paddlex|paddlenlp|paddleclas|paddlehub|paddleslim|layoutparser|torch|PyQt5|flask|google\.protobuf)\b'
    - 'Failed importing (?P<module>cv2|lxml|openpyxl|premailer|pdf2docx|imagesize|scipy|yaml)\b'
  none:
    - 'No module named [''"]?([a-fh-z]\w*|google\.protobuf)\.\w'
    - 'pip-build-env|pip-install-'
when: {frozen: false}
title:
  en: A Python package is not installed
  zh: 缺少 Python 依赖包
advice:
  en: |
    Python cannot find {{ module }}. Most likely it is not installed in the environment that runs this program.

    {% if module in ['cv2', 'PIL', 'yaml', 'skimage', 'sklearn', 'docx', 'bs4', 'Polygon', 'lanms', 'google.protobuf'] %}
    1. Its pip name differs from the import name: {% if module == 'cv2' %}`python -m pip install opencv-contrib-python==4.10.0.84`{% elif module == 'PIL' %}`python -m pip install Pillow`{% elif module == 'yaml' %}`python -m pip install PyYAML`{% elif module == 'skimage' %}`python -m pip install scikit-image`{% elif module == 'sklearn' %}`python -m pip install scikit-learn`{% elif module == 'docx' %}`python -m pip install python-docx`{% elif module == 'bs4' %}`python -m pip install beautifulsoup4`{% elif module == 'Polygon' %}`python -m pip install Polygon3`{% elif module == 'lanms' %}`python -m pip install lanms-nova`{% else %}`python -m pip install protobuf`{% endif %}.
    {% endif %}
    {% if module not in ['cv2', 'PIL', 'yaml', 'skimage', 'sklearn', 'docx', 'bs4', 'Polygon', 'lanms', 'google.protobuf'] %}
    2. Install it with `python -m pip install` followed by {{ module }}.
    {% endif %}
    3. If you run scripts from a clone of the repository, install all of its dependencies from its root: `python -m pip install -r requirements.txt`.
    4. If pip says that it is already installed, pip and your program use different Pythons. Compare `python -m pip --version` with `import sys; print(sys.executable)` in the program, then activate that environment or select it in the IDE or notebook.
  zh: |
    Python 找不到 {{ module }}，很可能是运行程序的这个环境里没有安装它。

    {% if module in ['cv2', 'PIL', 'yaml', 'skimage', 'sklearn', 'docx', 'bs4', 'Polygon', 'lanms', 'google.protobuf'] %}
    1. 它的 pip 包名和导入名不同，请执行 {% if module == 'cv2' %}`python -m pip install opencv-contrib-python==4.10.0.84`{% elif module == 'PIL' %}`python -m pip install Pillow`{% elif module == 'yaml' %}`python -m pip install PyYAML`{% elif module == 'skimage' %}`python -m pip install scikit-image`{% elif module == 'sklearn' %}`python -m pip install scikit-learn`{% elif module == 'docx' %}`python -m pip install python-docx`{% elif module == 'bs4' %}`python -m pip install beautifulsoup4`{% elif module == 'Polygon' %}`python -m pip install Polygon3`{% elif module == 'lanms' %}`python -m pip install lanms-nova`{% else %}`python -m pip install protobuf`{% endif %}。
    {% endif %}
    {% if module not in ['cv2', 'PIL', 'yaml', 'skimage', 'sklearn', 'docx', 'bs4', 'Polygon', 'lanms', 'google.protobuf'] %}
    2. 用 `python -m pip install` 安装 {{ module }}。
    {% endif %}
    3. 如果运行的是仓库源码里的脚本，在仓库根目录一次装齐依赖：`python -m pip install -r requirements.txt`。
    4. 如果 pip 提示已经安装，说明 pip 和程序用的不是同一个 Python。对比 `python -m pip --version` 和程序里 `import sys; print(sys.executable)` 的输出，再激活对应环境，或在 IDE、Notebook 中切换解释器。
general:
  module: {en: the module named in the error, zh: 报错中的模块}
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/blob/039b80717a5973ea17c3b38f853f01c5097e1d4d/docs/version3.x/installation.en.md
  - https://github.com/PaddlePaddle/PaddleNLP/issues/3082
examples:
  match:
    - 'ModuleNotFoundError: No module named ''shapely'''
    - 'ImportError: No module named cv2'
    - 'ImportError: Failed importing premailer. This likely means that some paddle modules require additional dependencies'
  no_match:
    - 'ModuleNotFoundError: No module named ''my_utils'''
    - 'ModuleNotFoundError: No module named ''scipy.misc.pilutil'''
    - |
      Traceback (most recent call last):
        File "C:/Temp/pip-install-ab12/lap/setup.py", line 3, in <module>
          import numpy
      ModuleNotFoundError: No module named 'numpy'
    - 'ModuleNotFoundError: No module named ''lanms.adaptor'''
