"""The training patches of an upsampling network."""

from functools import cache, lru_cache

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.depth import fill_from_nearest
from aperit.models.guided.method.interpolation import Interpolation
from aperit.models.guided.method.patches import compute_peak_disparity, normalise_disparity
from aperit.models.guided.training.labels import ERFNET_LAYER
from aperit.models.guided.training.recipe import InputType, PatchSchedule
from aperit.training.examples import Example
from aperit.training.sampling import WeightedSampler

SOURCES: dict[InputType, tuple[str, str]] = {  # each input type's source layer and truth layer
    "stereo": ("stereo", "truth"),
    "loose_stereo": ("loose_stereo", "truth"),
    "thinned_truth": ("truth", "truth"),
    "fewer_beams": ("sensor", "sensor"),
}
BAD_DISPARITY = 0.03  # of the peak disparity: about 3 px in KITTI
MAX_ATTEMPTS = 200
MARGIN = 24  # pixels around a patch that its interpolation also reads, as in a whole frame

Patch = dict[str, np.ndarray]
Window = tuple[slice, slice]


class PatchDataset:
    """`schedule.patches` random patches, each seeded by its index.

    Each has an `image` and `labels`. For the paper's network, `input` and `truth` are disparities as fractions of the
    frame's peak. For a whole-frame network, `truth` is in metres, and the input is the fields of an `Interpolation`.
    """

    def __init__(self, examples: list[Example], schedule: PatchSchedule) -> None:
        self._schedule = schedule
        self._inputs = list(schedule.inputs)
        self._input_probabilities = np.array(list(schedule.inputs.values())) / sum(schedule.inputs.values())
        self._label_layer = "labels" if schedule.true_labels else ERFNET_LAYER
        layers = ["beam"] if "fewer_beams" in self._inputs else []
        layers += sorted({layer for name in self._inputs for layer in SOURCES[name]})
        layers += ["labels"] if schedule.true_labels else []
        if schedule.fewest_beams:
            examples = [example for example in examples if _count_beams(example) >= schedule.fewest_beams]
        self._samplers = {
            synthetic: WeightedSampler(
                [example for example in examples if example.is_simulated == synthetic],
                schedule,
                layers,
                f"{'synthetic' if synthetic else 'real'} frames with {', '.join(layers)}",
            )
            for synthetic, fraction in ((False, 1 - schedule.synthetic), (True, schedule.synthetic))
            if fraction
        }
        self.examples = [example for sampler in self._samplers.values() for example in sampler.examples]
        self._load_layer = lru_cache(200)(Example.__getitem__)  # each holds a file open
        self._get_peak = cache(lambda example, layer: compute_peak_disparity(self._load_layer(example, layer)))

    def __getitem__(self, index: int) -> Patch:
        rng = np.random.default_rng([self._schedule.seed, index, 1])
        schedule = self._schedule
        sampler = self._samplers[rng.random() < schedule.synthetic]
        hard = rng.random() < schedule.hard
        input_type = self._inputs[rng.choice(len(self._inputs), p=self._input_probabilities)]
        for attempt in range(MAX_ATTEMPTS):
            if attempt % 20 == 0:
                example = sampler.sample_example(rng)
            if patch := self._sample_patch(example, input_type, hard and attempt < MAX_ATTEMPTS // 2, rng):
                mirror = rng.choice([1, -1]) if input_type == "fewer_beams" else 1  # stereo occlusion is one-sided
                return {name: layer[:, ::mirror] for name, layer in patch.items()}
        raise InputError(f"no patch with both input and truth was found in {example.path} and others. Check the data.")

    def _sample_patch(
        self, example: Example, input_type: InputType, hard: bool, rng: np.random.Generator
    ) -> Patch | None:
        source, target = SOURCES[input_type]
        rows, columns = self._schedule.crop
        height, width = self._load_layer(example, target).shape
        if height < rows or width < columns:
            return None
        top = rng.integers(height - rows + 1)
        left = rng.integers(width - columns + 1)
        window = np.s_[top : top + rows, left : left + columns]
        if not (truth := self._load_truth(example, target, window)).any():
            return None
        padded_window, inner = _pad_window(window, MARGIN if self._schedule.stride else 0)
        input_depth = self._load_input(example, input_type, padded_window, float((truth > 0).mean()), rng)
        if not input_depth[inner].any():
            return None
        peak = self._get_peak(example, source)
        disparities = {
            "input": normalise_disparity(input_depth[inner], peak),
            "truth": normalise_disparity(truth, peak),
        }
        if not self._is_suitable(disparities["input"], disparities["truth"], hard):
            return None
        guides = {
            "image": self._load_layer(example, "image")[window],
            "labels": self._load_layer(example, self._label_layer)[window],
        }
        if not self._schedule.stride:
            return guides | disparities
        interpolation = Interpolation.from_depth(input_depth, sparse=input_type == "fewer_beams")
        return guides | {
            "truth": truth,
            "log_depth": interpolation.log_depth[inner],
            "features": interpolation.features.transpose(1, 2, 0)[inner],
        }

    def _load_truth(self, example: Example, target: str, window: Window) -> np.ndarray:
        truth = self._load_layer(example, target)[window].astype(np.float32)
        if self._schedule.joined_truth and "truth" in example:
            return np.where(truth > 0, truth, self._load_layer(example, "truth")[window])
        return truth

    def _load_input(
        self, example: Example, input_type: InputType, window: Window, density: float, rng: np.random.Generator
    ) -> np.ndarray:
        """Return the input depth in metres. `density` is the fraction of pixels that have truth."""
        input_depth = self._load_layer(example, SOURCES[input_type][0])[window].astype(np.float32)
        if input_type == "fewer_beams":
            input_depth *= self._load_layer(example, "beam")[window] % 4 == rng.integers(4)
        elif input_type == "thinned_truth":
            input_depth *= rng.random(input_depth.shape) < rng.uniform(0.05, 0.5) / density**0.5
        return input_depth

    def _is_suitable(self, input_disparity: np.ndarray, truth: np.ndarray, hard: bool) -> bool:
        """Whether a patch has enough wrong input if `hard` is set, and is within `schedule.hopeless`."""
        if hard and (abs(input_disparity - truth) > BAD_DISPARITY)[truth > 0].mean() < 0.1:
            return False
        if max_error := self._schedule.hopeless:
            errors = fill_from_nearest(input_disparity, input_disparity > 0) - truth
            return np.mean(errors[truth > 0] ** 2) <= max_error**2
        return True


def _pad_window(window: Window, margin: int) -> tuple[Window, Window]:
    """Return the window widened by `margin` pixels, and the original window relative to that."""
    rows, columns = window
    top = max(rows.start - margin, 0)
    left = max(columns.start - margin, 0)
    padded_window = np.s_[top : rows.stop + margin, left : columns.stop + margin]
    return padded_window, np.s_[rows.start - top : rows.stop - top, columns.start - left : columns.stop - left]


def _count_beams(example: Example) -> int:
    """Return the number of LiDAR beams in view."""
    if "beam" not in example:
        return 0
    returns = np.bincount(example["beam"][:, ::8].ravel())[1:]
    return int(np.count_nonzero(returns))
