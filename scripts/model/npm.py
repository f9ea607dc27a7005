"""Packages from npm that hold fonts or digits."""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "target/model-sources"


def installed(names: list[str], version: str) -> list[Path]:
    """The folder of each."""
    folders = [FOLDER / "node_modules" / name for name in names]
    if not all(folder.is_dir() for folder in folders):
        command = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(FOLDER)]
        subprocess.run(command + [f"{name}@{version}" for name in names], check=True)
    return folders
