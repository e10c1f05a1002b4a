import pytest

from aperit.simulation.recording import Recording, Setup


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """Two simulated recordings, of which training takes the one named "real" for real data."""
    path = tmp_path_factory.mktemp("data")
    for seed, name in enumerate(["real", "sim-street"]):
        list(Recording(Setup(seed=seed, frames=1, size=(320, 96), fov=80, lidar=64)).write(path / name))
    return path


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    monkeypatch.setattr("aperit.training.simulated.VIDEO_SIZES", [(160, 64)])

    def write_recipe(base, text):
        (tmp_path / f"{base}.toml").write_text(f'base = "{base}"\n{text}')
        return str(tmp_path / f"{base}.toml")

    return write_recipe
