"""Removal of the ego vehicle's pixels from a result before it is written."""

from dataclasses import replace

import numpy as np

from aperit.classes import UNLABELLED
from aperit.result import Result


def blank_ego_vehicle(result: Result) -> Result:
    """Return `result` with a depth of NaN and the label UNLABELLED under its `ego_mask`.

    Measured pixels stay, because an estimated mask must not discard a measurement.
    """
    if result.ego_mask is None or not result.ego_mask.any():
        return result
    mask = result.ego_mask & ~result.measured
    return replace(result, depth=np.where(mask, np.nan, result.depth), labels=np.where(mask, UNLABELLED, result.labels))
