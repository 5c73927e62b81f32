# The releases that advice recommends, as {{ recommended.name }}. A new Paddle release is a change to one line here.
paddle: 3.2.2  # Not 3.3, whose oneDNN backend fails on PaddleOCR's models.
paddle2: 2.6.2  # The last framework for PaddleOCR 2.x.
paddle_intel_mac: 3.0.0  # The last wheel for Intel Macs.
paddle_python38: 3.0.0  # The last wheel for Python 3.8.
paddleocr2: 2.10.0

# Paddle's package indexes, by the CUDA that their wheels bring.
cuda_old: cu118
cuda: cu126
cuda_new: cu129
