"""Semantic classes: the 19 Cityscapes training classes, and four indoor classes."""

from enum import IntEnum

import numpy as np


class Label(IntEnum):
    ROAD = 0
    SIDEWALK = 1
    BUILDING = 2
    WALL = 3
    FENCE = 4
    POLE = 5
    TRAFFIC_LIGHT = 6
    TRAFFIC_SIGN = 7
    VEGETATION = 8
    TERRAIN = 9
    SKY = 10
    PERSON = 11
    RIDER = 12
    CAR = 13
    TRUCK = 14
    BUS = 15
    TRAIN = 16
    MOTORCYCLE = 17
    BICYCLE = 18
    FLOOR = 19
    CEILING = 20
    FURNITURE = 21
    OBJECT = 22  # any other indoor object. Indoor walls, doors and windows are WALL


STREET_CLASS_COUNT = 19  # the Cityscapes classes
UNLABELLED = 255
GROUND_LABELS = Label.ROAD, Label.SIDEWALK, Label.TERRAIN, Label.FLOOR
INDOOR_LABELS = Label.WALL, Label.PERSON, Label.FLOOR, Label.CEILING, Label.FURNITURE, Label.OBJECT
IS_DYNAMIC = (np.arange(256) >= Label.PERSON) & (np.arange(256) <= Label.BICYCLE)  # indexed by label: people, vehicles

# RGB colours, indexed by label: the Cityscapes palette, then the indoor classes.
# fmt: off
COLOURS = np.array([
    (128, 64, 128), (244, 35, 232), (70, 70, 70), (102, 102, 156), (190, 153, 153), (153, 153, 153), (250, 170, 30),
    (220, 220, 0), (107, 142, 35), (152, 251, 152), (70, 130, 180), (220, 20, 60), (255, 0, 0), (0, 0, 142),
    (0, 0, 70), (0, 60, 100), (0, 80, 100), (0, 0, 230), (119, 11, 32),
    (170, 110, 60), (225, 225, 190), (0, 160, 150), (255, 130, 110),
], np.uint8)
# fmt: on

# CamVid's coarser classes, and the group index of each street label.
GROUP_NAMES = "sky", "building", "pole", "road", "pavement", "tree", "sign", "fence", "car", "pedestrian", "cyclist"
GROUP_INDICES = (3, 4, 1, 1, 7, 2, 6, 6, 5, 5, 0, 9, 10, 8, 8, 8, 8, 10, 10)
GROUP_COUNT = len(GROUP_NAMES)


def get_class_groups(labels: np.ndarray) -> np.ndarray:
    """Map uint8 `labels` of any shape to group indices. Labels that have no group become UNLABELLED."""
    return np.array(GROUP_INDICES + (UNLABELLED,) * (256 - len(GROUP_INDICES)), np.uint8)[labels]
