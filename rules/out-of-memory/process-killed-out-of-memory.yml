match:
  - any:
      - 'Out of memory: Kill(?:ed)? process|\bOOMKilled\b|SIGKILL! Perhaps out of memory'
      - 'exit(?:ed with)? code:? ?\(?137\b|\bExited \(137\)'
      - '\b\d+ (?:Killed|已杀死) +\S*(?:python|paddle)|\bkilled +(?:python3?|paddleocr|paddlex) \S*(?:\.py|-)'
    none:
      - 'OOMKilled"?: ?false'
      - 'pip3? install.{0,200}code:? ?137|docker (?:stop|kill)\b'
  - text:
      - '(?:Creating model: .{0,80}|official_models\S*|warnings\.warn\(\w*\)|elapsed? ?: ?[\d.e-]+|warmup=False\)|it/s\]|eta: [\d:]+) (?:Killed|已杀死)(?: |\z)'
      - '(?:显示|提示|输出|出现|报|直接|就被?|进程被|程序被) ?"?(?:Killed|已杀死)|(?:prints?|says|shows?|(?:exits?|ends?|dies|stops?) with) "?Killed\b|(?:just|only) "?(?-i:Killed)\b|(?:process|script|program) (?:is|was|gets|got) (?:just )?"?Killed"?(?:[.,]| (?:when|while|after|during|by|without|with no|on)\b)'
    report_none:
      - 'queue is killed|SIGSEGV|Segmentation fault|Illegal instruction|on GPU \d'
      - 'SIGTERM|signal:? ?(?:6|11|15)\b|(?:手动|主动) ?(?:kill|杀)|\bI (?:just )?killed|Killed signal terminated|(?:pip3? install|安装|编译)[^。]{0,40}Killed'
title:
  en: The system killed the process for lack of RAM
  zh: 内存不足，进程被系统杀掉
advice:
  en: |
    The process was killed from outside, most likely by the kernel or the container because system RAM ran out.{% if not has('paddleocr<3') %} PaddleOCR 3.x runs detection at nearly full resolution by default, so one 300 dpi page can take tens of GB on the CPU with a server model.{% endif %}

    1. Confirm it with `dmesg -T | grep -i "killed process"`, or `OOMKilled` in `docker inspect`. Docker Desktop and WSL have a memory limit of their own.
    2. For OCR, cap the detector's input with {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"` (PaddleOCR 2.x: `det_limit_side_len=736, det_limit_type="max"`){% endif %}, use `mobile` models, and run fewer worker processes.
    3. In training, lower the batch size and `num_workers`.
  zh: |
    进程是被外部杀掉的，很可能是系统内存耗尽，触发了内核或容器的 OOM 机制。{% if not has('paddleocr<3') %}PaddleOCR 3.x 默认几乎按原图分辨率做检测，CPU 上用 server 模型处理一页 300 dpi 的图片就可能占用几十 GB 内存。{% endif %}

    1. 用 `dmesg -T | grep -i "killed process"` 或 `docker inspect` 中的 `OOMKilled` 确认。Docker Desktop 和 WSL 还有各自的内存上限。
    2. OCR 推理时用 {% if has('paddleocr<3') %}`det_limit_side_len=736, det_limit_type="max"`{% elif has('paddleocr>=3') %}`text_det_limit_side_len=960, text_det_limit_type="max"`{% else %}`text_det_limit_side_len=960, text_det_limit_type="max"`（PaddleOCR 2.x 为 `det_limit_side_len=736, det_limit_type="max"`）{% endif %} 限制检测输入尺寸，改用 `mobile` 模型，并减少 worker 进程数。
    3. 训练时调小 batch size 和 `num_workers`。
sources:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/17955
  - https://github.com/PaddlePaddle/PaddleOCR/issues/528
  - https://github.com/PaddlePaddle/PaddleOCR/issues/15806
examples:
  match:
    - '[2025-06-23 10:58:53 +0000] [1] [ERROR] Worker (pid:8) was sent SIGKILL! Perhaps out of memory?'
    - 'Process finished with exit code 137 (interrupted by signal 9: SIGKILL)'
    - 'run.sh: line 3: 2687 Killed python3 tools/infer/predict_system.py'
    - |
      Creating model: ('PP-OCRv5_server_rec', None)
      Killed
    - '识别一张大图，跑了一会儿终端显示 Killed，没有别的报错'
  no_match:
    - '"OOMKilled": false'
    - 'The program is killed when training starts. SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.'
    - 'process "/bin/sh -c pip install paddleocr" did not complete successfully: exit code: 137'
    - 'pip install paddlepaddle 的时候提示 Killed'
    - 'It hung for an hour, so we just killed it.'
    - 'The process was killed by SIGTERM after an hour.'
