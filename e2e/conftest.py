import json
import os
import sys
from pathlib import Path

import pytest
from product import Kernel, install, run


@pytest.fixture(scope="session", autouse=True)
def searchlab(tmp_path_factory):
    """The command, freshly installed where no Jupyter of the user's is involved."""
    home = tmp_path_factory.mktemp("jupyter")
    for name in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"):
        os.environ[name] = str(home)
    os.environ.pop("SEARCHLAB_ENGINE", None)
    return install(Path(tmp_path_factory.mktemp("prefix"), "Žluťoučký kůň"))


@pytest.fixture
def kernel():
    with Kernel() as started:
        yield started


@pytest.fixture
def newcomer(tmp_path):
    """The environment of a user with an empty home, who shares only Go's settings and caches."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("JUPYTER", "XDG"))}
    env.update(json.loads(run("go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOENV")))
    home = tmp_path / "Jiří Novák"
    home.mkdir()
    return {**env, "HOME": str(home), "PATH": f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"}
