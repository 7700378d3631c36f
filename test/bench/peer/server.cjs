// The game on boardgame.io, as cheap as it can be made: held in memory, with no undo, no clocks and no pages.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SHIP_CELLS = [0, 1, 2, 3, 4, 20, 21, 22, 23, 40, 41, 42, 60, 61, 62, 98, 99];

function emptySea() {
  return { ships: SHIP_CELLS, marks: new Array(100).fill(null), afloat: SHIP_CELLS.length };
}

function fire({ G, playerID }, cell) {
  const target = G[playerID === "0" ? 1 : 0];
  if (target.marks[cell] !== null) return INVALID_MOVE;
  const hit = target.ships.includes(cell);
  target.marks[cell] = hit;
  if (hit) target.afloat--;
}

function playerView({ G, playerID }) {
  const hidden = playerID === "0" ? 1 : 0;
  return { ...G, [hidden]: { marks: G[hidden].marks, afloat: G[hidden].afloat } };
}

const { app, run } = Server({
  origins: [],
  games: [
    {
      name: "fleets",
      setup: () => ({ 0: emptySea(), 1: emptySea() }),
      moves: { fire: { move: fire, client: false } },
      turn: { minMoves: 1, maxMoves: 1 },
      endIf: ({ G }) => (G[0].afloat * G[1].afloat === 0 ? true : undefined),
      playerView,
      disableUndo: true,
    },
  ],
});

// boardgame.io has no setting for the host, and would listen on every interface.
const listenAnywhere = app.listen;
app.listen = (port, onListening) => listenAnywhere.call(app, port, "127.0.0.1", onListening);
run({ port: 0 }).then(({ appServer }) => console.log(`The peer is at http://127.0.0.1:${appServer.address().port}`));
