"""Plausibility checks of LiDAR-to-camera extrinsics against the sweeps."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, render_sweep_depth, select_returns

MAX_SENSOR_DISTANCE = 20.0  # metres between the sensors of one vehicle
UPRIGHT_COSINE = 0.9  # between the LiDAR's up axis and the camera's: 26 degrees
TILTED_COSINE = 0.5  # the same: 60 degrees
GROUND_FRACTION_MARGIN = 0.1  # of a sweep's points


def check_extrinsics(camera: Camera, shape: Shape, sweeps: Iterable[np.ndarray], trusted: bool = False) -> None:
    """Raise InputError unless the extrinsics of `camera` are plausible for one of the (N, 3) `sweeps`, in metres.

    `shape` is the image's. `trusted` extrinsics need only put points in view.
    """
    fault = None
    for sweep in sweeps:
        if len(points := select_returns(sweep)) and not (fault := _describe_fault(camera, shape, points, trusted)):
            return
    if fault:
        raise InputError(fault)


def _describe_fault(camera: Camera, shape: Shape, points: np.ndarray, trusted: bool) -> str | None:
    in_view = render_sweep_depth(camera, points, shape).any()
    if in_view and trusted:
        return None
    extrinsics = np.asarray(camera.lidar_to_camera)
    inverse = np.linalg.inv(extrinsics)
    symptom = "the calibration cannot be right" if in_view else "the calibration puts no LiDAR points in view"
    hint = " If the rig really is so, pass --trust-calibration." if in_view else ""
    if (distance := np.linalg.norm(extrinsics[:3, 3])) > MAX_SENSOR_DISTANCE:
        return (
            f"{symptom}: it has the LiDAR {distance:.0f} m from the camera, so its translation is probably in "
            f"millimetres or centimetres. Give it in metres.{hint}"
        )
    is_inverted = _is_inverted(points, extrinsics, inverse)
    if (is_inverted or not in_view) and render_sweep_depth(
        replace(camera, lidar_to_camera=inverse), points, shape
    ).any():
        return (
            f"{symptom}{': it has the ground beside or above the camera' * bool(in_view)}, but its inverse fits. "
            f"It is probably inverted: give the transform from the LiDAR's frame to the camera's.{hint}"
        )
    if in_view:
        return None
    return (
        f"{symptom}. Check that it is not inverted, that it is in metres and not millimetres, and that it leads to "
        "the camera's optical frame (x right, y down, z forward)."
    )


def _is_inverted(points: np.ndarray, extrinsics: np.ndarray, inverse: np.ndarray) -> bool:
    """An all-round LiDAR has points in view under any rotation, but then its ground is not below."""
    tilted = _get_up_cosine(extrinsics) < TILTED_COSINE
    upright_if_inverted = _get_up_cosine(inverse) > UPRIGHT_COSINE
    ground_gain = _get_fraction_below(points, inverse) - _get_fraction_below(points, extrinsics)
    return tilted and upright_if_inverted and ground_gain > GROUND_FRACTION_MARGIN


def _get_up_cosine(extrinsics: np.ndarray) -> float:
    """The LiDAR's z is up, and the camera's y is down."""
    return float(-extrinsics[1, 2])


def _get_fraction_below(points: np.ndarray, extrinsics: np.ndarray) -> float:
    return float(np.mean(points @ extrinsics[1, :3] > 0))
