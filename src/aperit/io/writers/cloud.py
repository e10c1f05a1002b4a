"""A PLY point cloud for each frame."""

import numpy as np

from aperit.common.atomic import Content
from aperit.io.source import Frame
from aperit.io.writers.output import Output
from aperit.io.writers.ply import encode_ply
from aperit.mapping.cloud import POINT, find_cloud_pixels, gather_points, point_cloud
from aperit.result import Result

AXES_DESCRIPTION = "x right, y down, z forward"
BATCH_SIZE = 1 << 15  # points; a batch stays in the CPU cache until it is written


class CloudOutput(Output):
    frame_patterns = ("clouds/{}.ply",)

    def encode_frame(self, frame: Frame, result: Result) -> list[Content]:
        if self.record.voxel_size is not None:
            cloud = point_cloud(frame.camera, frame.image, result, self.record.voxel_size)
            return [encode_ply([cloud], len(cloud), POINT, AXES_DESCRIPTION)]
        pixels = find_cloud_pixels(frame.camera, result)
        pixel_batches = np.split(pixels, range(BATCH_SIZE, len(pixels), BATCH_SIZE))
        image = np.ascontiguousarray(frame.image)
        batches = (gather_points(frame.camera, indices, image, result) for indices in pixel_batches)
        return [encode_ply(batches, len(pixels), POINT, AXES_DESCRIPTION)]
