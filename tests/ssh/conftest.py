import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests.ssh.visitors import RunningServer


@pytest.fixture(autouse=True)
def _needs_ssh():
    if not shutil.which("ssh"):
        pytest.skip("OpenSSH's client is not installed")


@pytest.fixture(scope="session")
def keys(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("keys") / "key" for _ in range(2)]
    for path in paths:
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return paths


@pytest.fixture
def start(home):
    with ExitStack() as hosts:
        yield lambda **options: hosts.enter_context(RunningServer(home / "ssh", **options))


@pytest.fixture
def host(start):
    return start()
