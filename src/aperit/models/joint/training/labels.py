"""Label codes that allow several classes, and the segmentation loss on them."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import IS_DYNAMIC, STREET_CLASS_COUNT, UNLABELLED, Label
from aperit.training.examples import Example
from aperit.training.losses import ALLOWED, CLASS_WEIGHTS, OBJECT_OR_PERSON

EGO_VEHICLE, MOVABLE, UNDRIVABLE = 23, 48, 49  # codes of Cityscapes and comma10k
RARE_CLASSES = [Label.WALL, Label.RIDER, Label.TRUCK, Label.BUS, Label.TRAIN, Label.MOTORCYCLE]
IOU_SMOOTHING = 20  # pixels

ALLOWED_CLASSES = ALLOWED.clone()  # (256, classes), by code
ALLOWED_CLASSES[EGO_VEHICLE] = torch.tensor([label < STREET_CLASS_COUNT and label != Label.SKY for label in Label])
ALLOWED_CLASSES[MOVABLE] = torch.from_numpy(IS_DYNAMIC[: len(Label)])
ALLOWED_CLASSES[UNDRIVABLE] = torch.tensor([Label.SIDEWALK <= label <= Label.SKY for label in Label])
CODE_WEIGHTS = CLASS_WEIGHTS.sqrt()
CODE_WEIGHTS[[EGO_VEHICLE, MOVABLE, UNDRIVABLE]] = torch.tensor([0.5, 1.5, 0.8])


def get_label_codes(example: Example, indoors: bool) -> np.ndarray:
    """The true codes on every second cell of the example's grid."""
    if "labels" not in example:
        return np.full(example.grid.downscale(2).shape, UNLABELLED, np.uint8)
    return widen_codes(example.grid.resize_nearest(example["labels"], 2), indoors and not example.is_simulated)


def widen_codes(labels: np.ndarray, real_room: bool) -> np.ndarray:
    """NYUv2 labels people as objects, so an object in a real room may be a person."""
    return np.where(labels == Label.OBJECT, np.uint8(OBJECT_OR_PERSON), labels) if real_room else labels


class SegmentationLoss(nn.Module):
    """Cross-entropy over the classes that each code allows, plus a soft IoU on the codes that allow one."""

    allowed: Tensor
    exact: Tensor
    weights: Tensor

    def __init__(self, iou_weight: float) -> None:
        super().__init__()
        self.iou_weight = iou_weight
        self.register_buffer("allowed", ALLOWED_CLASSES)
        self.register_buffer("exact", (ALLOWED_CLASSES.sum(1) == 1).float())
        self.register_buffer("weights", CODE_WEIGHTS)
        self.to(torch.get_default_device())

    def forward(self, logits: Tensor, codes: Tensor) -> Tensor:
        """`logits` is (N, H, W, classes) and `codes` is (N, H, W)."""
        probabilities = logits.float().softmax(-1).flatten(0, 2)
        codes = codes.long().flatten()
        allowed = F.embedding(codes, self.allowed)
        correct = probabilities * allowed
        cross_entropy = -(self.weights[codes] * (correct.sum(-1) + 1e-6).log()).mean()
        exact = self.exact[codes, None]
        intersection, predicted, true = ((exact * layer).sum(0) for layer in (correct, probabilities, allowed))
        iou = (intersection + IOU_SMOOTHING) / (predicted + true - intersection + IOU_SMOOTHING)
        present = (true > IOU_SMOOTHING).float()
        return cross_entropy + self.iou_weight * ((1 - iou) * present).sum() / present.sum().clamp(min=1)
