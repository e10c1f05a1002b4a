"""A job: the settings for one recording's run, which can be sent to another process or machine."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aperit.apps.runner.runner import process_recording
from aperit.common.directories import list_recursively
from aperit.common.errors import InputError
from aperit.io.codecs.png import DEPTH_SCALE
from aperit.io.datasets.live import is_live, redact_url
from aperit.io.reader import read
from aperit.io.source import Source, get_file_version
from aperit.io.writers.output_directory import is_run_finished, lock_run_directory
from aperit.io.writers.record import RunRecord
from aperit.models.model import Model
from aperit.pipeline import Pipeline

DEFAULT_WORKER_CORES = 2
MAX_RETRIES = 3  # of a job whose worker dies
GPU_PROVIDER_PREFIXES = "cuda", "tensorrt", "nvtensorrt", "rocm", "migraphx"


@dataclass(frozen=True)
class Job:
    recording: str
    output: Path
    options: dict[str, Any] = field(default_factory=dict)  # keyword arguments of `aperit.read`
    model: str = "default"
    threads: int | None = None
    device: str = "cpu"
    providers: Sequence[str] = ()
    extras: Sequence[str] = ()  # the optional output formats
    max_frames: int | None = None
    output_scale: float = DEPTH_SCALE
    mapping_options: dict[str, Any] = field(default_factory=dict)  # voxel, heights, reach and resolution, if set

    @property
    def input_paths(self) -> list[Path]:
        """The recording, and the files that the options name."""
        values = [item for value in self.options.values() for item in (value if isinstance(value, list) else [value])]
        paths = [value for value in values if isinstance(value, Path)]
        return paths if is_live(self.recording) else [Path(self.recording), *paths]

    @property
    def settings(self) -> dict[str, Any]:
        """The reading and output settings that differ from their defaults."""
        scale = {} if self.output_scale == DEPTH_SCALE else {"output_scale": self.output_scale}
        return self.options | scale | self.mapping_options

    @property
    def needs_gpu(self) -> bool:
        return self.device != "cpu" or any(name.lower().startswith(GPU_PROVIDER_PREFIXES) for name in self.providers)

    def lock_output(self) -> AbstractContextManager[None]:
        return lock_run_directory(self.output, self.input_paths)

    def open_source(self) -> Source:
        return read(self.recording, **self.options)

    def create_pipeline(self, source: Source) -> Pipeline:
        return Pipeline(
            source.camera,
            self.model,
            self.threads,
            mask=source.mask,
            device=self.device,
            providers=self.providers,
            trust_calibration=self.options.get("trust_calibration", False),
        )

    def create_record(self, source: Source, model_name: str) -> RunRecord:
        name = redact_url(self.recording) if source.live else str(Path(self.recording).resolve())
        settings = self.settings | {"model": self.model, "device": self.device, "providers": self.providers}
        return RunRecord.create(name, settings, model_name)

    def process_source(self, source: Source, pipeline: Pipeline, **callbacks: Callable[..., None]) -> RunRecord:
        """Call this inside `lock_output`. `callbacks` are those of `process_recording`."""
        record = self.create_record(source, pipeline.model.name)
        process_recording(source, pipeline, self.output, record, self.extras, self.max_frames, **callbacks)
        return record


@dataclass(frozen=True)
class JobResult:
    job: Job
    record: RunRecord | None = None  # None if the job failed
    was_finished: bool = False  # by a previous run, so it was not run again
    error: str | None = None


def execute_job(job: Job) -> JobResult:
    """Run `job`, unless it was finished with the same files and settings. Errors are returned, so a batch continues."""
    try:
        with job.lock_output():
            digest = _compute_job_digest(job)
            source = job.open_source()
            previous = RunRecord.read(job.output)
            if previous and previous.basis == digest and is_run_finished(job.output, previous, source):
                return JobResult(job, previous, was_finished=True)
            record = job.process_source(source, job.create_pipeline(source))
            record.basis = digest
            record.write(job.output)
            return JobResult(job, record)
    except (InputError, OSError) as error:
        return JobResult(job, error=str(error))


def _compute_job_digest(job: Job) -> str:
    """Hash the settings, and the size and modification time of every input and model file."""
    recording, *option_paths = job.input_paths
    roots = recording, Model(job.model).directory, *option_paths
    files = [path for root in roots for path in list_recursively(root) if path.is_file()]
    settings = job.settings, job.model, job.device, job.providers, job.extras, job.max_frames
    return hashlib.sha256(ascii((settings, get_file_version(files))).encode()).hexdigest()
