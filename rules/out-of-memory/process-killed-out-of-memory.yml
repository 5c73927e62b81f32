match:
  - any:
      - 'Out of memory: Kill(?:ed)? process|\bOOMKilled\b|SIGKILL! Perhaps out of memory'
      - 'exit(?:ed with)? code:? ?\(?137\b|\bExited \(137\)'
      - '\b\d+ (?:Killed|已杀死) +\S*(?:python|paddle)|\bkilled +(?:python3?|paddleocr|paddlex) \S*(?:\.py|-)'
    none:
      - 'OOMKilled"?: ?false'
      - 'pip3? install.{0,200}code:? ?137|docker (?:stop|kill)\b'
  - text: ['(?:Creating model: .{0,80}|official_models\S*|warnings\.warn\(\w*\)|elapsed? ?: ?[\d.e-]+|warmup=False\)|it/s\]|eta: [\d:]+|has \d+ iters) (?:Killed|已杀死)(?: |\z)']
  - like:
      - '识别一张大图，跑了一会儿终端显示 Killed，没有别的报错'
      - '程序运行中被系统杀掉'
      - '运行示例直接提示已杀死'
      - '训练到第二轮时被自动 killed，没有任何报错'
      - '进程莫名被 kill'
      - 'docker 里解析 PDF，模型加载完就输出一个 Killed 然后退出'
      - '4G 的云主机上跑 OCR，每次都被杀死'
      - '服务跑着跑着进程被杀了，日志里什么都没有'
      - 'WSL 下运行 PP-StructureV3 只打印 killed'
      - 'The process gets killed with no error message'
      - 'Script just prints Killed'
      - 'Killed while running OCR on a PDF'
      - 'My container is killed as soon as predict starts on a large image'
      - 'Training is killed by the system after a few steps'
      - 'Python dies with Killed after loading the models on a small VM'
      - 'zsh says killed when I run the demo'
    unlike:
      - 'pip install 的时候提示 Killed'
      - '如何保证服务被 kill 掉时正常退出'
      - '空闲太久服务会被杀死吗'
      - '我手动 kill 之后端口还占着'
      - 'It hung for an hour, so we just killed it'
      - 'How do I kill the server cleanly?'
    words:
      - [killed, kill, 杀死, 杀掉, 被杀]
    report_none: ['queue is killed|SIGSEGV|SIGTERM|Segmentation fault|Illegal instruction|on GPU \d|Killed signal terminated']
    when: {os: [linux, macos]}
title:
  en: The system killed the process for lack of RAM
  zh: 内存不足，进程被系统杀掉
advice:
  en: |
    The process was killed from outside, most likely by the kernel or the container because system RAM ran out.{% if not has('paddleocr<3') and env.task != 'training' and env.product not in ('vl', 'other') %} PaddleOCR 3.x runs detection at nearly full resolution by default, so one 300 dpi page can take tens of GB on the CPU with a server model.{% endif +%}

    {{ shared.less_ram_steps() }}
    3. Run fewer worker processes, or raise the memory limit of Docker Desktop, WSL or the container.
    4. To confirm the cause, look for {% if env.os not in ('windows', 'macos') %}the process in `dmesg -T | grep -i "killed process"`, or for {% endif %}`OOMKilled` in `docker inspect` if it runs in a container.
  zh: |
    进程是被外部杀掉的，很可能是系统内存耗尽，触发了内核或容器的 OOM 机制。{% if not has('paddleocr<3') and env.task != 'training' and env.product not in ('vl', 'other') %}PaddleOCR 3.x 默认几乎按原图分辨率做检测，CPU 上用 server 模型处理一页 300 dpi 的图片就可能占用几十 GB 内存。{% endif +%}

    {{ shared.less_ram_steps() }}
    3. 减少 worker 进程数，或调高容器、Docker Desktop、WSL 的内存上限。
    4. 要确认原因，{% if env.os not in ('windows', 'macos') %}可执行 `dmesg -T | grep -i "killed process"`；{% endif %}在容器中运行的，可查看 `docker inspect` 中的 `OOMKilled`。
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
    - |
      [2021/11/03 20:51:24] root INFO: train dataloader has 120 iters
      已杀死
    - '识别一张大图，跑了一会儿终端显示 Killed，没有别的报错'
  no_match:
    - '"OOMKilled": false'
    - 'The program is killed when training starts. SystemError: (Fatal) Blocking queue is killed because the data reader raises an exception.'
    - 'process "/bin/sh -c pip install paddleocr" did not complete successfully: exit code: 137'
    - 'It hung for an hour, so we just killed it.'
    - |
      The process gets killed with no error message
      SIGTERM
