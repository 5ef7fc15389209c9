"""Sets everything up, then runs `turnkeeper` with the arguments given."""

import sys

from environment import ROOT, become, prepare

become(prepare(), ROOT / "bot.py", *sys.argv[1:])
