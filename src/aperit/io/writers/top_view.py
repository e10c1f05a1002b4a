"""The preview's top view."""

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.io.writers.colours import BACKGROUND_COLOUR, ColourScale
from aperit.io.writers.panels import LEGEND_HEIGHT, TEXT_COLOUR, TOP_VIEW_WIDTH, draw_text, draw_title
from aperit.mapping.limits import Limits
from aperit.mapping.occupancy import FREE, OCCUPIED, ObstacleModel
from aperit.result import Result

COLOURS = {"unknown": (44, 44, 44), "free": (140, 160, 145), "unsure": (150, 110, 40), "obstacle": (255, 70, 50)}
CELLS = 200  # from the camera to the view's maximum range
MARGIN = 12  # pixels below the camera
RING_COLOUR = 90, 90, 90

_PALETTE = np.pad(np.array(list(COLOURS.values()), np.uint8), ((0, 256 - len(COLOURS)), (0, 0)))[:, None]


def render_top_view(camera: Camera, result: Result, limits: Limits, scale: ColourScale, height: int) -> np.ndarray:
    """RGB: free ground and obstacles, with the camera at the bottom, above a legend."""
    reach = max(1, min(limits.reach, 0.7 * scale.far))
    surroundings = ObstacleModel.from_result(camera, result, limits)
    grid = surroundings.build_grid(Limits(limits.heights, reach, reach / CELLS))
    colour_indices = (grid.cells == FREE).astype(np.uint8)
    colour_indices[grid.get_indices(*surroundings.get_uncertain_points(reach))] = 2
    colour_indices[grid.cells == OCCUPIED] = 3

    view_height = height - LEGEND_HEIGHT
    x = TOP_VIEW_WIDTH // 2
    y = view_height - MARGIN
    zoom = min(max(y, 1), 1.5 * TOP_VIEW_WIDTH) / CELLS  # pixels per cell
    centre = zoom * (len(colour_indices) - 1) / 2
    warp = np.array([[0, -zoom, x + centre], [-zoom, 0, y + centre]])
    view = cv2.applyColorMap(
        cv2.warpAffine(colour_indices, warp, (TOP_VIEW_WIDTH, height), flags=cv2.INTER_NEAREST), _PALETTE
    )
    for metres in [metres for metres in scale.ticks if metres <= reach][-3:]:
        radius = round(zoom * CELLS * metres / reach)
        cv2.circle(view, (x, y), radius, RING_COLOUR)
        draw_text(view, f"{metres:g} m", x + 4, y - radius + 14)
    cv2.drawMarker(view, (x, y), TEXT_COLOUR, cv2.MARKER_TRIANGLE_UP, 8)
    draw_title(view, "from above" if surroundings.ground else "from above; no ground found")
    _draw_legend(view[view_height:])
    return view


def _draw_legend(legend: np.ndarray) -> None:
    cv2.rectangle(legend, (0, 0), legend.shape[1::-1], BACKGROUND_COLOUR, cv2.FILLED)
    for index, (name, colour) in enumerate(COLOURS.items()):
        left = 20 + 95 * index
        legend[20:40, left : left + 30] = colour
        draw_text(legend, name, left, 62)
