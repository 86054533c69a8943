import os
from pathlib import Path

import pytest
from product import Kernel, install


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
