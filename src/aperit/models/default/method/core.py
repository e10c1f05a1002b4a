"""The default method: see, recall, fuse, steady, settle the sky, enlarge, refine.

Steps that do not need each other run side by side: two cores gain more by that than by sharing each step.
"""

import cv2
import numpy as np

from aperit.common.compiled import RowParallelExecutor
from aperit.geometry.grid import Grid
from aperit.models.default.method.design import Design
from aperit.models.default.method.enlarge import enlarge
from aperit.models.default.method.fusion import Fused, Fusion
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.memory import Memory, TrackedFrame
from aperit.models.default.method.refine import Blocks, Refined
from aperit.models.default.method.returns import find_returns, restore_returns
from aperit.models.default.method.sight import Sight
from aperit.models.default.method.sky import settle_sky
from aperit.models.default.method.steady import Steadier
from aperit.models.default.method.sweeps import recall
from aperit.models.model import Model
from aperit.models.predictor import Predictor
from aperit.observation import AuxiliaryOutputs, Observation
from aperit.result import Result


class DefaultMethod(Predictor):
    def __init__(self, model: Model, steadier: type[Steadier] = Steadier) -> None:
        self._design = design = Design.from_manifest(model.manifest)
        self._bands = bands = RowParallelExecutor(model.threads)
        self._see = Sight(model, design, bands)
        self._fuse = Fusion(model.load_graph("fusion"), design, bands)
        self._refiner = model.load_graph("refiner", max(model.threads - 1, 1)) if design.coarse else None
        self.steady = steadier(model.load_graph("gate", 1), bands)
        self._memory = Memory(design, bands)

    def reset(self) -> None:
        self._memory.clear()

    def __call__(self, seen: Observation) -> Result:
        memory = self._memory
        now, guide, scores, fresh = self._observe(seen)
        motion = memory.followed  # once this frame is kept, it would seem to follow from itself
        sweep = seen.depth if seen.sensor == "lidar" and self._design.coarse else None
        if sweep is not None:
            finish_returns = self._bands.submit_task(find_returns, sweep)

        changes = memory.changes(now, guide, fresh)
        points = recall(guide, fresh, changes.sweeps, self._design.stride, changes.front)
        fused = self._fuse(guide, points, memory.add_triangulated(points, guide), memory.scale)
        refining = self._bands.submit_task(self._refine, seen, guide, points, fused)

        belief, estimate = self.steady(guide, scores, fused, memory.belief, memory.motion, changes.where_still)
        settle_sky(estimate, points, fused.surface, self._design)
        result = enlarge(estimate, seen.image, self._design, self._bands)
        ego_mask = (
            None if seen.ego_mask is None else guide.grid.resize_nearest(seen.ego_mask.view(np.uint8), 2).view(bool)
        )
        anchors = (
            estimate.inverse
            if ego_mask is None
            else estimate.inverse * (guide.grid.resize_nearest(ego_mask.view(np.uint8)) == 0)
        )
        memory.keep(now, guide, belief, anchors)
        self.auxiliary_outputs = AuxiliaryOutputs(
            motion, guide.grid, guide.log_depth, guide.labels, ego_mask, memory.notices
        )

        if refined := refining():
            refined.write(result)
        changes.doubt(result, estimate.inverse)
        if sweep is not None:
            restore_returns(result, sweep, finish_returns(), seen.image, seen.camera.fy)
        return result

    def _observe(self, seen: Observation) -> tuple[TrackedFrame, Guide, np.ndarray, Measurements]:
        """Run the image network, and meanwhile track the camera and pool the measurements."""
        grid = Grid.fit(seen.camera, (seen.image.shape[0], seen.image.shape[1]))
        image = grid.resize_image(seen.image)
        now = TrackedFrame(grid, cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), seen.pose, seen.time)
        tracking = self._bands.submit_task(self._memory.advance, now)
        pooling = self._bands.submit_task(
            Measurements.pool, grid.downscale(self._design.stride), seen.depth, seen.sensor
        )
        guide, scores = self._see(grid, image, seen.image)
        fresh = pooling()
        tracking()
        self._memory.notice(guide, fresh)
        return now, guide, scores, fresh

    def _refine(self, seen: Observation, guide: Guide, points: Measurements, fused: Fused) -> Refined | None:
        if not (self._refiner and len(points)):
            return None
        blocks = Blocks.gather(fused, guide, points, seen.image, seen.depth, self._bands)
        return blocks.blend(*self._refiner(blocks.block_cues, blocks.sample_cues))
