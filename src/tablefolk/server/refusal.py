"""What the server refuses."""

import logging
from functools import lru_cache

from tablefolk.engine.errors import Error, Refusal
from tablefolk.engine.faults import GameError
from tablefolk.store.database import StoreError

_logger = logging.getLogger(__name__)


class ServerRefusal(Refusal):
    package = "tablefolk.server"


def explained(error: Exception) -> Error:
    """Whatever went wrong, as something that its sender may be told."""
    if isinstance(error, GameError):  # its cause may quote a secret, so only the log gets that
        _log_once(str(error))
        return ServerRefusal("game_failed", game=error.game)
    if isinstance(error, Error):
        return error
    if isinstance(error, StoreError):
        return ServerRefusal("not_saved")
    _logger.error("A message could not be handled.", exc_info=error)
    return ServerRefusal("failed")


@lru_cache(maxsize=256)
def _log_once(message: str) -> None:
    _logger.warning("%s", message)
