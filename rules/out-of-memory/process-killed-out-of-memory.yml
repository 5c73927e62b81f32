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
  - text:
      - '已杀死'
      - '被 ?(?:系统|自动|莫名|直接){0,2} ?(?:kill(?:ed)?\b|杀死|杀掉)|(?:报错|[输显][出示]了|自动) ?"?killed\b|自己 ?kill(?:ed)? ?了'
    report_none:
      - 'queue is killed|SIGSEGV|Segmentation fault|段错误|Illegal instruction|非法指令|on GPU \d|Traceback \(most recent|SIGTERM|signal:? ?(?:6|11|15)\b|事件查看器|\bwin(?:dows)? ?(?:7|1[01])\b|android|安卓'
      - '(?:手动|主动|我) ?(?:kill|杀)|(?:不会|没有|是否|如果|避免|防止)[^。,]{0,6}被 ?(?:kill|杀)|(?:kill(?:ed)?|杀死|杀掉)掉?(?:之?后|时|的?[吗么])|已杀死,?但|(?:pip3? install|安装|编译|make|cc1plus)[^。]{0,40}(?:kill|杀死)'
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
  - https://github.com/PaddlePaddle/PaddleNLP/issues/5057
examples:
  match:
    - '[2025-06-23 10:58:53 +0000] [1] [ERROR] Worker (pid:8) was sent SIGKILL! Perhaps out of memory?'
    - 'Process finished with exit code 137 (interrupted by signal 9: SIGKILL)'
    - 'run.sh: line 3: 2687 Killed python3 tools/infer/predict_system.py'
    - |
      Creating model: ('PP-OCRv5_server_rec', None)
      Killed
    - '识别一张大图，跑了一会儿终端显示 Killed，没有别的报错'
    - |
      [2021/11/03 20:51:24] root INFO: train dataloader has 120 iters
      已杀死
    - '训练到第二轮时被自动killed，没有任何报错'
  no_match:
    - '"OOMKilled": false'
    - 'The program is killed when training starts. SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.'
    - 'process "/bin/sh -c pip install paddleocr" did not complete successfully: exit code: 137'
    - 'pip install paddlepaddle 的时候提示 Killed'
    - 'It hung for an hour, so we just killed it.'
    - 'The process was killed by SIGTERM after an hour.'
    - 'c++: fatal error: 已杀死 signal terminated program cc1plus，编译时已杀死'
    - '训练被kill后怎么从断点继续？'
    - 'win10 上训练任务被杀死，事件查看器里是 0xc0000005'
    - '如何保证服务被kill掉时释放显存？'
    - '进程已杀死但显存没有释放'
    - '空闲太久服务会被杀死吗'
