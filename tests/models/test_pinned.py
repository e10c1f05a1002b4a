import json

import pytest
from models.pinned import CASES, PINNED_METRICS, compute_metrics

from aperit.models.model import WEIGHTS_DIRECTORY

TOLERANCE = 1.03


def test_every_shipped_model_is_pinned():
    assert {path.parent.name for path in WEIGHTS_DIRECTORY.glob("*/model.json")} == set(CASES)


@pytest.mark.parametrize(("model", "case"), [(model, case) for model, cases in CASES.items() for case in cases])
def test_a_shipped_model_is_no_worse_than_its_pinned_metrics(float32_inference, request, model, case):
    if model == "large":
        request.getfixturevalue("backbone")
    metrics = compute_metrics(model, case)
    pinned = json.loads(PINNED_METRICS.read_text())[f"{model}, {case}"]
    assert metrics.keys() == pinned.keys()
    for name, value in metrics.items():
        assert value <= TOLERANCE * pinned[name] < 1, name  # each metric is at most 1, so a limit of 1 checks nothing
