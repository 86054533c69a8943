"""Photographs notebooks in real JupyterLab, as a student who downloaded them sees them."""

import argparse
import shutil
import tempfile
from pathlib import Path

from lab import jupyterlab
from product import install


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", type=Path, nargs="+")
    parser.add_argument("out", type=Path, help="a .png file, or a folder; long notebooks go on in NAME-2.png")
    parser.add_argument("--dark", action="store_true", help="use the dark theme")
    parser.add_argument("--run", action="store_true", help="run all cells first; the files are not changed")
    parser.add_argument("--height", type=int, default=1800, help="of one picture, in pixels")
    parser.add_argument("--prefix", type=Path, help="install here and keep it, which makes the next run quicker")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        install((args.prefix or Path(temporary, "prefix")).resolve())
        folder = Path(temporary, "notebooks")
        folder.mkdir()
        with jupyterlab(folder, args.dark) as lab:
            for notebook in args.notebooks:
                shutil.copy(notebook, folder)
                lab.open(notebook.name)
                if args.run:
                    lab.run_all()
                out = args.out if args.out.suffix == ".png" else args.out / f"{notebook.stem}.png"
                print(*lab.screenshot(out, args.height), sep="\n")


if __name__ == "__main__":
    main()
