import json

import numpy as np
import pytest
from brief_recipes import GUIDED, RECURRENT

from aperit import InputError
from aperit.apps.cli.experiments import run_experiments
from aperit.models.recurrent.experiments import tables as recurrent
from aperit.simulation.recording import Setup


def test_the_experiments_train_variants_and_write_tables(recipe, data, tmp_path, monkeypatch):
    monkeypatch.setattr(recurrent, "FRAMES", 2)
    monkeypatch.setattr(recurrent, "Setup", lambda **setup: Setup(size=(320, 96), **setup))
    recipes = {
        "recurrent": recipe("recurrent-ablation", RECURRENT),
        "guided": recipe("guided-ablation", GUIDED),
    }
    expected = {"tasks": "Two models", "completion": "Holes, matching's holes", "filters": "Guided", "inputs": "Census"}
    expected |= {"sparse": "No semantics", "semantics": "True labels"}
    run_experiments(tmp_path / "work", list(expected), data, data / "real", data / "real", drives=1, **recipes)
    for table, row in expected.items():
        metrics = json.loads((tmp_path / f"work/tables/{table}.json").read_text())["rows"][row]
        assert metrics and np.isfinite(list(metrics.values())).all()
    assert "| DeepJoint | (73.42) |" in (tmp_path / "work/tables/sparse.md").read_text()


@pytest.mark.parametrize(
    ("tables", "message"), [(["eigen"], "needs --kitti and --split"), (["nine"], "no table 'nine'"), ([], "something")]
)
def test_the_experiments_refuse_bad_arguments(tmp_path, tables, message):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(InputError, match=message):
        run_experiments(tmp_path, tables)
