"""Plays a short match of one server against the referee. Usage: match_test.py CLI SERVER"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

MATCH = Path(__file__).parents[3] / "benchmarks" / "referee" / "match.py"
# A turn ends as soon as the pilot waits. Its deadline is far away, so a slow machine does not cut the planning short.
LONG_TURNS = "seconds=30"
SETTINGS = {
    "A1": ["turns=120"],
    "B1": ["rounds=1"],
    "C1": ["turns=250", "bank_density=0.05", "recruit_chance=2"],
}
LEAST = {
    # The pilot scores 1675, and 1574 with horizon=1.
    "A1": {"score": 1600, "over_best_rival": 1.35},
    # The pilot places a tile in every turn.
    "B1": {"hit_rate": 0.95, "over_best_rival": 1.1},
    # The pilot's search is random. It reaches 0.26 to 0.29 of the ceiling, and 0.22 with scout_reach=0.1.
    "C1": {"of_ceiling": 0.235, "over_best_rival": 1.7},
}


def paint(path):
    size = (256, 192)
    bands = [Image.radial_gradient("L").resize(size), Image.linear_gradient("L").resize(size)]
    bands.append(Image.linear_gradient("L").rotate(90).resize(size))
    Image.merge("RGB", bands).save(path)


def main(cli, server):
    with tempfile.TemporaryDirectory() as pictures:
        paint(Path(pictures) / "gradients.png")
        command = [sys.executable, "-B", MATCH, server, "--cli", cli, "--pictures", pictures, "--rivals", "2"]
        for setting in [LONG_TURNS, *SETTINGS[server]]:
            command += ["--set", setting]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    print(result)
    for figure, least in LEAST[server].items():
        assert result[figure] >= least, f"{figure} is below {least}"
    assert (result["logins"], result["limit_errors"], result["malformed"]) == (1, 0, 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
