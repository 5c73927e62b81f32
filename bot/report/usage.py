"""Tells what the reporter is running: which product, for which task, from which language, on whose hardware.

Each fact is looked for in the most trustworthy place first. Where a place shows several values, the next places choose
between them, and a fact that stays in doubt is unknown.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.base.lazy import linear

_LIMIT = 30_000
Signs = Mapping[str, re.Pattern[bytes]]


def _signs(**patterns: str) -> Signs:
    """The text is searched in lower case, with every backslash turned into a slash."""
    return {value: linear(f"(?m){pattern}") for value, pattern in patterns.items()}


_TOOLKITS = (
    r"paddle[ _-]?(?:detection|nlp|seg|clas|speech|gan|video|3d|mix|formers|science|yolo)\b|paddle(?:rec|ts)\b"
    r"|\bpp(?:det|cls|gan)\b"
)
_OTHER_PIPELINES = (
    r"(?:image(?:_multi_?label)?|video)_classification|object_detection|(?:instance|semantic)_segmentation"
    r"|anomaly_detection|ts_(?:forecast|classification)|face_(?:recognition|detection)|keypoint_detection|pp-shitu"
    r"|(?:pedestrian|vehicle)_attribute|speech_recognition|open_vocabulary|3d_bev"
)
_PIPELINE = r"(?:--pipeline[ =]|pipeline(?:_name)? ?[=:(] ?|--get_pipeline_config )[\"']?"
_PRODUCT_RUN = _signs(
    vl=rf"paddleocrvl ?\(|paddleocr_vl/|paddleocr(?:\.exe)? (?:doc_parser|genai_server)|{_PIPELINE}paddleocr-vl"
    r"|paddlex_genai_server"
    r"|paddleocr-(?:vl|genai)[\w-]*:|(?:model: \('|serve |model_name |from_pretrained\(.)[\w./]*paddleocr-vl",
    structure=r"pp_?structure(?:v3)? ?\(|pp_structurev3|ppstructure/(?:predict|table|layout|kie|recovery)"
    rf"|pipelines/+(?:layout_parsing|table_recognition)|{_PIPELINE}(?:pp-structure|layout_parsing|table_recognition)"
    r"|(?:tablerecognitionpipelinev2|layoutdetection|tablestructurerecognition)\(|--type[ =]structure"
    r"|configs/+(?:table|kie)/|modules/+(?:layout_detection|table_\w+)/",
    ocr=r"\b(?:paddleocr|textdetection|textrecognition)\([\w)\s*]|paddleocr(?:\.exe)? (?:ocr|text_\w+) -"
    rf"|{_PIPELINE}ocr\b|pipelines/+ocr[/.]|infer/+predict_(?:system|det|rec|cls)\.py|tools/+infer_(?:det|rec|cls)\.py"
    r"|configs/+(?:det|rec|cls)/|modules/+text_(?:detection|recognition)/|\bocr\.(?:ocr|predict)\(",
    other=rf"(?:{_TOOLKITS})/|(?:from|import) (?:{_TOOLKITS})"
    rf"|(?:{_PIPELINE}|pipelines/+|modules/+)(?:{_OTHER_PIPELINES})",
)
_PRODUCT_NAMED = _signs(
    vl=r"(?:ocr|pad+le|\bpp)[ _-]?vl(?:$|[^a-z])|(?:^|[^\w./ -]|(?:^|\D) )vl(?:$|[^\w/-]|-?(?:1\.\d|0\.9b))"
    r"|\b(?:doc_parser|genai_server|0\.9b)\b",
    structure=r"(?:pp|paddle)[ _-]?st[ru]|structure[ _-]?v[23]",
    ocr=r"ocr[ _-]?v[2-6]|ocr ?(?:产线|pipeline)|通用 ?ocr",
    other=rf"{_TOOLKITS}|{_OTHER_PIPELINES}|pp-?(?:yolo|human|vehicle|tinypose|liteseg)",
)
_PRODUCT_DESCRIBED = _signs(
    structure=r"版面(?:解析|分析|恢复|还原|检测|区域)|表格(?:结构)?识别|doclayout|slane(?:t|xt)"
    r"|layout (?:parsing|analysis|recovery|detection)|table (?:structure )?recognition",
    ocr=r"文[本字](?:检测|识别)模[型块]|text (?:detection|recognition) mod|\b(?:det|rec) ?(?:模型|model)"
    r"|\b(?:svtr|crnn|dbnet)|\brec_(?:texts|polys|boxes|scores)",
    other=r"图像分类|实例分割|语义分割|时序预测|人脸识别|语音识别|关键点检测",
)
_TASK_RUN = _signs(
    export=r"export_model\.py|global\.mode=export|\bpaddle2onnx(?:/| +--model)|--paddle2onnx|jit\.save\("
    r"|paddle_lite_opt",
    training=r"\b(?:train|eval|trainer|finetune)\.py|global\.mode=(?:train|eval)|distributed\.launch|\.backward\(\)"
    r"|epoch: \[\d|train with paddle|py\", line \d+, in train\b",
    serving=r"--serve\b|hub serving start|paddle_serving_|inference/+serving/|genai_server|vllm serve|tritonserver"
    r"|paddlex_hps|:\d{4}/(?:layout-parsing|ocr|predict)\b",
    inference=r"tools/+infer|\bpredict_\w+\.py|\.(?:predict|predict_iter|ocr)\(|global\.mode=predict|create_predictor\("
    r"|\b(?:paddleocr(?:vl)?|ppstructure(?:v3)?|create_pipeline)\([\w)\s*\"']"
    r"|paddleocr(?:\.exe)? (?:\w+ -i|--image_dir)"
    r"|\bppocr(?:\.exe)? (?:ocr|system|--)",
)
_TASK_NAMED = _signs(
    export=r"导出.{0,12}模型|模型.{0,4}(?:导出|转换)|转(?:换?[成为])? ?(?:onnx|推理模型|inference)|export_model"
    r"|paddle2onnx"
    r"|\b(?:export|convert)\w* .{0,30}(?:model|onnx)|\bexport (?:fails|error|report)|model (?:export|conversion)",
    training=r"训练|微调|评估|\btrain(?:ing)?\b|fine[ -]?tun(?:e|ing)\b",
    serving=r"服务化|服务部署|部署.{0,4}服务|serving\b|genai[_ -]server",
    inference=r"推理|预测|\binference\b|\bpredict(?:ion|ing)?\b",
)
# In the body, a task is often only an idea, as in "should I fine-tune?", so it must be said to be under way.
_TASK_UNDER_WAY = _signs(
    export=r"导出.{0,8}(?:时|报错|失败)|(?:when|while) exporting",
    training=r"(?:训练|微调|评估).{0,8}(?:时|过程|报错|失败)"
    r"|(?:when|while|during|'m|\bam) (?:training|fine[ -]?tuning)",
    serving=r"服务化部署|(?:when|while) serving",
    inference=r"(?:推理|预测).{0,4}(?:时|过程|报错|失败|速度|结果)|(?:during|run\w*) (?:the )?(?:inference|prediction)",
)
# A step that is over, or a kind of model, is not the task at hand.
_NOT_THE_TASK = linear(
    r"预训练|pre-?train\w*|(?:训练|微调|导出|转换?[成为]?)(?: ?(?:onnx|推理|inference) ?)?(?:模型)?(?:[好完出过]"
    r"|之?后|的|得到|正常|成功)"
    r"|训练模型|after (?:\w+ )?(?:training|fine[ -]?tuning|export\w*|convert\w*)|(?:exported|converted) "
)
_CALLER_RUN = _signs(
    cpp=r"cpp_infer|\bppocr(?:\.exe)? (?:ocr|system|--)|ppocr\.exe|#include ?[<\"]"
    r"|paddle_infer::(?:config|createpredictor) ?[\w(]+[;)]",
    python=r"\.py\", line \d|^(?:from [\w.]+ )?import \w|\bpython[\d.]* [\w./-]+\.py|\bpaddleocr\([\w)]",
)
_CALLER_NAMED = _signs(cpp=r"(?:c\+\+|\bcpp)", python=r"python ?(?:api|sdk|调用|脚本|代码|推理|script|code)")
_NOT_THE_CALLER = linear(
    r"(?:visual|microsoft|\bv|\bms) ?c\+\+"
    r"|c\+\+ ?(?:traceback|call ?stack|exception|编译器|compiler|运行库|build tools|堆栈|\d\d)"
    r"|(?:libstd|lib)c\+\+|llama[._-]?cpp|\.cpp|cpp_extension|(?:底层|底层的)c\+\+"
)
_VENDOR_RUN = _signs(
    ascend=r"paddle[-_]custom[-_]npu|device[ =:(\"']+npu|use_npu ?[=:] ?true|/ascend/|backends/npu/|npu-smi"
    r"|paddle-npu|-npu:",
    hygon=r"paddlepaddle[-_]dcu|device[ =:(\"']+dcu|/opt/dtk|hy-smi|paddle-dcu|-dcu\b",
    kunlun=r"paddlepaddle[-_]xpu|device[ =:(\"']+xpu|use_xpu ?[=:] ?true|xpu[-_]smi|paddle-xpu",
    amd=r"paddlepaddle[-_]rocm|/opt/rocm|rocm-smi|-amd-gpu",
    other=r"paddle[-_]custom[-_](?:mlu|gcu)|paddle[-_](?:metax|iluvatar)|device[ =:(\"']+(?:mlu|gcu|metax|iluvatar)",
)
_VENDOR_NAMED = _signs(
    ascend=r"[昇升]腾|\bascend(?:\b|\d)|\b(?:910[ab]\d?|310p\d?|300i)\b|\bcann\b|atlas ?[2389]00|华为.{0,6}npu"
    r"|huawei npu",
    hygon=r"\bdcu\b|\b(?:k100|z100)|(?:海光|hygon) ?(?:显卡|加速卡|gpu)",
    kunlun=r"昆仑芯|kunlun",
    amd=r"\brocm|amd ?的?(?:显卡|gpu|graphics card)|radeon (?:rx|pro)|\brx ?[5-9]\d{2}0|\bmi[23]\d0x?\b",
    other=r"寒武纪|cambricon|\bmlu|沐曦|metax|天数智芯|iluvatar|燧原|enflame|摩尔线程|rk3[35]\d\d|瑞芯微|rockchip"
    r"|算能|sophgo|intel arc",
)
_PACKAGE_ROW = linear(
    r"(?m)^[-*| ]*[a-z][\w.-]*(?: ?==? ?| \| |: ?| )v?\d+\.\d\S*(?: pypi.*| \|)?$|^.*pip3? install.*$"
)
# Importing a package passes through every pipeline that it has.
_IMPORTING = linear(r"(?m)^.*-packages/.* in <module>.*$|^(?:\d+ )?(?:from \S+ )?import .*$")


@dataclass(frozen=True)
class Usage:
    product: str | None = None
    task: str | None = None
    caller: str | None = None
    vendor: str | None = None


def read_usage(title: str, frames: Sequence[str], lines: Sequence[str], prose: Sequence[str]) -> Usage:
    """`lines` is the whole report, and `prose` the reporter's own words in it."""
    heading, stack, whole = _prepared([title]), _prepared(frames), _prepared(lines)
    words = _PACKAGE_ROW.sub(b"", _prepared(prose))
    calls = _IMPORTING.sub(b"", stack)
    code = _prepared(line for line in lines if "in <module>" not in line or "-packages" not in line)
    return Usage(
        # A larger pipeline calls the smaller ones, and a server calls inference, so frames give their first value.
        product=_first(_PRODUCT_RUN, calls, but="other")
        or _choose((_PRODUCT_RUN, code), (_PRODUCT_NAMED, heading), (_PRODUCT_NAMED, words))
        or _described(code, heading, words),
        task=_first(_TASK_RUN, calls) or _task(code, heading, words),
        caller=_choose(
            (_CALLER_RUN, stack),
            (_CALLER_NAMED, _NOT_THE_CALLER.sub(b" ", heading)),
            (_CALLER_RUN, whole),
            (_CALLER_NAMED, _NOT_THE_CALLER.sub(b" ", words)),
        ),
        vendor=_choose((_VENDOR_RUN, whole), (_VENDOR_NAMED, heading), (_VENDOR_NAMED, words)),
    )


