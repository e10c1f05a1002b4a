"""Suppression of the pipeline's own log, for applications that report `Result.notices` themselves."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def suppress_pipeline_log() -> Iterator[None]:
    """Other records of the logger `aperit`, such as a source's notices, still pass."""

    def is_from_other_module(record: logging.LogRecord) -> bool:
        return record.module != "pipeline"

    logger = logging.getLogger("aperit")
    logger.addFilter(is_from_other_module)
    try:
        yield
    finally:
        logger.removeFilter(is_from_other_module)
