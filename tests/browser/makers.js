// What each maker's API, and each thinking model at home, is documented or reported to allow,
// list, refuse and write.

import { KEY, allow, fail, lmStudio, ollama } from "./profiles.js";

const listing = (...ids) => ids.map((id) => ({ id }));
const refuse = (status, message, more) => ({ failure: { code: status, message, ...more } });
const hosted = (host, base, profile) => ({ host, base, cors: () => allow("*", "Authorization,Content-Type"), ...profile });
const thinksTooLong = { deltas: [{ reasoning_content: "Let me weigh this. ".repeat(20) }], finish: "length" };

export const openAi = () =>
  hosted("api.openai.com", "/v1", {
    models: listing("gpt-5", "whisper-1", "gpt-5-mini"),
    envelope: ({ message, param, name }) => ({ error: { message, type: "invalid_request_error", param, code: name } }),
    keyRefusal: (headers) => headers.authorization !== `Bearer ${KEY}` && refuse(401, "Incorrect API key provided.", { name: "invalid_api_key" }),
    refusal({ body }) {
      if ("max_tokens" in body) return refuse(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", { param: "max_tokens" });
      if ("temperature" in body) return refuse(400, "Only the default (1) value is supported.", { param: "temperature" });
      if (body.reasoning_effort === "none") return refuse(400, "Supported values are: 'minimal', 'low', 'medium', and 'high'.", { param: "reasoning_effort" });
      return undefined;
    },
    /** Thinking is unseen, and counts against the length. */
    write(text, body) {
      const thinks = { minimal: 0, low: 400 }[body.reasoning_effort] ?? 5000;
      const usage = { completion_tokens_details: { reasoning_tokens: thinks } };
      return thinks < body.max_completion_tokens ? { deltas: [{ content: text }], usage } : { deltas: [], finish: "length", usage };
    },
  });

export const anthropic = () =>
  hosted("api.anthropic.com", "/v1", {
    models: listing("claude-opus-4-8", "claude-haiku-4-5-20251001"),
    cors(origin, headers) {
      const asked = headers["access-control-request-headers"] ?? Object.keys(headers).join();
      return asked.includes("anthropic-dangerous-direct-browser-access") ? allow("*", asked) : {};
    },
    envelope: ({ message }) => ({ type: "error", error: { type: "invalid_request_error", message } }),
    keyRefusal(headers, isList) {
      if (isList && !headers["anthropic-version"]) return fail(400, "anthropic-version: header is required");
      return (isList ? headers["x-api-key"] !== KEY : headers.authorization !== `Bearer ${KEY}`) && fail(401, "invalid x-api-key");
    },
    schemas: new Set(),
    /** The real limit is 20 to 50 new schemas a minute. */
    refusal({ body }) {
      this.schemas.add(JSON.stringify(body.response_format));
      return this.schemas.size > 1 ? fail(400, "Grammar compilation rate limit exceeded.") : undefined;
    },
  });

export const gemini = () =>
  hosted("generativelanguage.googleapis.com", "/v1beta/openai", {
    models: listing("models/gemini-3.1-pro", "models/gemini-embedding-001", "models/gemini-3.5-flash-lite"),
    envelope: ({ code, message }) => [{ error: { code, message, status: "INVALID_ARGUMENT" } }],
    keyRefusal: (headers) => headers.authorization !== `Bearer ${KEY}` && fail(400, "API key not valid. Please pass a valid API key."),
    refusal({ body }) {
      if (JSON.stringify(body).includes("maxLength")) throw new Error("Gemini lists no maxLength");
      return body.reasoning_effort === "none" ? fail(400, "Budget 0 is invalid. This model only works in thinking mode.") : undefined;
    },
    write: (text, body) => (body.max_tokens > 500 ? { deltas: [{ content: text }] } : { deltas: [], finish: "length", usage: { total_tokens: 1600 } }),
  });

export const groq = () =>
  hosted("api.groq.com", "/openai/v1", {
    models: listing("whisper-large-v3", "openai/gpt-oss-20b"),
    envelope: ({ message }) => ({ error: { message, type: "invalid_request_error" } }),
    keyRefusal: (headers) => headers.authorization !== `Bearer ${KEY}` && fail(401, "Invalid API Key"),
    refusal: ({ body }) => (body.reasoning_effort === "none" ? fail(400, "`reasoning_effort` must be one of `low`, `medium`, or `high`") : undefined),
    write: (text, body) => (body.reasoning_effort === "low" ? { deltas: [{ reasoning: "Briefly." }, { content: text }] } : thinksTooLong),
  });

export const mistral = () =>
  hosted("api.mistral.ai", "/v1", {
    models: [{ id: "mistral-small-ocr", capabilities: { completion_chat: false } }, ...listing("mistral-large-latest", "magistral-small-latest")],
    envelope: ({ message, detail }) => ({ object: "error", message: detail ? { detail } : message }),
    keyRefusal: (headers) => headers.authorization !== `Bearer ${KEY}` && fail(401, "Unauthorized"),
    refusal({ body }) {
      const extra = ["stream_options", "reasoning_effort"].filter((field) => field in body);
      const detail = extra.map((field) => ({ type: "extra_forbidden", loc: ["body", field], msg: "Extra inputs are not permitted", input: body[field] }));
      return extra.length > 0 ? refuse(422, "", { detail }) : undefined;
    },
    countsUnasked: true,
    write(text) {
      const draft = { type: "thinking", thinking: [{ type: "text", text: '{"action":"attack","target":"Pip"}' }] };
      return { deltas: [{ content: [draft, { type: "text", text: text.slice(0, 9) }] }, { content: text.slice(9) }] };
    },
  });

export const deepSeek = () =>
  hosted("api.deepseek.com", "/v1", {
    models: listing("deepseek-v4-pro", "deepseek-v4-flash"),
    envelope: ({ message }) => ({ error: { message, type: "invalid_request_error", param: null, code: "invalid_request_error" } }),
    keyRefusal: (headers) => headers.authorization !== `Bearer ${KEY}` && fail(401, "Authentication Fails, Your api key is invalid"),
    refusal: ({ body }) => (body.response_format?.type === "json_schema" ? fail(400, "This response_format type is unavailable now") : undefined),
    write: (text, body) => (body.thinking?.type === "disabled" ? { deltas: [{ content: text }] } : thinksTooLong),
  });

export const ollamaGptOss = () => ({
  ...ollama(),
  models: listing("gpt-oss:20b"),
  write: (text, body) => (body.reasoning_effort === "none" && body.response_format ? { deltas: [] } : { deltas: [{ reasoning: "Briefly." }, { content: text }] }),
});

export const lmStudioQwen = () => ({
  ...lmStudio(),
  corsEnabled: true,
  models: listing("qwen3.5-9b"),
  write: (text) => ({ deltas: [{ content: "", reasoning_content: text }] }),
});
