from enum import IntEnum

import numpy as np
import pytest

from aperit.io.writers import panels
from aperit.io.writers.colours import ColourScale


@pytest.mark.parametrize(
    ("metres", "expected"),
    [
        (np.linspace(5, 70, 100), (2, 100)),
        (np.linspace(0.9, 3.5, 100), (0.2, 5)),
        (np.linspace(0.1, 0.3, 100), (0.05, 0.5)),
        (np.r_[np.full(99, 3), 900, np.inf, np.nan, 0], (1, 5)),
        (np.repeat([0.0011, 9999], 50), (0.0005, 20000)),
        (np.zeros(4), (0.5, 100)),
    ],
)
def test_scale_covers_the_depth_range(metres, expected):
    assert ColourScale.fit_to_depths([metres, None]) == expected


@pytest.mark.parametrize("count", [19, 23, 28])
def test_legend_shows_every_label(monkeypatch, count):
    names = [label.name for label in panels.Label][:19]
    names += ["FLOOR", "CEILING", "FURNITURE", "OTHER_INDOOR_OBJECT"]
    names += [f"MORE_{number}" for number in range(5)]
    monkeypatch.setattr(panels, "Label", IntEnum("Label", names[:count], start=0))
    monkeypatch.setattr(panels, "COLOURS", [(label + 1, 0, 0) for label in range(count)])
    legend = np.zeros((panels.LEGEND_HEIGHT, panels.PANEL_WIDTH, 3), np.uint8)
    panels._draw_label_legend(legend)
    assert all((legend == colour).all(-1).sum() >= 100 for colour in panels.COLOURS)
    assert not legend[:, -1].any()
