"""Many clouds fused into one, with a point for each voxel."""

from collections.abc import Iterator

import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.projection import transform_points
from aperit.mapping.cloud import POINT
from aperit.mapping.voxels import VoxelIndex

MEAN_FIELDS = "x", "y", "z", "red", "green", "blue", "confidence"
VOXEL_RECORD = np.dtype([("means", "f4", len(MEAN_FIELDS)), ("points", "u2"), ("label", "u1"), ("margin", "u1")])
DOUBLE_POINT = np.dtype([(name, "<f8" if name in "xyz" else POINT[name]) for name in POINT.names or ()])
MAX_FLOAT32_OFFSET = 16_384  # metres from the origin, up to which float32 resolves a millimetre
BATCH_SIZE = 1 << 18  # points


class VoxelMap:
    """Each voxel has the mean position, colour and confidence of its points, and their majority label."""

    def __init__(self, size: float, origin: np.ndarray) -> None:
        """`size` is in metres. Positions are stored relative to the (3,) `origin`, since UTM's would exceed float32."""
        self._index = VoxelIndex(size)
        self._origin = np.rint(origin / size) * size
        self._voxels = np.zeros(0, VOXEL_RECORD)
        self.dtype = POINT if abs(self._origin).max() < MAX_FLOAT32_OFFSET else DOUBLE_POINT

    def __len__(self) -> int:
        return self._index.count

    def add_cloud(self, cloud: np.ndarray, pose: np.ndarray) -> None:
        """Fuse POINT records. `pose` is the 4x4 transform from their frame to the world."""
        relative_pose = pose.copy()
        relative_pose[:3, 3] -= self._origin
        positions = transform_points(relative_pose, np.stack([cloud[axis] for axis in "xyz"], -1)).astype(
            np.float32, copy=False
        )
        indices = self._index.insert_points(*positions.T)
        if len(self) > len(self._voxels):
            self._voxels.resize(len(self) + BATCH_SIZE, refcheck=False)  # in place, with zeros
        _fuse_points(self._voxels, indices, positions, cloud)

    def iter_batches(self) -> Iterator[np.ndarray]:
        """The cloud in the world, in batches, so that it is never in memory twice."""
        for start in range(0, len(self), BATCH_SIZE):
            voxels = self._voxels[start : min(start + BATCH_SIZE, len(self))]
            cloud = np.empty(len(voxels), self.dtype)
            offsets = *self._origin, 0.5, 0.5, 0.5, 0  # colours are rounded
            for name, means, offset in zip(MEAN_FIELDS, voxels["means"].T, offsets, strict=True):
                cloud[name] = means + offset
            cloud["label"] = voxels["label"]
            yield cloud


@kernel
def _fuse_points(voxels: np.ndarray, indices: np.ndarray, positions: np.ndarray, cloud: np.ndarray) -> None:
    for i in range(len(cloud)):
        voxel = voxels[indices[i]]
        point = cloud[i]
        voxel["points"] = min(voxel["points"] + 1, 65535)
        weight = np.float32(1 / voxel["points"])
        colour = np.float32(point["red"]), np.float32(point["green"]), np.float32(point["blue"])
        values = positions[i, 0], positions[i, 1], positions[i, 2], colour[0], colour[1], colour[2], point["confidence"]
        for k in range(len(values)):
            voxel["means"][k] += weight * (values[k] - voxel["means"][k])
        if voxel["margin"] == 0:  # Boyer and Moore's majority vote
            voxel["label"] = point["label"]
        voxel["margin"] = min(voxel["margin"] + (1 if voxel["label"] == point["label"] else -1), 255)
