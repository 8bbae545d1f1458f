// A stand-in for a model's server that keeps to the documented contract of one of `profiles.js` or `makers.js`.
// It is no model: each test says what it answers.

import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import selfsigned from "selfsigned";
import { openRouter } from "./profiles.js";

export { KEY, OTHER_KEY, fail } from "./profiles.js";
const QUIET = { thought: "", action: "continue", target: "none", to: "none", voice: "normal", say: "", doing: "", opinion_changes: [] };

/** What a test may answer besides a decision's fields, or `fail`. */
export const raw = (text) => ({ raw: text });
export const hang = () => ({ hang: true });
/** A body exactly as given, with status 200. */
export const bytes = (type, body) => ({ type, body });
export const events = (...chunks) => bytes("text/event-stream", chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""));

/** A decision that stops after each of some words, until the test calls `goOn` or `breakOff`. */
export function inParts(decision, after) {
  const ends = [];
  const stops = after.map((words) => ({ words, goesOn: new Promise((end) => ends.push(end)) }));
  return { decision, stops, goOn: () => ends.shift()(true), breakOff: () => ends.shift()(false) };
}

/** A constrained model writes in the schema's order, and only what it offers. So must a test. */
function constrained(decision, schema) {
  const wanted = { ...QUIET, ...decision };
  const fields = Object.entries(schema?.properties ?? {});
  if (fields.length === 0) return JSON.stringify(wanted);
  const written = fields.map(([name, field]) => {
    const value = wanted[name] ?? (field.type === "array" ? [] : field.enum ? "none" : "");
    if (field.enum && !field.enum.includes(value)) throw new Error(`${name}: ${value} is not offered`);
    return [name, value];
  });
  return JSON.stringify(Object.fromEntries(written));
}

async function streamInParts(response, text, stops) {
  const write = (content, finish_reason) => response.write(`data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason }] })}\n\n`);
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  let rest = text;
  for (const { words, goesOn } of stops) {
    const cut = rest.indexOf(words) + words.length;
    write(rest.slice(0, cut));
    rest = rest.slice(cut);
    if (!(await goesOn)) return response.end();
  }
  write(rest, "stop");
  return response.end("data: [DONE]\n\n");
}

async function stream(response, { deltas, finish = "stop" }, model, usage, gapMs) {
  const chunk = (delta, more) => {
    const choices = [{ index: 0, delta, finish_reason: more ? finish : null }];
    return `data: ${JSON.stringify({ id: "gen-1", model, choices, ...more })}\n\n`;
  };
  const pieces = [": OPENROUTER PROCESSING\n\n", chunk({ content: "" }), ...deltas.map((delta) => chunk(delta))];
  const whole = Buffer.from([...pieces, chunk({ content: "" }, { usage }), "data: [DONE]\n\n"].join(""));
  // The last cut falls inside a character, if there is one of several bytes.
  const cut = whole.findIndex((byte) => byte > 127) + 1 || 100;
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  for (const piece of [whole.subarray(0, 10), whole.subarray(10, cut)]) {
    response.write(piece);
    await sleep(gapMs);
  }
  response.end(whole.subarray(cut));
}

function send(response, status, body) {
  // As on the real service, a page cannot read this header.
  response.writeHead(status, { "Content-Type": "application/json", "Retry-After": "1" }).end(JSON.stringify(body));
}

async function complete(double, request, response, body) {
  const [system, user] = body.messages.map((message) => message.content);
  const who = system.match(/^You are (\p{Lu}[\p{L}. ]+),/mu)[1];
  const key = request.headers.authorization?.replace("Bearer ", "");
  const call = { who, key, system, user, body, justNow: user.split("Just now:")[1], aborted: false };
  response.on("close", () => (call.aborted = !response.writableEnded));
  double.calls.push(call);

  const answer = (double.keyRefusal?.(request.headers, false) || double.refusal(call)) ?? (await double.answer(call)) ?? {};
  if (answer.failure) return send(response, answer.failure.code, double.envelope(answer.failure));
  if (answer.drop) return request.socket.destroy();
  if (answer.hang) return response.writeHead(200, { "Content-Type": "text/event-stream" }).write(": OPENROUTER PROCESSING\n\n");
  if (answer.type) return response.writeHead(200, { "Content-Type": answer.type }).end(answer.body);
  call.billed = true;
  const text = answer.raw ?? constrained(answer.decision ?? answer, body.response_format?.json_schema?.schema);
  if (answer.stops) return streamInParts(response, text, answer.stops);
  const written = double.write(text, body);
  call.answered = written.deltas.length > 0 && !written.finish;
  const counts = double.countsUnasked || body.stream_options?.include_usage;
  const usage = counts ? { prompt_tokens: 1200, completion_tokens: 80, cost: double.cost, ...written.usage } : undefined;
  return stream(response, written, body.models?.at(-1) ?? body.model, usage, double.gapMs);
}

function list(double, request, response) {
  const refusal = double.keyRefusal?.(request.headers, true);
  return refusal ? send(response, refusal.failure.code, double.envelope(refusal.failure)) : send(response, 200, { data: double.models });
}

function certificate(host) {
  const extensions = [{ name: "basicConstraints", cA: false }, { name: "subjectAltName", altNames: [{ type: 2, value: host }] }];
  return selfsigned.generate([{ name: "commonName", value: host }], { algorithm: "sha256", extensions });
}

async function serve(double, request, response) {
  if (double.down) return request.socket.destroy();
  const url = new URL(request.url, "http://double");
  for (const [name, value] of Object.entries(double.cors(request.headers.origin, request.headers))) response.setHeader(name, value);
  if (request.method === "OPTIONS") return response.writeHead(204).end();
  const body = request.method === "POST" ? await json(request).catch(() => undefined) : {};
  if (!body) return response.writeHead(400).end();
  if (url.pathname === `${double.base}/chat/completions`) return complete(double, request, response, body);
  if (url.pathname === `${double.base}/models` && double.models) return list(double, request, response);
  const answer = double.routes?.[url.pathname]?.call(double, { url, body, key: request.headers.authorization?.replace("Bearer ", "") });
  if (answer?.redirect) return response.writeHead(302, { Location: answer.redirect }).end();
  if (answer?.failure) return send(response, answer.failure.code, double.envelope(answer.failure));
  return answer ? send(response, 200, answer) : response.writeHead(404).end();
}

/** A test may change any of its fields, and its profile's, at any time. */
export async function startDouble(profile = openRouter()) {
  const double = {
    /** Every call so far. */
    calls: [],
    /** Given a call, gives a decision's fields, one of the answers above, or nothing for `continue`. */
    answer: () => undefined,
    /** How a reply's text is streamed. */
    write: (text) => ({ deltas: (text.match(/.{1,40}/gsu) ?? []).map((content) => ({ content })) }),
    gapMs: 10,
    down: false,
    ...profile,
  };
  const handler = (request, response) => serve(double, request, response);
  const pems = profile.host && (await certificate(profile.host));
  const server = pems ? createSecureServer({ key: pems.private, cert: pems.cert }, handler) : createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(double, { port: server.address().port, cert: pems?.cert, close });
}
