"""Plays a short match of one server against the referee. Usage: match_test.py CLI SERVER"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

MATCH = Path(__file__).parents[3] / "benchmarks" / "referee" / "match.py"
SETTINGS = {"A1": ["turns=60"], "B1": ["rounds=1"], "C1": ["turns=150"]}
LEAST = {"A1": ("over_best_rival", 1), "B1": ("hit_rate", 0.8), "C1": ("score", 100)}


def paint(path):
    size = (256, 192)
    bands = [Image.radial_gradient("L").resize(size), Image.linear_gradient("L").resize(size)]
    bands.append(Image.linear_gradient("L").rotate(90).resize(size))
    Image.merge("RGB", bands).save(path)


def main(cli, server):
    with tempfile.TemporaryDirectory() as pictures:
        paint(Path(pictures) / "gradients.png")
        command = [sys.executable, "-B", MATCH, server, "--cli", cli, "--pictures", pictures, "--rivals", "2"]
        for setting in SETTINGS[server]:
            command += ["--set", setting]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    print(result)
    figure, least = LEAST[server]
    assert result[figure] >= least
    assert (result["logins"], result["limit_errors"], result["malformed"]) == (1, 0, 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
