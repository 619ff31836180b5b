"""nginx, with the configuration in `deploy/`."""

import json
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

from tests.postgres import free_port
from tests.serving import until

DEPLOY = Path(__file__).parents[2] / "deploy"


@contextmanager
def nginx(folder, nodes):
    """The shipped configuration, with only its ports and its paths changed."""
    port, certificate = free_port(), "/etc/letsencrypt/live/cards.example.org"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    subject = ["-subj", "/CN=tablee", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *subject], cwd=folder, check=True, capture_output=True)
    changes = {certificate: folder, "snippets": folder, "listen 443": f"listen 127.0.0.1:{port}"}
    changes |= {"/var/log/nginx": folder}
    changes |= {"listen 80": f"listen 127.0.0.1:{free_port()}"}
    changes |= {":8032 ": f":{nodes[0].port} ", ":8033 ": f":{nodes[1].port} "}
    command = ["nginx", "-p", folder, "-e", "nginx.log", "-c", folder / "nginx.conf"]

    def changed(name):
        text = (DEPLOY / name).read_text()
        for old, new in changes.items():
            text = text.replace(old, str(new))
        return text

    (folder / "tablee-proxy.conf").write_text(changed("tablee-proxy.conf"))
    for name in "nginx-one-node.conf", "nginx-several-nodes.conf":
        site = changed(name)
        (folder / "nginx.conf").write_text(f"daemon off; pid pid; events {{}} http {{\n{site}}}")
        subprocess.run([*command, "-t", "-q"], check=True)
    with subprocess.Popen(command) as process:
        try:
            until((folder / "pid").exists)
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


def socket_passes(front, folder):
    table = front.open("bataille", 2, "A", "B")
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    with connect(f"wss{front.url[5:]}{table.path}/live", ssl=trust, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": None}))
        table.move({"type": "flip", "seat": 0})
        until(lambda: json.loads(socket.recv(10)).get("version") == 2)
    print("A WebSocket through nginx hears a move that is sent over HTTPS.")


def logs_hold_no_id(front, nodes, folder):
    table = front.open("bataille", 2, "A", "B")
    for node in nodes:
        node.kill()
    assert table.request("GET").status_code == front.request("GET", table.page).status_code == 502
    assert table.request("POST", "/moves", content=bytes(3_000_000)).status_code == 413
    logs = "".join(path.read_text() for path in folder.glob("*.log"))
    assert table.id not in logs, logs
    assert " 502 GET " in logs
    print(f"With nodes down, nginx logged {len(logs.splitlines())} lines, and no table's id.")