def _described(code: bytes, title: bytes, words: bytes) -> str | None:
    """Every product does layout or text recognition, so such words decide only where no product is named."""
    if _found(_PRODUCT_RUN, code) or _found(_PRODUCT_NAMED, words):
        return None
    return _choose((_PRODUCT_DESCRIBED, title), (_PRODUCT_DESCRIBED, words))


def _task(code: bytes, title: bytes, words: bytes) -> str | None:
    """The title comes first, since a report often shows the commands of earlier steps too."""
    named, run = _found(_TASK_NAMED, _NOT_THE_TASK.sub(b" ", title)), _found(_TASK_RUN, code)
    told = set() if named or run else _found(_TASK_UNDER_WAY, _NOT_THE_TASK.sub(b" ", words))
    for tasks in (named & run, named, run, told):
        if tasks == {"serving", "inference"}:
            return "serving"
        if len(tasks) == 1:
            return tasks.pop()
    return None


def _prepared(lines: Iterable[str]) -> bytes:
    text = "\n".join(lines)
    text = text if len(text) <= 2 * _LIMIT else f"{text[:_LIMIT]}\n{text[-_LIMIT:]}"
    return text.lower().replace("\\", "/").encode()


def _found(signs: Signs, text: bytes) -> set[str]:
    return {value for value, pattern in signs.items() if text and pattern.search(text)}


def _first(signs: Signs, text: bytes, but: str = "") -> str | None:
    return next((value for value, pattern in signs.items() if text and value != but and pattern.search(text)), None)


def _choose(*places: tuple[Signs, bytes]) -> str | None:
    candidates: set[str] = set()
    for signs, text in places:
        found = _found(signs, text)
        candidates = (candidates & found or candidates) if candidates else found
        if len(candidates) == 1:
            return candidates.pop()
    return None
