# Reads {"Rows": [...], "Programs": [...]} and prints each program's answers, as the
# checker would read them. A program's answers stop at the row on which it crashes.
import json, sys, textwrap

HEADER = """
from functools import cache
from itertools import accumulate
from math import inf
SHARED = {}
def solve(a):
    n = len(a)
"""


def answers(body, rows):
    names, found = {}, []
    try:
        exec(HEADER + textwrap.indent(body, "    "), names)
        for row in rows:
            got = names["solve"](list(row))
            found.append(str(got).lower() if isinstance(got, bool) else str(got))
    except Exception:
        pass
    return found


job = json.load(sys.stdin)
sys.setrecursionlimit(200)
json.dump([answers(body, job["Rows"]) for body in job["Programs"]], sys.stdout)
