"""What all downloads from huggingface.co share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from ggs.support.errors import GgsError, reason_of
from ggs.support.progress import progress


@contextmanager
def fetching(model: str, description: str) -> Iterator[None]:
    """Around calls of the hub's client: our progress and one error take the place of its own."""
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    try:
        with progress(description), disable_progress_bars():
            yield
    except Exception as error:  # the client passes on whatever its HTTP libraries raise
        reason = reason_of(error.__cause__ or error)
        raise GgsError(f"the download of {model} failed: {reason}") from None
