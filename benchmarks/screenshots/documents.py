"""Pictures of the kind that people give an OCR program. Every detail is invented."""

from __future__ import annotations

from random import Random

from capture import page
from PIL import Image

# Some use the words of errors, as real paperwork does.
_KINDS = {
    "CORNER MARKET receipt": ["Milk 1L", "Bread", "Subtotal", "Card error: try again", "Total", "Cashier"],
    "增值税普通发票": ["发票代码", "购买方名称", "纳税人识别号", "货物名称", "价税合计", "开票人"],
    "居民身份证（样例）": ["姓名", "出生", "住址", "公民身份号码", "签发机关"],
    "Parcel return form": ["Sender", "Address not found", "Label missing", "Permission denied", "Signature"],
    "Library card": ["Member", "Number", "Valid until", "Branch"],
    "检验报告单": ["患者", "白细胞计数", "血红蛋白", "Index out of range", "审核医师"],
    "Bank statement": ["Account holder", "Opening balance", "Transfer failed", "Exception fee", "Closing balance"],
    "火车票": ["乘车人", "车次", "座位号", "票价", "检票口"],
    "Driving school record": ["Learner", "Illegal turn", "Instruction hours", "Fault count", "Examiner"],
    "设备维修单": ["报修人", "故障描述：无法启动", "错误代码", "找不到配件", "处理结果"],
}
_NAMES = ["Avery Example", "Robin Sample", "张样例", "李示范", "12 Invented Road", "虚构市示例路 8 号"]


def document(number: int, random: Random) -> Image.Image:
    title, labels = list(_KINDS.items())[number % len(_KINDS)]
    cells = "".join(f"<tr><td>{label}<td>{_value(random)}" for label in labels)
    font = random.choice(["serif", "sans-serif", "monospace"])
    body = f"""<body style="background:#8a8478"><div style="margin:40px;padding:24px;background:#f7f3e8;
font:{random.randint(14, 24)}px {font};transform:rotate({random.uniform(-4, 4):.1f}deg)"><h2>{title}</h2>
<table width="100%" cellpadding="6" border="{random.randint(0, 1)}">{cells}</table></div>"""
    return page(body, random.randint(560, 900))


def _value(random: Random) -> str:
    return random.choice([random.choice(_NAMES), f"{random.uniform(1, 900):.2f}", f"000{random.randrange(10**11)}"])
