"""The tables of Atapour-Abarghouei and Breckon that use real images."""

import re
from itertools import groupby
from pathlib import Path

import numpy as np

from aperit.classes import GROUP_COUNT, STREET_CLASS_COUNT, get_class_groups
from aperit.common.errors import InputError
from aperit.evaluation.metrics import (
    Metrics,
    compute_confusion_matrix,
    compute_depth_errors,
    compute_label_metrics,
    get_garg_crop,
)
from aperit.training.datasets.detection import list_entries
from aperit.training.experiments.frames import ModelRunner, read_test_frames
from aperit.training.experiments.table import average_metrics

SPLIT_LINE = re.compile(r"(\d{4}_\d\d_\d\d_drive_\d{4}_sync)(?:/image_02/data/|\s+)(\d+)")


def score_camvid(model: ModelRunner, root: Path) -> Metrics:
    """Return the label metrics on CamVid's test split, over its 11 classes."""
    counts = [
        compute_confusion_matrix(get_class_groups(model(camera, layers["image"]).labels), layers["groups"], GROUP_COUNT)
        for camera, layers, _ in read_test_frames(root, ["groups"])
    ]
    return compute_label_metrics(np.sum(counts, 0))


def score_cityscapes(model: ModelRunner, root: Path) -> Metrics:
    """Return the label metrics on the validation split, as the test split's labels are not public."""
    counts = [
        compute_confusion_matrix(model(camera, layers["image"]).labels, layers["labels"], STREET_CLASS_COUNT)
        for camera, layers, _ in read_test_frames(root, ["labels"], "val")
    ]
    return compute_label_metrics(np.sum(counts, 0))


def score_eigen(model: ModelRunner, root: Path, split_file: Path) -> Metrics:
    """Run each drive from its start, and score the frames that `split_file` lists against their sweeps."""
    lines = split_file.read_text("utf-8-sig", "replace").splitlines()
    requested = {(match[1], f"{int(match[2]):010}") for line in lines if (match := SPLIT_LINE.search(line))}
    if not requested:
        raise InputError(f"{split_file} lists no frames. A line reads like: 2011_09_26/2011_09_26_drive_0002_sync 69 l")
    frames = list(list_entries(root))
    if missing := requested - {entry[:2] for entry in frames}:
        raise InputError(f"{root} lacks {len(missing)} of the listed frames, such as {'/'.join(min(missing))}.")
    errors = []
    for drive, group in groupby(frames, lambda entry: entry.recording):
        last_stem = max((stem for name, stem in requested if name == drive), default="")
        for index, entry in enumerate(candidate for candidate in group if candidate.stem <= last_stem):
            camera, layers, _ = entry.read()
            depth = model(camera, layers["image"], reset=index == 0).depth
            if entry[:2] in requested:
                if "sensor" not in layers:
                    raise InputError(f"{drive} lacks the sweep of frame {entry.stem}. Unpack its velodyne_points.")
                errors.append(
                    compute_depth_errors(
                        depth[get_garg_crop(*depth.shape)], layers["sensor"][get_garg_crop(*depth.shape)]
                    )
                )
    return average_metrics(errors)
