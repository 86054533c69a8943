"""The ways onto a student's machine."""

import json
import shutil
import sys
import tarfile
from pathlib import Path

from lab import opens_the_course
from product import ROOT, Kernel, run


def test_the_kernel_outlives_its_clone_and_needs_no_go(tmp_path, newcomer, monkeypatch):
    # The working tree goes through a repository of its own, so that uncommitted changes count.
    origin, clone, prefix = tmp_path / "origin", tmp_path / "můj klon", tmp_path / "můj prefix"
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@localhost",
        f"--git-dir={origin}",
        f"--work-tree={ROOT}",
    ]
    run("git", "init", "--bare", origin)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--message=test", cwd=ROOT)
    run("git", "clone", origin.as_uri(), clone)
    run("./install.sh", "--prefix", prefix, cwd=clone, env=newcomer)
    shutil.rmtree(clone)

    assert not list(Path(newcomer["HOME"]).rglob("*jupyter*"))
    spec = json.loads((prefix / "share/jupyter/kernels/searchlab/kernel.json").read_text())
    assert spec["argv"][0] == str(prefix / "bin/searchlab")
    monkeypatch.setenv("JUPYTER_PATH", str(prefix / "share/jupyter"))
    with Kernel(env={"PATH": str(tmp_path / "nothing"), "HOME": newcomer["HOME"]}) as kernel:
        assert kernel.run_page(ROOT / "e2e/first_cells.md")[-1].shown


def test_lab_opens_the_course_and_keeps_edits(searchlab, newcomer):
    folder = Path(newcomer["HOME"], "searchlab-notebooks")
    first = min((ROOT / "notebooks").glob("*.ipynb")).name
    run(searchlab, "notebooks", env=newcomer)
    (folder / first).write_text("my work")
    assert opens_the_course("./install.sh --lab", cwd=ROOT, env=newcomer)

    command = Path(newcomer["HOME"], ".local/bin/searchlab")
    assert "a cell runs" in run(command, "doctor", env=newcomer)
    run(command, "uninstall", env=newcomer)
    assert "searchlab" not in json.loads(run("jupyter", "kernelspec", "list", "--json", env=newcomer))["kernelspecs"]
    assert not command.exists()
    assert (folder / first).read_text() == "my work"


def test_sys_prefix_is_the_active_environment(searchlab, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path)
    run(searchlab, "install", "--sys-prefix", env={"PATH": str(tmp_path / "bin")})
    assert (tmp_path / "share/jupyter/kernels/searchlab/kernel.json").exists()


def test_a_release_archive_runs_the_course(tmp_path, newcomer):
    platform = "/".join(run("go", "env", "GOHOSTOS", "GOHOSTARCH").split())
    archive = run("go", "run", "./cmd/release", "-out", tmp_path / "dist", platform, cwd=ROOT).strip()
    with tarfile.open(archive) as files:
        files.extractall(tmp_path / "stažené", filter="data")
    (command,) = (tmp_path / "stažené").glob("*/searchlab")
    assert "yaegi" in (command.parent / "THIRD-PARTY-LICENSES").read_text()

    bare = {"HOME": newcomer["HOME"], "PATH": str(tmp_path / "nothing")}
    assert "interpreted" in run(command, "install", env=bare)
    run(command, "notebooks", "--solutions", "kurz", cwd=tmp_path, env=bare)
    lessons = len(list((ROOT / "notebooks").rglob("*.ipynb")))
    assert f"{lessons} of {lessons} ok" in run(command, "run", "--jobs=2", "kurz", cwd=tmp_path, env=bare)
