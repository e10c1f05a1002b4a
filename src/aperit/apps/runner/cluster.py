"""Runs jobs on an existing Ray cluster, whose machines see the same files under the same paths."""

import logging
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from aperit.apps.runner.jobs import DEFAULT_WORKER_CORES, MAX_RETRIES, Job, JobResult, execute_job
from aperit.common.errors import InputError
from aperit.common.extras import require_extra

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
with require_extra("cluster"):
    import ray


def run_on_cluster(jobs: Sequence[Job], address: str) -> Iterator[JobResult]:
    """Yield each job's result when it ends.

    `address` must not be "local": Ray would start a cluster, whose dashboard queries the cloud's metadata service.
    """
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, RuntimeError) as error:
        raise InputError(f"no Ray cluster answers at {address}. Give its head's HOST:PORT, or 'local'.") from error
    try:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        running = {_submit_job(job, nodes): job for job in jobs}
        while running:
            (reference,), _ = ray.wait(list(running))
            yield _get_job_result(reference, running.pop(reference))
    finally:
        ray.shutdown()


def _submit_job(job: Job, nodes: list[dict[str, float]]) -> ray.ObjectRef:
    if job.needs_gpu and not any(node.get("GPU") for node in nodes):
        requested = job.providers[0] if job.providers else f"the device {job.device}"
        raise InputError(f"{requested} is not available: the cluster has no GPU. Run on the CPU.")
    # If no node has a CPU, an autoscaler may still add one.
    max_cores = int(max(node.get("CPU", 0) for node in nodes)) or DEFAULT_WORKER_CORES
    cores = min(job.threads or DEFAULT_WORKER_CORES, max_cores)
    device = job.device.partition(":")[0]  # a task sees only the GPU that is reserved for it
    task = ray.remote(num_cpus=cores, num_gpus=int(job.needs_gpu), max_retries=MAX_RETRIES)(execute_job)
    return task.remote(replace(job, threads=cores, device=device))


def _get_job_result(reference: ray.ObjectRef, job: Job) -> JobResult:
    try:
        return ray.get(reference)
    except ray.exceptions.RayError as error:
        return JobResult(job, error=f"its worker failed: {str(error).strip().splitlines()[-1]}")
