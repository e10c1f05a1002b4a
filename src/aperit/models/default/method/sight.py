"""The image network, or the teacher in its place."""

import numpy as np

from aperit.common.compiled import RowParallelExecutor
from aperit.geometry.grid import Grid
from aperit.models.default.method.design import Design
from aperit.models.default.method.guide import Guide, best_labels, resized
from aperit.models.model import Model


class Sight:
    def __init__(self, model: Model, design: Design, bands: RowParallelExecutor) -> None:
        self._network = model.load_graph("teacher" if design.backbone else "image")
        self._design = design
        self._bands = bands

    def __call__(self, grid: Grid, image: np.ndarray, full_image: np.ndarray) -> tuple[Guide, np.ndarray]:
        """The guide, and the class scores at half the size of `grid`, which `image` is on."""
        cells = grid.downscale(self._design.stride)
        scores, *depths = (resized(layer, grid.downscale(2).shape) for layer in self._predict(grid, image, full_image))
        labels = best_labels(scores, cells.shape, self._bands)
        depths = [resized(layer, cells.shape) for layer in depths]
        return Guide(cells, resized(image, cells.shape), labels, *depths), scores

    def _predict(self, grid: Grid, image: np.ndarray, full_image: np.ndarray) -> list[np.ndarray]:
        """Class scores, metric log depth and perhaps its spread."""
        if self._design.backbone:
            grid = Grid.fit_patches(grid.camera, grid.image_shape)
            image = grid.resize_image(full_image)
        scores, log_depth, *spread = self._network(image, grid.get_row_offsets())
        return [scores, log_depth + np.float32(grid.log_zoom), *map(np.copy, spread)]  # the graph reuses its outputs
