import numpy as np

from aperit.models.guided.experiments.scores import TRUE_LABELS, score_semantics
from aperit.simulation.recording import Recording, Setup
from aperit.training.experiments.frames import ModelRunner


def test_only_the_true_labels_variant_receives_the_true_labels():
    setup = Setup(seed=7, size=(620, 188), fov=80, lidar=64, stereo=False)
    frame = Recording(setup).frame(0)

    def upsample_if_labels_are_true(image, depth, labels):
        return np.minimum(frame["truth"], 1000) if np.array_equal(labels, frame["labels"]) else np.zeros_like(depth)

    upsamplers = dict.fromkeys([TRUE_LABELS, "ERFNet labels"], upsample_if_labels_are_true)
    rows = score_semantics([setup], upsamplers, ModelRunner("guided-sparse", 1))
    assert rows[TRUE_LABELS]["exact"] == 0 < rows["Interpolation"]["exact"] < 20
    assert rows["ERFNet labels"] == {"error": 100, "exact": 100}
