import numpy as np
import torch

from aperit import Camera
from aperit.classes import Label
from aperit.models.guided.networks.erfnet import ERFNet
from aperit.models.guided.training.labels import train_erfnet
from aperit.models.guided.training.recipe import ERFNetSchedule
from aperit.training.examples import Example, store_frame

LABELS = np.uint8([Label.ROAD, Label.VEGETATION, Label.SKY])
COLOURS = np.uint8([(160, 40, 40), (40, 160, 40), (40, 40, 160)])


def store_mosaic(directory, seed):
    """Squares whose colour gives their label."""
    indices = np.random.default_rng(seed).integers(3, size=(6, 12)).repeat(32, 0).repeat(32, 1)
    example = Example(directory / str(seed))
    store_frame(example, Camera(360, 360, 192, 96), {"image": COLOURS[indices], "labels": LABELS[indices]})
    return example


@torch.no_grad()
def compute_accuracy(network, example):
    logits = network.eval()(torch.tensor(example["image"])[None])
    return np.mean(logits.argmax(-1).numpy() == example["labels"])


def test_training_improves_a_model_on_a_held_out_frame(tmp_path):
    training, held_out = (store_mosaic(tmp_path / "mosaics", seed) for seed in (0, 1))
    schedule = ERFNetSchedule(
        widths=(8, 12, 16), steps=60, batch=4, crop=(48, 48), rate=0.04, warmup=3, cooldown=30, bfloat16=False
    )
    torch.manual_seed(0)
    network = ERFNet(schedule.widths)
    assert compute_accuracy(network, held_out) < 0.4
    train_erfnet(network, [training], schedule, tmp_path / "erfnet")
    assert compute_accuracy(network, held_out) > 0.55  # a constant label scores about 1/3
