"""The steps of `aperit adapt`: collect examples, fine-tune, validate, export."""

import math
import shutil
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Literal

import torch
from pydantic import BaseModel

from aperit.common.atomic import TEMPORARY_PREFIX
from aperit.common.errors import InputError
from aperit.common.terminal import print_warning
from aperit.io.source import Source
from aperit.models.default.method.design import Design
from aperit.models.default.networks.fusion import FusionNetwork
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.model import Model
from aperit.models.networks.catalogue import load_network
from aperit.models.runtimes.pytorch import parse_device, use_device
from aperit.pipeline import Pipeline
from aperit.training.adaptation.clips import MIN_POINTS, sample_clips
from aperit.training.adaptation.targets import make_examples
from aperit.training.adaptation.tuning import tune_fusion, tune_image
from aperit.training.adaptation.validation import ValidationResult
from aperit.training.examples import Example
from aperit.training.export import export_model
from aperit.training.stages import set_thread_count

ORIGIN = "origin.json"
MIN_FRAMES, MAX_FRAMES, MAX_VALIDATION_FRAMES = 6, 600, 32
FRAMES_PER_SECOND = 0.6  # frames collected for each second of the time budget
COLLECTION_FRACTION, IMAGE_FRACTION = 0.25, 0.75  # of the time budget; and of the training time
EXPORT_SECONDS = 12
NEW_SCENE_SIGMA = 0.08  # in log depth: what new scenery adds to the scale error measured on the validation frames


class AdaptationRecord(BaseModel):
    """The content of an adapted model's origin.json."""

    format_version: Literal[1] = 1
    aperit_version: str
    made: datetime
    base: str
    base_sha256: str  # of its weights
    recordings: list[str]
    minutes: float
    frames_trained: int
    frames_aside: int
    tuned: list[str]  # the fine-tuned networks; empty if validation showed no gain
    before: ValidationResult
    after: ValidationResult


