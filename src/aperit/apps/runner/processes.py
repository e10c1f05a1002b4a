"""Runs jobs in parallel on this machine, in one process each. The processes use pipes, and open no port."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from threading import Thread

import cv2

from aperit.apps.runner.jobs import DEFAULT_WORKER_CORES, MAX_RETRIES, Job, JobResult, execute_job

MAX_GPU_PROCESSES = 4  # each process allocates GPU memory


def run_in_processes(jobs: Sequence[Job]) -> Iterator[JobResult]:
    """Yield each job's result when it ends. All jobs must have the same settings."""
    core_count = cv2.getNumberOfCPUs()
    threads = min(jobs[0].threads or DEFAULT_WORKER_CORES, core_count)
    max_workers = min(core_count // threads, MAX_GPU_PROCESSES if jobs[0].needs_gpu else core_count)
    pending = deque((replace(job, threads=threads), MAX_RETRIES) for job in jobs)
    running: dict[object, _Worker] = {}
    try:
        while pending or running:
            while pending and len(running) < max_workers:
                worker = _Worker(*pending.popleft())
                running[worker.pipe] = worker
            worker = running.pop(wait([worker.pipe for worker in running.values()])[0])
            result = worker.receive_result()
            if result is None and worker.retries:
                pending.appendleft((worker.job, worker.retries - 1))
            else:
                yield result or JobResult(worker.job, error=f"its worker died, with status {worker.process.exitcode}")
    finally:
        for worker in running.values():
            worker.process.kill()  # a run can resume after a kill at any point
            worker.process.join()


class _Worker:
    def __init__(self, job: Job, retries: int) -> None:
        self.job = job
        self.retries = retries
        context = multiprocessing.get_context("spawn")  # neither threads nor CUDA survive a fork
        self.pipe, child_pipe = context.Pipe(duplex=False)
        self.process = context.Process(target=_run_worker, args=(job, child_pipe))
        with child_pipe:
            self.process.start()

    def receive_result(self) -> JobResult | None:
        """Wait for the process, and return None if it died."""
        try:
            return self.pipe.recv()
        except (EOFError, OSError):
            return None
        finally:
            self.pipe.close()
            self.process.join()


def _run_worker(job: Job, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    Thread(target=_exit_with_parent, daemon=True).start()
    pipe.send(execute_job(job))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
