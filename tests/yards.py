"""Exact results of simple scenes, ray cast: ground and boxes, in a world whose x is ahead, y left and z up."""

import numpy as np
from scipy.spatial.transform import Rotation

from aperit import Camera, Result
from aperit.classes import Label
from aperit.geometry.projection import get_cached_rays
from aperit.geometry.se3 import make_transform

CAMERA = Camera(240, 240, 159.5, 119.5)
SHAPE = 240, 320
IMAGE = np.full((*SHAPE, 3), (200, 100, 50), np.uint8)
FLOOR = (-99, -99, -9), (99, 99, 0), Label.ROAD


def make_pose(x=0, y=0, height=1, yaw=0, pitch=0, roll=0):
    """A camera's pose. Angles are in degrees: to the left, down, and clockwise."""
    body = Rotation.from_euler("ZYX", (yaw, pitch, roll), degrees=True).as_matrix()
    return make_transform(body @ [[0, 0, 1], [-1, 0, 0], [0, -1, 0]], (x, y, height))


def make_box(x, y, size=(0.5, 1, 1), label=Label.OBJECT, z=0):
    """Its near face is at x, and its middle at y."""
    return (x, y - size[1] / 2, z), (x + size[0], y + size[1] / 2, z + size[2]), label


def render_result(*boxes, pose=None, camera=CAMERA, floor=FLOOR, ramp=None, **fields):
    """Every eighth row is measured, and all is sure. A `ramp` is its start, its slope in degrees and its label."""
    pose = make_pose() if pose is None else pose
    rays = get_cached_rays(camera, SHAPE) @ pose[:3, :3].T + 1e-9
    inverse = 1 / np.moveaxis(rays, -1, 0).copy()
    depth = np.full(SHAPE, np.inf)
    labels = np.full(SHAPE, Label.SKY, np.uint8)

    def draw(reach, met, label):
        met &= (reach > 0) & (reach < depth)
        depth[met] = reach[met]
        labels[met] = label

    for low, high, label in (floor, *boxes):
        ends = (np.array([low, high]) - pose[:3, 3])[..., None, None] * inverse
        near = np.minimum(*ends).max(0)
        draw(near, near < np.maximum(*ends).min(0), label)
    if ramp:
        normal = np.array([-np.tan(np.radians(ramp[1])), 0, 1])
        reach = ((ramp[0], 0, 0) - pose[:3, 3]) @ normal / (rays @ normal)
        draw(reach, pose[0, 3] + reach * rays[..., 0] > ramp[0], ramp[2])
    measured = np.isfinite(depth) & (np.arange(SHAPE[0]) % 8 == 0)[:, None]
    confidence = np.full(SHAPE, 0.95, np.float32)
    return Result(depth.astype(np.float32), labels, confidence, measured, pose, camera=camera, **fields)
