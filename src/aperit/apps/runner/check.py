"""The description of a recording that `aperit run --check` prints."""

import math
from itertools import islice

import numpy as np

from aperit.common.errors import DamageError, InputError
from aperit.geometry.depth import has_measurements, is_valid
from aperit.geometry.projection import unproject_pixels
from aperit.io.source import Frame, Source

MAX_SEARCH_FRAMES = 60  # to find one with measurements
AXIS_DIRECTIONS = ("left", "right"), ("up", "down"), ("back", "ahead")


def find_measured_frame(source: Source) -> Frame:
    """Return the first frame that has measurements, or else the first readable frame."""
    first = None
    errors = list[str]()
    for entry in islice(source.iter_entries(), MAX_SEARCH_FRAMES):
        try:
            frame = entry.load()
        except DamageError as error:
            errors.append(str(error))
            continue
        if not source.has_sensor or has_measurements(frame.depth):
            return frame
        first = first or frame
    if first is None:
        raise InputError(next(iter(errors + source.problems), "there are no frames."))
    return first


def describe_source(source: Source, frame: Frame) -> dict[str, str]:
    """Return descriptions of the calibration of `source` and the measurements of `frame`, by title."""
    camera = source.camera
    height, width = source.shape
    edge_tangents = unproject_pixels(camera, np.array([[-0.5, camera.cy], [width - 0.5, camera.cy]]), np.ones(2))[:, 0]
    fov_degrees = math.degrees(np.ptp(np.arctan(edge_tangents)))
    camera_model = "fisheye" if camera.fisheye else "pinhole" if camera.is_pinhole else "distorted"
    timing = "a sequence, by their poses" if source.is_sequence else "unrelated, so each is processed alone"
    timing = f"{source.fps:.4g} a second" if source.fps else timing
    descriptions = source.facts | {
        "Frames": f"{source.count or 'an unknown number'} of {width}x{height}, {timing}",
        "Camera": f"{camera_model}, fx {camera.fx:.1f}, fy {camera.fy:.1f}, cx {camera.cx:.1f}, cy {camera.cy:.1f}"
        + f", {fov_degrees:.0f} degrees across" * math.isfinite(fov_degrees),
        "Stated by": source.rig.origin,
    }
    if frame.sensor == "lidar" and camera.lidar_to_camera is not None:
        offsets = zip(np.asarray(camera.lidar_to_camera)[:3, 3], AXIS_DIRECTIONS, strict=True)
        descriptions["LiDAR at"] = (
            ", ".join(f"{abs(x):.2f} m {names[int(x > 0)]}" for x, names in offsets) + " from the camera"
        )
    if frame.sensor == "stereo" and camera.baseline:
        descriptions["Baseline"] = f"{camera.baseline:.4g} m"
    if source.mask is not None:
        descriptions["Mask"] = f"{source.mask.mean():.0%} of the image"
    metres = np.empty(0) if frame.depth is None else frame.depth[is_valid(frame.depth)]
    descriptions["Measured"] = "nothing, so the overlay shows the depth from the camera alone"
    if len(metres):
        near, median, far = np.percentile(metres, (1, 50, 99))
        pixels = f"{len(metres):,} pixels ({len(metres) / (height * width):.1%}) of frame {frame.name}"
        descriptions["Measured"] = f"{pixels}, from {near:.3g} to {far:.3g} m, median {median:.3g} m"
    return descriptions
