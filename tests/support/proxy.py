"""A real nginx with TLS on loopback, set up with the lines that hosts are given."""

import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tablefolk.server.settings import DEFAULT_PORT
from tools.chromium import HOME_NETWORK
from tools.launch import ROOT, Server, free_port
from tools.programs import find

_CERTIFICATE = f"req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN={HOME_NETWORK}"
_CONFIGURATION = """
daemon off; master_process off; pid pid; events {{}}
http {{
    access_log off; client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key; {lines} }}
}}
"""


@contextmanager
def behind_nginx(folder: Path, launch: Callable[..., Server]) -> Iterator[tuple[Server, str]]:
    """Gives a server, and its public address."""
    port = free_port()
    url = f"https://{HOME_NETWORK}:{port}/games"
    server = launch(public_url=url)
    lines = (ROOT / "deploy/nginx.conf").read_text().replace(str(DEFAULT_PORT), str(server.port))
    (folder / "nginx.conf").write_text(_CONFIGURATION.format(port=port, lines=lines))
    subprocess.run(["openssl", *_CERTIFICATE.split()], cwd=folder, check=True, capture_output=True)
    command = [find("nginx") or "nginx", "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            _wait_for(port)
            yield server, url
        finally:
            nginx.terminate()


def _wait_for(port: int) -> None:
    for _ in range(300):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError("nginx did not start")