def adapt_model(
    sources: Mapping[str, Source],
    output_directory: Path,
    minutes: float,
    base: str = "default",
    device: str = "cpu",
    threads: int | None = None,
    start_time: float | None = None,
    on_damage: Callable[[Exception], object] = lambda error: None,
    teacher: bool = True,
) -> AdaptationRecord:
    """Fine-tune the model `base` on `sources`, and write it to `output_directory`, model.json last.

    The time budget of `minutes` counts from `start_time`, a value of `time.monotonic`.
    """
    start_time = start_time or monotonic()
    pipeline = Pipeline(next(iter(sources.values())).camera, base, threads, trust_calibration=True)
    image, fusion = _load_networks(pipeline.model)
    parse_device(device)
    teacher_pipeline = _load_teacher(pipeline, device) if teacher else None
    has_teacher = teacher_pipeline is not None
    set_thread_count(threads)
    output_directory.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=TEMPORARY_PREFIX, dir=output_directory.parent) as temporary:
        work_directory = Path(temporary)
        training, validation = _collect_examples(
            sources, pipeline, teacher_pipeline, 60 * minutes, work_directory / "examples", on_damage
        )
        scored = validation[:: 1 + (len(validation) - 1) // MAX_VALIDATION_FRAMES]
        validation_start = monotonic()
        before = ValidationResult.from_examples(pipeline, scored, has_teacher)
        deadline = start_time + 60 * minutes - 2 * (monotonic() - validation_start + EXPORT_SECONDS)
        with use_device(device):
            networks = _fine_tune(image.to(device), fusion.to(device), training, has_teacher, deadline, work_directory)

        results = {}
        model = _copy_model(pipeline.model.directory, work_directory / "original")
        for name, network in networks.items():  # each trial includes the previous networks
            model = _copy_model(model, work_directory / f"with-{name}")
            export_model(image.design.manifest(output_directory.resolve().name), model, **{name: network})
            trial = Pipeline(pipeline.camera, model, threads, trust_calibration=True)
            results[name] = ValidationResult.from_examples(trial, scored, has_teacher)
        best = max(results, key=lambda name: (results[name].compute_gain(before), -(results[name].mae_mm or 0)))
        tuned = list(results)[: list(results).index(best) + 1] if results[best].compute_gain(before) > 0 else []
        model = work_directory / (f"with-{best}" if tuned else "original")
        if tuned and image.design.coarse and (scale_sigma := results[best].scale_spread) is not None:
            adapted_design = image.design.model_copy(update={"scale_spread": math.hypot(scale_sigma, NEW_SCENE_SIGMA)})
            adapted_design.manifest(output_directory.resolve().name).write(model)
        weights = b"".join(path.read_bytes() for path in sorted(pipeline.model.directory.glob("*.safetensors")))
        origin = AdaptationRecord(
            aperit_version=version("aperit"),
            made=datetime.now(UTC),
            base=pipeline.model.name,
            base_sha256=sha256(weights).hexdigest(),
            recordings=list(sources),
            minutes=minutes,
            frames_trained=len(training),
            frames_aside=len(validation),
            tuned=tuned,
            before=before,
            after=results[best],
        )
        (model / ORIGIN).write_text(origin.model_dump_json(indent=2) + "\n", "utf-8")
        for file in sorted(model.iterdir(), key=lambda file: file.name == "model.json"):
            shutil.move(file, output_directory)
    return origin


def _fine_tune(
    image: ImageNetwork,
    fusion: FusionNetwork,
    examples: list[Example],
    has_teacher: bool,
    deadline: float,
    work_directory: Path,
) -> dict[str, torch.nn.Module]:
    """Return tuned copies by name: of `image`, and of `fusion` if some examples have a depth sensor."""
    with_sensor = [example for example in examples if "sensor" in example]
    image_deadline = monotonic() + (IMAGE_FRACTION if with_sensor else 1) * (deadline - monotonic())
    tuned_image = tune_image(image, examples, has_teacher, image_deadline, work_directory / "image")
    if not with_sensor:
        return {"image": tuned_image}
    tuned_fusion = tune_fusion(fusion, (image, tuned_image), with_sensor, deadline, work_directory / "fusion")
    return {"image": tuned_image, "fusion": tuned_fusion}


def _load_teacher(pipeline: Pipeline, device: str) -> Pipeline | None:
    try:
        return Pipeline(pipeline.camera, "large", pipeline.threads, device=device, trust_calibration=True)
    except InputError as error:
        print_warning(f"Continuing without the teacher, so labels will not improve: {error}")
        return None


def _copy_model(model: Path, directory: Path) -> Path:
    """Copy the files without their permissions, so that the copy of a read-only install is writable."""
    directory.mkdir()
    for file in model.iterdir():
        if file.is_file():
            shutil.copyfile(file, directory / file.name)
    return directory


def _load_networks(model: Model) -> tuple[ImageNetwork, FusionNetwork]:
    if model.method != "default" or Design.from_manifest(model.manifest).backbone:
        raise InputError(f"{model.name} cannot be adapted. Use the default model, or one made from it.")
    image, fusion = (load_network(model.manifest, model.directory, name) for name in ("image", "fusion"))
    assert isinstance(image, ImageNetwork) and isinstance(fusion, FusionNetwork)
    return image, fusion


def _collect_examples(
    sources: Mapping[str, Source],
    pipeline: Pipeline,
    teacher: Pipeline | None,
    seconds: float,
    cache_directory: Path,
    on_damage: Callable[[Exception], object],
) -> tuple[list[Example], list[Example]]:
    """Return the training examples and the validation examples."""
    training, validation = list[Example](), list[Example]()
    max_frames = round(min(FRAMES_PER_SECOND * seconds, MAX_FRAMES) / len(sources))
    for source_index, (name, source) in enumerate(sources.items()):
        deadline, previous_count = (
            monotonic() + COLLECTION_FRACTION * seconds / len(sources),
            len(training + validation),
        )
        min_points = 0 if teacher and not source.has_sensor else MIN_POINTS
        for clip_index, clip in enumerate(sample_clips(source, max_frames, deadline, on_damage, min_points)):
            examples = make_examples(
                clip.frames,
                source.is_sequence,
                pipeline,
                cache_directory / f"clip-{source_index}-{clip_index}",
                teacher,
            )
            (validation if clip.is_validation else training).extend(examples)
        if len(training + validation) == previous_count:
            raise InputError(
                f"{name} has no frame with {MIN_POINTS} measured depths, so it cannot be trained on. "
                "Give a recording with LiDAR, depth images or a stereo pair. One with no sensor needs the teacher."
            )
    if len(training) < MIN_FRAMES:
        raise InputError(
            f"{len(training + validation)} usable frames are too few for training and validation. "
            f"Give a recording with at least {MIN_FRAMES + 2}."
        )
    print(f"Training on {len(training)} frames, validating on {len(validation)}", flush=True)
    return training, validation
