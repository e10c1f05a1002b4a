"""The place of each cue among the bytes that the fusion network sees of a cell."""

import numpy as np

from aperit.classes import GROUND_LABELS, Label
from aperit.common.compiled import kernel

KINDS = (  # labels that bear on depth alike. The rest are built things
    GROUND_LABELS,
    (Label.CAR, Label.TRUCK, Label.BUS, Label.TRAIN, Label.FURNITURE),
    (*range(Label.POLE, Label.VEGETATION), Label.PERSON, Label.RIDER, Label.MOTORCYCLE, Label.BICYCLE, Label.OBJECT),
    (Label.VEGETATION,),
    (Label.SKY,),
)
KIND_OF = np.array([next((i + 1 for i, kind in enumerate(KINDS) if n in kind), 0) for n in range(256)], np.uint8)
KIND_COUNT = len(KINDS)

NEIGHBOURS, FILLS = 5, 5
CANDIDATES = NEIGHBOURS + FILLS  # besides the base
YES = 64  # the byte of a cue that is true
AGE_A_SPREAD = 80  # a triangulated point has no age, so that cue holds its spread, times this and below zero

RATIOS = 0  # each candidate's log depth, less the base
NEIGHBOUR_CUES = RATIOS + CANDIDATES  # then these of each neighbour:
DISTANCE, CAMERA_CHANGE, COLOUR_CHANGE, OTHER_KIND, AGE, A_NEIGHBOUR = range(6)
COLOUR = NEIGHBOUR_CUES + NEIGHBOURS * A_NEIGHBOUR
KIND = COLOUR + 3
(
    CAMERA_OFFSET,  # of the measurements from the camera's log depth
    PACKED,
    BASE,
    BASE_DOWN,  # its slope
    CAMERA_DOWN,
    SPREAD,  # from here on, only for a camera that states its spread
    BELOW_AXIS,
    BASE_ACROSS,
    CAMERA_ACROSS,
) = range(KIND + KIND_COUNT, KIND + KIND_COUNT + 9)

SEMANTIC_CUES = [*range(NEIGHBOUR_CUES + OTHER_KIND, COLOUR, A_NEIGHBOUR), *range(KIND, KIND + KIND_COUNT)]


@kernel
def squash(value: np.float32, knee: float) -> np.int8:
    """Into a byte, with the finest steps near zero. `knee` maps to half of the range."""
    return np.int8(np.int32(np.float32(127) * value / (abs(value) + np.float32(knee))))
