"""Fails if an include points the wrong way: app -> ui -> model, and inside the model only down this list."""

import re
import sys
from pathlib import Path

LAYERS = [
    ["model/system"],
    ["model/core"],
    ["model/machine", "model/recipe", "model/log"],
    ["model/source"],
    ["model/configuration"],
    ["model/plan"],
    ["model/export"],
    ["model/run"],
    ["model/buildsystem", "model/place"],
    ["model/library", "model/resolve"],
    ["model/planning"],
    ["model/checks", "model/import"],
    ["model/store"],
    ["model/service"],
    ["model/wizard"],
    ["ui"],
    ["app"],
]
RANK = {part: rank for rank, parts in enumerate(LAYERS) for part in parts}


def part_of(path: str) -> str:
    folders = path.split("/")
    return "/".join(folders[: 2 if folders[0] == "model" else 1])


def main() -> None:
    mistakes = []
    for top in ("model", "ui", "app"):
        for path in sorted(Path(top).rglob("*.[ch]*")):
            own = part_of(path.as_posix())
            for included in re.findall(r'^#include "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE):
                if part_of(included) != own and RANK[part_of(included)] >= RANK[own]:
                    mistakes.append(f"{path}: {own} must not include {included}")
    sys.exit("\n".join(mistakes) or None)


if __name__ == "__main__":
    main()
