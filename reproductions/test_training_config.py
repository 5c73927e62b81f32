"""Faults in a training configuration, command or checkpoint, met by PaddleOCR's own tools/train.py."""

import pytest


def test_label_file_relative_to_data_dir(training):
    rec = training("rec")
    rec.edit("[./data/rec.txt]", "[train_list.txt]", "configs/rec.yml")
    rec.fails("label-file-missing", advice="Correct `label_file_list`")
    rec.edit("[train_list.txt]", "[./data/rec.txt]", "configs/rec.yml")
    rec.works()


def test_use_gpu_on_the_cpu_build(training):
    rec = training("rec")
    rec.edit("use_gpu: false", "use_gpu: true", "configs/rec.yml")
    rec.fails("cpu-build-with-use-gpu", advice="Global.use_gpu=false")
    rec.arguments += ["-o", "Global.use_gpu=false"]
    rec.works()


def test_use_xpu_on_the_cpu_build(training):
    rec = training("rec")
    rec.arguments += ["-o", "Global.use_xpu=true"]
    rec.fails("accelerator-not-in-build", advice="turn the option off")
    rec.arguments[-1] = "Global.use_xpu=false"
    rec.works()


def test_gpus_option_given_to_the_script(training):
    rec = training("rec")
    rec.arguments += ["--gpus", "0"]
    rec.fails("launch-option-after-script", advice="CUDA_VISIBLE_DEVICES")
    del rec.arguments[-2:]
    rec.variables["CUDA_VISIBLE_DEVICES"] = "0"
    rec.works()


def test_detection_evaluated_in_batches(training):
    det = training("det")
    det.run("-c", "from PIL import Image; Image.new('RGB', (128, 64)).save('data/1.jpg')")
    det.arguments += ["-o", "Eval.loader.batch_size_per_card=2"]
    det.fails("eval-batch-shape-mismatch", advice="Eval.loader.batch_size_per_card: 1", hangs=True)
    det.arguments[-1] = "Eval.loader.batch_size_per_card=1"
    det.works("cur metric")


def test_evaluation_set_smaller_than_a_batch(training):
    rec = training("rec")
    rec.edit("batch_size_per_card: 1, drop_last: false", "batch_size_per_card: 64, drop_last: true", "configs/rec.yml")
    rec.fails("eval-dataset-no-batches", advice="Eval.loader.drop_last: false")
    rec.arguments += ["-o", "Eval.loader.drop_last=false"]
    rec.works("cur metric")


def test_more_labels_than_classes(training):
    cls = training("cls")
    cls.edit("class_dim: 4", "class_dim: 2", "configs/cls.yml")
    cls.fails("class-label-out-of-range", advice="`Head.class_dim` must equal the length of `label_list`")
    cls.edit("class_dim: 2", "class_dim: 4", "configs/cls.yml")
    cls.works()


def test_two_corner_boxes_with_a_four_corner_config(training):
    table = training("table")
    table.edit("loc_reg_num: 4", "loc_reg_num: 8", "configs/table.yml")
    table.fails("table-box-format-mismatch", advice="loc_reg_num: &loc_reg_num 4", hangs=True)
    table.edit("loc_reg_num: 8", "loc_reg_num: 4", "configs/table.yml")
    table.works()


def test_tab_in_the_config(training):
    rec = training("rec")
    rec.edit("  epoch_num", "\tepoch_num", "configs/rec.yml")
    rec.fails("yaml-tab-indentation", advice="replace the tab with spaces")
    rec.edit("\t", "  ", "configs/rec.yml")
    rec.works()


def test_spaces_in_an_override(training):
    rec = training("rec")
    rec.arguments += ["-o", "Global.epoch_num", "=", "1"]
    rec.fails("override-option-malformed", advice="no spaces around `=`")
    rec.arguments[-3:] = ["Global.epoch_num=1"]
    rec.works()


def test_two_ratios_for_one_file(training):
    rec = training("rec")
    rec.arguments += ["-o", "Train.dataset.ratio_list=[1.0,1.0]"]
    rec.fails("ratio-list-length", advice="the same number of ratios")
    rec.arguments[-1] = "Train.dataset.ratio_list=[1.0]"
    rec.works()


def test_key_of_another_label_encoder(training):
    rec = training("rec")
    rec.edit("[image, label, length]", "[image, label_ctc, length]", "configs/rec.yml")
    rec.fails("keep-keys-not-produced", advice="`CTCLabelEncode` gives `label`", hangs=True)
    rec.edit("label_ctc", "label", "configs/rec.yml")
    rec.works()


def test_misspelt_component(training):
    rec = training("rec")
    rec.edit("CTCLabelDecode", "CtcLabelDecode", "configs/rec.yml")
    rec.fails("config-component-unsupported", advice="including case")
    rec.edit("CtcLabelDecode", "CTCLabelDecode", "configs/rec.yml")
    rec.works()


@pytest.fixture
def trained(training):
    """Has output/latest.* and output/iter_epoch_1.* from an earlier run."""
    rec = training("rec")
    assert rec.run().status == 0
    rec.arguments += ["-o", "Global.epoch_num=2"]
    return rec


def test_folder_as_pretrained_model(trained):
    trained.arguments += ["Global.pretrained_model=./output"]
    trained.fails("pretrained-path-missing", advice="Name the file, not its folder")
    trained.arguments[-1] += "/latest"
    trained.works("load pretrain successful")


def test_checkpoint_of_another_optimizer(trained):
    trained.arguments += ["Optimizer.name=RMSProp", "Global.checkpoints=./output/latest"]
    trained.fails("checkpoints-used-for-finetune", advice="pass the weights as `Global.pretrained_model`")
    trained.arguments[-1] = "Global.pretrained_model=./output/latest"
    trained.works()


def test_checkpoint_cut_short(trained):
    trained.truncate("output/latest.pdparams")
    trained.arguments += ["Global.checkpoints=./output/latest"]
    trained.fails("weights-unparsable", advice="iter_epoch_")
    trained.arguments[-1] = "Global.checkpoints=./output/iter_epoch_1"
    trained.works()
