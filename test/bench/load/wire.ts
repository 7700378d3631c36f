import { connect, type Socket } from "node:net";
import { gunzipSync } from "node:zlib";

// A minimal HTTP/1.1 client. The load shares its cores with the server, and Node's client costs several times more.
// Bytes are held as Latin-1 text, so that a string's length is its length on the wire.

export interface Answer {
  readonly status: number;
  readonly head: string;
  readonly body: string;
}

interface Reader {
  head(head: string): void;
  data(bytes: string): void;
  end(): void;
}

const inbox = Buffer.allocUnsafe(65_536);

export function headerIn(head: string, name: string): string | undefined {
  return new RegExp(`\r\n${name}: *([^\r]*)`, "i").exec(head)?.[1];
}

const statusOf = (head: string): number => Number(head.slice(9, 12));

function open(port: number, onBytes: (bytes: string) => void): Socket {
  const callback = (length: number): boolean => {
    onBytes(inbox.toString("latin1", 0, length));
    return true;
  };
  // An error also closes the socket, so the close handler deals with it.
  return connect({ port, host: "127.0.0.1", noDelay: true, onread: { buffer: inbox, callback } }).on("error", () => {});
}

/** Parses one response as its bytes arrive. */
function parser(reader: Reader): (bytes: string) => void {
  let held = "";
  let length: number | "chunked" | undefined;

  function readChunks(): void {
    for (let line = held.indexOf("\r\n"); line >= 0; line = held.indexOf("\r\n")) {
      const size = Number.parseInt(held, 16);
      if (held.length < line + size + 4) return;
      const chunk = held.slice(line + 2, line + 2 + size);
      held = held.slice(line + size + 4);
      if (size === 0) reader.end();
      else reader.data(chunk);
    }
  }

  return (bytes) => {
    held += bytes;
    if (length === undefined) {
      const end = held.indexOf("\r\n\r\n");
      if (end < 0) return;
      const head = held.slice(0, end);
      held = held.slice(end + 4);
      length = /\r\ntransfer-encoding: *chunked/i.test(head)
        ? "chunked"
        : Number(/\r\ncontent-length: *(\d+)/i.exec(head)?.[1] ?? 0);
      reader.head(head);
    }
    if (length === "chunked") readChunks();
    else if (held.length >= length) {
      reader.data(held);
      reader.end();
    }
  };
}

export interface Connection {
  readonly port: number;
  send(request: string): Promise<Answer>;
  close(): void;
}

/** A pool of connections that all visitors share, as behind a proxy. It opens a new one only when none is idle. */
export function sharedLines(port: number): Connection {
  const idle: Line[] = [];
  return {
    port,
    send(request) {
      const line = idle.pop() ?? new Line(port);
      return line.send(request).finally(() => idle.push(line));
    },
    close() {},
  };
}

/** A keep-alive connection that carries one request at a time, and reopens when it has been closed. */
export class Line implements Connection {
  #socket: Socket | undefined;
  #take: (bytes: string) => void = () => {};
  #fail: (error: Error) => void = () => {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly port: number) {}

  send(request: string): Promise<Answer> {
    const answer = this.#queue.then(() => this.#exchange(request));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  close(): void {
    this.#socket?.destroy();
  }

  #exchange(request: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      let head = "";
      let body = "";
      const kept = this.#socket !== undefined;
      // The server may close an idle connection just as it is used. Browsers then ask again.
      this.#fail = (error) => (kept && head === "" ? resolve(this.#exchange(request)) : reject(error));
      this.#take = parser({
        head: (text) => {
          head = text;
        },
        data: (bytes) => {
          body += bytes;
        },
        end: () => {
          this.#fail = () => {};
          const zipped = body.startsWith("\x1f\x8b");
          const plain = zipped ? gunzipSync(Buffer.from(body, "latin1")).toString("latin1") : body;
          resolve({ status: statusOf(head), head, body: plain });
        },
      });
      this.#socket ??= open(this.port, (bytes) => this.#take(bytes)).on("close", () => {
        this.#socket = undefined;
        this.#fail(new Error("The connection closed before the answer came."));
      });
      this.#socket.write(request, "latin1");
    });
  }
}

/** Opens an event stream on a connection of its own. `onEnd` gets the status, or 0 if none came. */
export function openStream(
  port: number,
  request: string,
  onEvent: (event: string) => void,
  onEnd: (status: number) => void,
): Socket {
  let status = 0;
  let held = "";
  const socket = open(
    port,
    parser({
      head: (head) => {
        status = statusOf(head);
      },
      data: (bytes) => {
        const events = (held + bytes).split("\n\n");
        held = events.pop() ?? "";
        if (status === 200) events.forEach(onEvent);
      },
      end: () => socket.destroy(),
    }),
  );
  socket.on("close", () => onEnd(status)).write(request, "latin1");
  return socket;
}
