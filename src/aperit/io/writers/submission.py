"""A submission to KITTI's depth completion and prediction benchmarks."""

from collections.abc import Sequence
from zipfile import ZipFile

import numpy as np

from aperit.common.atomic import replace_atomically
from aperit.geometry.depth import fill_from_nearest
from aperit.io.codecs.png import DEPTH_SCALE, encode_depth, encode_png
from aperit.io.source import Frame
from aperit.io.writers.journal import TEMPORARY_DIRECTORY, JournalEntry
from aperit.io.writers.output import Output, get_part_pattern
from aperit.result import Result

MAX_STORED_DEPTH = 65534 / DEPTH_SCALE  # metres


class KittiSubmissionOutput(Output):
    """The benchmark needs a depth at every pixel, so sky gets the depth of the nearest finite pixel."""

    frame_patterns = (get_part_pattern("submission"),)
    run_files = ("submission.zip",)

    def encode_frame(self, frame: Frame, result: Result) -> list[memoryview]:
        filled = fill_from_nearest(result.depth, np.isfinite(result.depth))
        return [encode_png(encode_depth(np.fmin(filled, MAX_STORED_DEPTH).clip(1 / DEPTH_SCALE)))]

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        target = self.directory / self.run_files[0]
        with replace_atomically(target, self.directory / TEMPORARY_DIRECTORY) as path, ZipFile(path, "w") as archive:
            for entry in frames:
                archive.write(self.get_frame_paths(entry.name)[0], f"{entry.name}.png")
