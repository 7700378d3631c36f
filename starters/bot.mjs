const USAGE = "A Flotilla bot. Run: node bot.mjs URL TOKEN [match | practice | range | room CODE | tournament CODE]";
const [url, token, mode = "match", code] = process.argv.slice(2);
const headers = { Authorization: `Bearer ${token}` };

// Change this. `cells` maps "A1" and so on to unknown, miss, hit, sunk or clear. Return an unknown one.
function choose(cells) {
  const gap = (a, b) => Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) + Math.abs(a.slice(1) - b.slice(1));
  const [unknown, hits] = ["unknown", "hit"].map((state) => Object.keys(cells).filter((name) => cells[name] === state));
  const beside = unknown.filter((name) => hits.some((hit) => gap(name, hit) === 1));
  const choices = beside.length > 0 ? beside : unknown;
  return choices[Math.floor(Math.random() * choices.length)];
}

async function call(path, body) {
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  const response = await fetch(new URL(`/api/v1${path}`, url), request).catch(() => undefined);
  const text = (await response?.text()) ?? `Nothing answers at ${url}`;
  if (response?.ok) return JSON.parse(text);
  // The match may have moved on, or the server may be restarting. Only a look or a shot is safe to send again.
  if (/"(stale|not-your-turn|match-over)"/.test(text)) return call(path.replace("/shots", ""));
  const wait = response ? response.headers.get("Retry-After") : (!body || path.endsWith("/shots")) && 2;
  if (wait) return new Promise((resolve) => setTimeout(() => resolve(call(path, body)), wait * 1000));
  console.error(text);
  process.exit(1);
}

async function play(view) {
  console.log("Watch at", view.url);
  while (view.phase !== "over") {
    const [path, chart, cells] = [`/matches/${view.id}`, view.enemy.cells, []];
    while (view.yourTurn && cells.length < view.shots) {
      cells.push(choose(chart));
      chart[cells.at(-1)] = "miss";
    }
    view = await (view.yourTurn ? call(`${path}/shots`, { cells, move: view.move }) : call(`${path}?wait=25`));
  }
  console.log("Result:", view.result);
}

async function hunt(practice) {
  let run = await call("/runs", { noTouch: false, practice });
  const names = Array.from({ length: 100 }, (_, n) => "ABCDEFGHIJ"[n % 10] + (1 + Math.floor(n / 10)));
  const charts = run.unfinished.map(() => Object.fromEntries(names.map((name) => [name, "unknown"])));
  while (run.unfinished.length > 0) {
    run = await call(`/runs/${run.id}/shots`, { cells: run.unfinished.map((n) => choose(charts[n])), move: run.move });
    for (const { hunt, cell, outcome, sunk, clear } of run.outcomes)
      for (const name of [cell, ...sunk, ...clear]) charts[hunt][name] = clear.includes(name) ? "clear" : outcome;
  }
  console.log("Mean shots:", run.mean);
}

if (!token || !["match", "practice", "range", "room", "tournament"].includes(mode)) console.error(USAGE);
else if (mode === "match") await play(await call("/matches", { opponent: "amateur" }));
else if (mode === "room") await play(await call(`/rooms/${code}/join`, {}));
else if (mode === "practice") await hunt(true);
else if (mode === "range") for (let run = 0; run < 5; run++) await hunt(false);
else
  while ((await call(`/tournaments/${code}/join`, {})).phase !== "over")
    for (const view of await call("/matches?wait=5")) await play(view);
