"""Stands in for ppocr.modeling, ppocr.losses, ppocr.optimizer and ppocr.metrics, which no PaddleOCR wheel holds.

It checks nothing and raises nothing: every error of a training run comes from PaddleOCR's own code or from Paddle.
"""

import paddle
from paddle import nn
from paddle.nn import functional


class Network(nn.Layer):
    def __init__(self, config):
        super().__init__()
        head = config["Head"]
        self.task = config["model_type"]
        self.head = nn.Conv2D(3, head.get("out_channels") or head.get("class_dim", 1), 1)

    def forward(self, images, data=None):
        scores = self.head(images)
        if self.task == "rec":
            return scores.mean(2).transpose([0, 2, 1])
        if self.task == "cls":
            return scores.mean([2, 3])
        return {"maps": functional.sigmoid(scores)}


def ctc_loss(scores, batch):
    steps = paddle.full([len(scores)], scores.shape[1], "int64")
    return {"loss": functional.ctc_loss(scores.transpose([1, 0, 2]), batch[1].astype("int32"), steps, batch[2])}


def class_loss(scores, batch):
    return {"loss": functional.cross_entropy(scores, batch[1])}


def map_loss(scores, batch):
    return {"loss": scores["maps"].mean()}


class Metric:
    main_indicator = "acc"

    def __call__(self, predictions, batch):
        pass

    def get_metric(self):
        return {"acc": 0.0}


def build_model(config):
    return Network(config)


def apply_to_static(model, config, logger):
    return model


def build_loss(config):
    return {"CTCLoss": ctc_loss, "ClsLoss": class_loss}.get(config["name"], map_loss)


def build_optimizer(config, epochs, step_each_epoch, model):
    return getattr(paddle.optimizer, config["name"])(0.001, parameters=model.parameters()), 0.001


def build_metric(config):
    return Metric()
