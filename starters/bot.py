"""A Flotilla bot. Run: python3 bot.py URL TOKEN [match | practice | range | room CODE | tournament CODE]"""
import json, random, re, sys, time, urllib.error, urllib.request

def choose(cells):
    """Change this. `cells` maps "A1" and so on to unknown, miss, hit, sunk or clear. Return an unknown one."""
    unknown = [name for name, state in cells.items() if state == "unknown"]
    hits = [(ord(name[0]), int(name[1:])) for name, state in cells.items() if state == "hit"]
    beside = [f"{chr(x + dx)}{y + dy}" for x, y in hits for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    return random.choice([name for name in beside if cells.get(name) == "unknown"] or unknown)

def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{URL.rstrip('/')}/api/v1{path}", data, {"Authorization": f"Bearer {TOKEN}"})
    try:
        with urllib.request.urlopen(request) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        problem, wait = error.read().decode(), error.headers["Retry-After"]
    except OSError as error:  # The server may be restarting. Only a look or a shot is safe to send again.
        problem, wait = error, 2 if body is None or path.endswith("/shots") else None
    if re.search('"(stale|not-your-turn|match-over)"', str(problem)):  # The match has moved on, so look again.
        return call(path.replace("/shots", ""))
    if not wait:
        sys.exit(problem)
    time.sleep(int(wait))
    return call(path, body)

def play(view):
    print("Watch at", view["url"], flush=True)
    while view["phase"] != "over":
        path, cells = f"/matches/{view['id']}", []
        for _ in range(view["shots"] if view["yourTurn"] else 0):
            cells.append(choose({**view["enemy"]["cells"], **dict.fromkeys(cells, "miss")}))
        view = call(path + "/shots", {"cells": cells, "move": view["move"]}) if cells else call(path + "?wait=25")
    print("Result:", view["result"])

def hunt(practice):
    run = call("/runs", {"noTouch": False, "practice": practice})
    charts = [{f"{x}{y}": "unknown" for y in range(1, 11) for x in "ABCDEFGHIJ"} for _ in run["unfinished"]]
    while run["unfinished"]:
        run = call(f"/runs/{run['id']}/shots", {"cells": [choose(charts[n]) for n in run["unfinished"]], "move": run["move"]})
        for shot in run["outcomes"]:
            charts[shot["hunt"]][shot["cell"]] = shot["outcome"]
            charts[shot["hunt"]].update({name: state for state in ("sunk", "clear") for name in shot[state]})
    print("Mean shots:", run["mean"], flush=True)

URL, TOKEN, MODE, CODE = (sys.argv[1:] + ["match"] * 4)[:4]
if len(sys.argv) < 3 or MODE not in ("match", "practice", "range", "room", "tournament"):
    sys.exit(__doc__)
if MODE in ("match", "room"):
    play(call("/matches", {"opponent": "amateur"}) if MODE == "match" else call(f"/rooms/{CODE}/join", {}))
for _ in range({"practice": 1, "range": 5}.get(MODE, 0)):
    hunt(MODE == "practice")
while MODE == "tournament" and call(f"/tournaments/{CODE}/join", {})["phase"] != "over":
    for match in call("/matches?wait=5"):
        play(match)
