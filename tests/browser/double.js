// A stand-in for OpenRouter that keeps to its documented contract. It is no model: each test
// says what it answers.

import { once } from "node:events";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import selfsigned from "selfsigned";

export const KEY = "sk-or-v1-0123456789abcdef";
export const OTHER_KEY = "sk-or-v1-fedcba9876543210";
export const COST_USD = 0.0002;
const MODELS = ["google/gemini-2.5-flash-lite", "mistralai/mistral-small-3.2-24b-instruct"];
const ALLOWED_HEADERS =
  "Authorization,Content-Type,Accept,HTTP-Referer,X-Title,X-OpenRouter-Title,X-OpenRouter-Categories,X-Session-Id";
const QUIET = { thought: "", action: "continue", target: "none", say: "", to: "none", voice: "normal", doing: "" };

/** What a test may answer besides a decision's fields. */
export const fail = (status, message, metadata) => ({ failure: { code: status, message, metadata } });
export const raw = (text) => ({ raw: text });
export const hang = () => ({ hang: true });

function isStrict(schema) {
  if (schema.type === "array") return isStrict(schema.items);
  if (schema.type !== "object") return schema.enum?.length !== 0;
  const fields = Object.entries(schema.properties);
  const whole = fields.every(([name, field]) => schema.required.includes(name) && isStrict(field));
  return whole && schema.additionalProperties === false;
}

function refusal(request, body) {
  const unknown = body.models?.find((model) => !MODELS.includes(model));
  if (![KEY, OTHER_KEY].some((key) => request.headers.authorization === `Bearer ${key}`)) return fail(401, "User not found.");
  if (!body.models || body.models.length > 3) return fail(400, "'models' must have 1 to 3 items.");
  if (unknown) return fail(400, `${unknown} is not a valid model ID`);
  if (!body.max_tokens) return fail(402, "This request requires more credits, or fewer max_tokens.");
  if (!isStrict(body.response_format.json_schema.schema)) return fail(400, "Invalid schema.");
  return undefined;
}

/** A constrained model cannot write what the schema does not offer, so neither may a test. */
function constrained(decision, schema) {
  const whole = { ...QUIET, opinion_changes: [], ...decision };
  for (const [name, field] of Object.entries(schema.properties)) {
    whole[name] ??= "none";
    if (field.enum && !field.enum.includes(whole[name])) throw new Error(`${name}: ${whole[name]} is not offered`);
  }
  return JSON.stringify(whole);
}

async function stream(response, text, model) {
  const chunk = (content, more) => {
    const choices = [{ index: 0, delta: { content }, finish_reason: more ? "stop" : null }];
    return `data: ${JSON.stringify({ id: "gen-1", model, choices, ...more })}\n\n`;
  };
  const usage = { prompt_tokens: 1200, completion_tokens: 80, cost: COST_USD };
  const events = [": OPENROUTER PROCESSING\n\n", chunk(""), ...(text.match(/.{1,40}/gsu) ?? []).map((piece) => chunk(piece))];
  const bytes = Buffer.from([...events, chunk("", { usage }), "data: [DONE]\n\n"].join(""));
  // The cut falls inside a character, if there is one of several bytes.
  const cut = bytes.findIndex((byte) => byte > 127) + 1 || 100;
  response.writeHead(200, { "Content-Type": "text/event-stream" }).write(bytes.subarray(0, cut));
  await sleep(20);
  response.end(bytes.subarray(cut));
}

export async function startDouble() {
  const double = {
    /** Every call so far. */
    calls: [],
    /** Given a call, gives a decision's fields, `fail`, `raw`, `hang`, or nothing for `continue`. */
    answer: () => undefined,
  };
  const pems = await selfsigned.generate([{ name: "commonName", value: "openrouter.ai" }], { algorithm: "sha256" });
  const server = createServer({ key: pems.private, cert: pems.cert }, async (request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (request.method === "OPTIONS") {
      return response.writeHead(204, { "Access-Control-Allow-Headers": ALLOWED_HEADERS }).end();
    }
    if (request.url !== "/api/v1/chat/completions") return response.writeHead(404).end();
    const body = await json(request).catch(() => undefined);
    if (!body) return response.writeHead(400).end();
    const [system, user] = body.messages.map((message) => message.content);
    const who = system.match(/^You are (\p{Lu}\p{L}+),/mu)[1];
    const key = request.headers.authorization?.replace("Bearer ", "");
    const call = { who, key, system, user, body, justNow: user.split("Just now:")[1], aborted: false };
    response.on("close", () => (call.aborted = !response.writableEnded));
    double.calls.push(call);

    const answer = refusal(request, body) ?? (await double.answer(call)) ?? {};
    if (answer.failure) {
      // As on the real service, a page cannot read this header.
      response.writeHead(answer.failure.code, { "Content-Type": "application/json", "Retry-After": "1" });
      return response.end(JSON.stringify({ error: answer.failure, user_id: "user_1" }));
    }
    if (answer.hang) return response.writeHead(200, { "Content-Type": "text/event-stream" }).write(": OPENROUTER PROCESSING\n\n");
    call.billed = true;
    return stream(response, answer.raw ?? constrained(answer, body.response_format.json_schema.schema), body.models.at(-1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(double, { port: server.address().port, close });
}
