"""Networks of one layer with the inputs and outputs of PaddleOCR's models. They find dark ink and read it as "7"."""

import paddle
from paddle import nn
from paddle.nn import functional
from paddle.nn.initializer import Assign, Constant
from paddle.static import InputSpec


class Detector(nn.Layer):
    def __init__(self):
        super().__init__()
        self.ink = nn.Conv2D(3, 1, 1, weight_attr=Constant(-2.0))

    def forward(self, x):
        return functional.sigmoid(self.ink(x))


class UpsamplingDetector(Detector):
    """Real detectors upsample in their feature pyramid."""

    def forward(self, x):
        coarse = functional.max_pool2d(self.ink(x), 2)
        return functional.sigmoid(functional.upsample(coarse, scale_factor=2, mode="nearest"))


class Recogniser(nn.Layer):
    SEVEN = 8  # After the CTC blank and the digits 0 to 6.

    def __init__(self):
        super().__init__()
        scores = [20.0 * (index == self.SEVEN) for index in range(12)]
        self.columns = nn.Conv2D(3, 12, (48, 8), (48, 8), weight_attr=Constant(0.0), bias_attr=Assign(scores))

    def forward(self, x):
        return functional.softmax(self.columns(x).squeeze(2).transpose([0, 2, 1]))


class Orientation(nn.Layer):
    """Always finds the image upright."""

    def __init__(self):
        super().__init__()
        self.angles = nn.Conv2D(3, 2, 1, weight_attr=Constant(0.0), bias_attr=Assign([9.0, 0.0]))

    def forward(self, x):
        return functional.softmax(self.angles(x).mean([2, 3]))


class Unwarper(nn.Layer):
    def __init__(self):
        super().__init__()
        self.same = nn.Conv2D(3, 3, 1, groups=3, weight_attr=Constant(1.0))

    def forward(self, x):
        return self.same(x)


class Layout(nn.Layer):
    """Finds one text block, which covers page.png."""

    INPUTS = (("im_shape", [None, 2]), ("image", [None, 3, None, None]), ("scale_factor", [None, 2]))

    def __init__(self):
        super().__init__()
        self.block = nn.Linear(2, 6, weight_attr=Constant(0.0), bias_attr=Assign([0.0, 0.99, 4.0, 4.0, 316.0, 92.0]))

    def forward(self, im_shape, image, scale_factor):
        return self.block(im_shape + scale_factor + image.mean()), paddle.ones_like(im_shape[:, 0], "int32")


def export(network, folder):
    inputs = getattr(network, "INPUTS", [("x", [None, 3, None, None])])
    network.eval()
    specs = [InputSpec(shape, "float32", name) for name, shape in inputs]
    static = paddle.jit.to_static(network, input_spec=specs, full_graph=True)
    paddle.jit.save(static, f"{folder}/inference")
