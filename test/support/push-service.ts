import { execFileSync } from "node:child_process";
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, globalAgent } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { newFolder } from "./program.ts";

function selfSigned() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(newFolder(), name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=push";
  const options = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert];
  execFileSync("openssl", [...request.split(" "), ...options], { stdio: "ignore" });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** Decrypts a message of one record, as RFC 8291 and RFC 8188 set out. It shares no code with the sender. */
function decrypt(body: Buffer, browser: ReturnType<typeof createECDH>, auth: Buffer) {
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, withSalt, info, length) => Buffer.from(hkdfSync("sha256", secret, withSalt, info, length));
  const keyInfo = Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), sender]);
  const secret = derive(browser.computeSecret(sender), auth, keyInfo, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const decipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  decipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** A push service on loopback, which this process trusts until the test ends. */
export async function startPushService() {
  const identity = selfSigned();
  const browsers = new Map();
  const service = {
    host: "",
    /** The status to answer with. With "hang", it never answers. */
    answer: 201 as number | "hang",
    connections: 0,
    received: [] as { name: string; message: Record<string, unknown>; authorization: string }[],
    /** The form's fields for a new browser. */
    subscription(name: string) {
      const [keys, auth] = [createECDH("prime256v1"), randomBytes(16)];
      browsers.set(name, [keys, auth]);
      const p256dh = keys.generateKeys("base64url");
      return { endpoint: `https://${service.host}/${name}`, p256dh, auth: auth.toString("base64url") };
    },
  };
  const server = createServer(identity, async (request, response) => {
    const name = request.url.slice(1);
    const message = decrypt(await buffer(request), ...browsers.get(name));
    const { answer } = service;
    service.received.push({ name, message, authorization: request.headers.authorization });
    if (answer !== "hang") response.writeHead(answer, { Location: request.url }).end();
  });
  server.on("connection", () => service.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  service.host = `127.0.0.1:${server.address().port}`;
  globalAgent.options.ca = identity.cert;
  onTestFinished(() => {
    globalAgent.options.ca = undefined;
    server.closeAllConnections();
    server.close();
  });
  return service;
}
