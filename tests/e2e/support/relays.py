"""A second address for the sandbox's garden, so that a broker takes it for another garden."""

import contextlib
import select
import socket
import threading
from pathlib import Path
from urllib.parse import urlsplit

import yaml


class Relay:
    """While `silent`, it takes connections and bytes, and passes nothing on."""

    def __init__(self, kubeconfig: str, folder: Path) -> None:
        self.silent = False
        self._listener = socket.create_server(("127.0.0.1", 0))
        config = yaml.safe_load(Path(kubeconfig).read_text())
        cluster = config["clusters"][0]["cluster"]
        self._target = "127.0.0.1", urlsplit(cluster["server"]).port
        self.server = cluster["server"] = f"https://127.0.0.1:{self._listener.getsockname()[1]}"
        self.kubeconfig = str(folder / "relayed.yaml")
        Path(self.kubeconfig).write_text(yaml.safe_dump(config))
        self._clients: list[socket.socket] = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                self._clients.append(self._listener.accept()[0])
                threading.Thread(target=self._pump, args=self._clients[-1:], daemon=True).start()

    def _pump(self, client: socket.socket) -> None:
        with client, contextlib.suppress(OSError), socket.create_connection(self._target) as server:
            for end in client, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for end in select.select([client, server], [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    if not self.silent:
                        (server if end is client else client).sendall(data)

    def cut(self) -> None:
        """Ends the open connections."""
        for client in list(self._clients):
            with contextlib.suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
