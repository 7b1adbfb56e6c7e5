"""How a server is run, and how much it takes."""

from pathlib import Path

from msgspec import Struct

DEFAULT_PORT = 8642
BOT_PAUSE = 1.1


class Rate(Struct, frozen=True):
    """So many at once, and after that so many a second."""

    burst: float
    per_second: float


class Limits(Struct, frozen=True, kw_only=True):
    """Each is well above real use."""

    rooms: int = 50_000
    sockets_per_room: int = 200
    sockets_per_device: int = 8
    message_bytes: int = 256 * 1024
    #: For a file, and for a word pack on the socket.
    upload_bytes: int = 4 * 1024 * 1024
    upload_seconds: float = 60
    #: What may wait for a client that does not read, before it is dropped.
    backlog_bytes: int = 4 * 1024 * 1024
    waiting_jobs: int = 16
    #: For each socket.
    messages: Rate = Rate(400, 200)
    #: For each device. Commands other than moves that come faster are made to wait.
    commands: Rate = Rate(200, 10)
    #: For each address.
    wrong_codes: Rate = Rate(30, 0.5)
    new_rooms: Rate = Rate(100, 0.2)


class Settings(Struct, frozen=True, kw_only=True):
    data: Path
    database: str | None = None
    host: str = "0.0.0.0"
    port: int = DEFAULT_PORT
    #: Without a slash at its end.
    public_url: str | None = None
    keep_days: int | None = None
    metrics: bool = False
    #: For paper kits.
    font: Path | None = None
    keep_awake: bool = False
    #: Loads the dictionaries at the start, which takes a second, so that no move waits for them.
    warm_up: bool = True
    limits: Limits = Limits()
    #: In seconds: a bot's usual pause, the longest that it may think, and the sockets' heartbeat.
    bot_pause: float = BOT_PAUSE
    bot_timeout: float = 20
    heartbeat: float = 15
    #: In seconds: how long a database call may take, and an empty room stay in memory.
    database_timeout: float = 10
    idle_seconds: float = 60
