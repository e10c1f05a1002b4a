"""Selection of the next image to process, when measurements arrive later than their images."""

from collections.abc import Sequence

from aperit.io.datasets.timestamps import estimate_rate
from aperit.io.ros.synchronisation import SynchronisedMessages, Synchroniser
from aperit.io.ros.topics import Message
from aperit.io.source import SECOND

SYNC_TIMEOUT = SECOND // 2  # how long an image waits for its measurement
MAX_MISSED_PERIODS = 3  # after these, a sensor counts as inactive


def select_next_messages(
    timeline: Synchroniser, images: Sequence[Message], measurements: Sequence[Message], last_stamp: int
) -> SynchronisedMessages | None:
    """Of the images after `last_stamp`, select the newest that has its measurement, or else that will get none."""
    indices = [index for index, image in enumerate(images) if image.stamp > last_stamp]
    candidates = [
        timeline.match_image(images[index], images[index - 1] if index else None) for index in reversed(indices)
    ]
    for candidate in candidates:
        if candidate.depth or candidate.right:
            return candidate
    now = images[-1].log_time
    return next((x for x in candidates if not _expects_measurement(timeline, x.image, measurements, now)), None)


def _expects_measurement(timeline: Synchroniser, image: Message, measurements: Sequence[Message], now: int) -> bool:
    """Whether the sensor's next measurement may belong to `image`."""
    if not measurements:
        return False
    frequency = estimate_rate([measurement.stamp for measurement in measurements])
    period = SECOND / frequency if frequency else 0
    is_inactive = now - measurements[-1].log_time > max(SYNC_TIMEOUT, MAX_MISSED_PERIODS * period)
    is_too_early = timeline.get_sweep_delay(measurements[-1], image, 0) + period > timeline.tolerance
    return not (is_inactive or is_too_early or now - image.log_time > SYNC_TIMEOUT)
