"""Simulating a LiDAR with fewer beams by dropping beams."""

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.depth import zero_invalid
from aperit.geometry.projection import is_return, transform_points, unproject_pixels
from aperit.io.beams import assign_beams
from aperit.io.datasets.file_sequence import FileSequenceSource
from aperit.io.source import Frame, Source

COMMON_BEAM_COUNTS = 4, 8, 16, 32, 40, 64, 128  # of a LiDAR's beams
COUNT_TOLERANCE = 1.05  # outliers may add this ratio to the detected beam count
MIN_BEAM_FRACTION = 0.05  # a beam's points, as a fraction of the fullest beam's
BEAM_FILE_COUNT = 64  # the beam count by which the images in beam/ are numbered
DEFAULT_EXTRINSICS = np.array([[0, -1, 0, 0], [0, 0, -1, 0], [1, 0, 0, 0], [0, 0, 0, 1.0]])  # at the camera


class BeamThinner:
    """Keeps `kept_count` evenly spaced beams, starting with the top one."""

    def __init__(self, source: Source, kept_count: int) -> None:
        self._source = source
        self._kept_count = kept_count
        self.beam_count: int | None = None  # the LiDAR's beam count, from the first frame with measurements

    def __call__(self, frame: Frame) -> np.ndarray:
        """Return the (H, W) bool mask of the pixels to keep. `frame` must have measurements."""
        beams = frame.beams
        if beams is None:
            beams = _estimate_beams(frame)
        self.beam_count = self.beam_count or self._count_beams(frame, beams)
        if self._kept_count > self.beam_count:
            raise InputError(f"--beams {self._kept_count} is more than the LiDAR's {self.beam_count}. Give fewer.")
        return (beams.astype(int) - 1) * self._kept_count % self.beam_count < self._kept_count

    def _count_beams(self, frame: Frame, beams: np.ndarray) -> int:
        source = self._source
        if frame.beams is not None and isinstance(source, FileSequenceSource):
            if frame.name in source.depths:
                return BEAM_FILE_COUNT
            points = source.read_points(frame.name)  # including those outside the camera's view
            rings = source.read_rings(frame.name)
            valid = is_return(points)
            beams = assign_beams(points[valid, :3], None if rings is None else rings[valid])
        detected = int(beams.max())
        return next((count for count in COMMON_BEAM_COUNTS if detected <= COUNT_TOLERANCE * count), detected)


def _estimate_beams(frame: Frame) -> np.ndarray:
    """Return each measured pixel's beam number, estimated from its elevation."""
    if frame.sensor != "lidar":
        raise InputError(f"--beams thins a LiDAR, and the frame {frame.name} has dense depth. Give 0, or leave it out.")
    depth = zero_invalid(frame.depth, frame.image.shape)
    rng = np.random.default_rng(0)
    pixels = rng.permutation(np.argwhere(depth))  # shuffled and dithered, or image rows would be taken for beams
    points = unproject_pixels(frame.camera, pixels[:, ::-1] + rng.uniform(-0.5, 0.5, pixels.shape), depth[*pixels.T])
    extrinsics = (
        DEFAULT_EXTRINSICS if frame.camera.lidar_to_camera is None else np.asarray(frame.camera.lidar_to_camera)
    )
    valid = is_return(points)
    groups = assign_beams(transform_points(np.linalg.inv(extrinsics), points[valid]))
    sizes = np.bincount(groups)
    numbers = np.cumsum(sizes > MIN_BEAM_FRACTION * sizes.max()).clip(min=1)  # outliers join the beam above
    beams = np.zeros(depth.shape, np.uint8)
    beams[*pixels[valid].T] = numbers[groups]
    return beams
