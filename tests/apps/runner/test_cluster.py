import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock, patch

import psutil
import pytest

from aperit import InputError
from aperit.apps.runner.jobs import Job, execute_job


@pytest.fixture(scope="module")
def ray():
    """Ray, restricted to the loopback interface and with usage reporting off.

    Its dashboard process queries the cloud's metadata service even when reporting is off, so that is not started.
    """
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}  # the latter on any system
    import ray
    from ray._private import node, ray_constants

    assert not ray_constants.ENABLE_RAY_CLUSTER
    with patch.object(node.Node, "start_api_server"):
        yield ray


def read_png_files(output_directory):
    return {path.relative_to(output_directory): path.read_bytes() for path in output_directory.rglob("*.png")}


def kill_busy_worker(is_busy):
    for _ in range(6000):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if is_busy(process):
                    os.kill(process.pid, signal.SIGKILL)
                    return True
        time.sleep(0.02)


def test_cluster_gives_the_same_results_after_a_worker_is_killed(
    ray, command, two_recordings, output_directory, tmp_path
):
    from ray.cluster_utils import Cluster

    node_options = {"object_store_memory": 2**27, "include_dashboard": False, "node_ip_address": "127.0.0.1"}
    cluster = Cluster(initialize_head=True, head_node_args={"num_cpus": 1, **node_options})
    try:
        cluster.add_node(num_cpus=1, **node_options)
        with ThreadPoolExecutor(1) as pool:
            title = f"ray::{execute_job.__name__}"
            killed = pool.submit(kill_busy_worker, lambda process: "".join(process.cmdline()).startswith(title))
            assert command("run", *two_recordings, "-o", output_directory, "--cluster", cluster.address) == 0
            assert killed.result()
    finally:
        cluster.shutdown()
    assert command("run", *two_recordings, "-o", tmp_path / "local") == 0
    assert read_png_files(output_directory) == read_png_files(tmp_path / "local")


def test_local_processes_need_neither_ray_nor_a_port_and_survive_a_kill(
    command, two_recordings, output_directory, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "aperit.apps.runner.cluster", None)
    sockets = []

    def is_writing(process):
        if "spawn_main" not in "".join(process.cmdline()):
            return False
        sockets.extend(process.net_connections())
        return any(file.path.endswith("-lock") for file in process.open_files())

    with ThreadPoolExecutor(1) as pool:
        killed = pool.submit(kill_busy_worker, is_writing)
        assert command("run", *two_recordings, "-o", output_directory, "--cluster", "local", "--threads", 1) == 0
        assert killed.result()
    assert not sockets
    assert command("run", *two_recordings, "-o", tmp_path / "sequential") == 0
    assert read_png_files(output_directory) == read_png_files(tmp_path / "sequential")


@pytest.mark.parametrize(
    ("settings", "gpu_count", "device"),
    [
        ({}, 0, "cpu"),
        ({"device": "cuda:1"}, 1, "cuda"),
        ({"providers": ["CPUExecutionProvider"]}, 0, "cpu"),
        ({"providers": ["CUDAExecutionProvider"]}, 1, "cpu"),
        ({"providers": ["TensorrtExecutionProvider", "CPUExecutionProvider"]}, 1, "cpu"),
    ],
)
def test_task_reserves_a_gpu_and_uses_the_visible_one(ray, monkeypatch, settings, gpu_count, device):
    from aperit.apps.runner import cluster

    monkeypatch.setattr(ray, "remote", remote := Mock())
    job = Job("drive", Path("out"), **settings)
    cluster._submit_job(job, [{"CPU": 8, "GPU": 2}])
    assert remote.call_args.kwargs["num_gpus"] == gpu_count
    assert remote.return_value.return_value.remote.call_args.args[0].device == device
    if gpu_count:
        with pytest.raises(InputError, match="has no GPU"):
            cluster._submit_job(job, [{"CPU": 8}])
