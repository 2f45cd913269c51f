"""The process that decodes and reads a photo. See `photo_file`."""

import datetime
import os
import pickle
from collections.abc import Callable
from functools import partial
from typing import BinaryIO

from bowlingqt.domain.game.rules import Rules
from bowlingqt.formats.read.child_process import cap_memory
from bowlingqt.formats.read.photo import photo_refusals as refusals
from bowlingqt.formats.read.photo.readings import Photo
from bowlingqt.formats.read.unreadable import UnreadableError
from bowlingqt.phrases import phrase


def serve(source: BinaryIO, out: BinaryIO, rules: Rules) -> None:
    """Tells `out` the share that is done as it goes, and then the Photo or the refusal."""

    def tell(message: object) -> None:
        out.write(pickle.dumps(message))
        out.flush()

    cap_memory(refusals.MOST_MEMORY)
    # numpy would reserve memory for each of a large machine's cores.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    try:
        tell(_read(source.read(), rules, tell))
    except UnreadableError as error:
        tell(error)
    except ModuleNotFoundError:
        tell(UnreadableError(refusals.missing_extra()))
    except MemoryError:
        tell(UnreadableError(refusals.STOPPED))
    except Exception as error:  # Nobody sees this process's traceback.
        reason = f"{type(error).__name__}: {error}"
        tell(UnreadableError(phrase("The photo reader failed: {reason}", reason=reason)))


def _read(data: bytes, rules: Rules, tell: Callable[[float], None]) -> Photo:
    from bowlingqt.formats.read.photo.pictures import pictures_of

    taken, count, pictures = pictures_of(data)

    def step(page: int, share: float) -> None:
        tell(float(page + share) / count)

    pages = []
    for at, picture in enumerate(pictures):
        # Only now, so that a refusal does not wait for the models' library.
        from bowlingqt.formats.read.photo.page_reader import read_page

        step(at, 0)
        pages.append(read_page(picture, rules, partial(step, at)))
    days = {page.day for page in pages if page.day}
    if taken is None and len(days) == 1:
        taken = datetime.datetime.combine(days.pop(), datetime.time())
    photo = Photo(taken, tuple(pages))
    if not photo.lines:
        raise UnreadableError(refusals.NO_SCORES)
    return photo
