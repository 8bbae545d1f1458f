// What each kind of server is documented to allow, list and refuse.

import { createHash } from "node:crypto";

export const KEY = "sk-or-v1-0123456789abcdef";
export const OTHER_KEY = "sk-or-v1-fedcba9876543210";
export const fail = (status, message, metadata) => ({ failure: { code: status, message, metadata } });

export const allow = (origin, headers) => ({ "Access-Control-Allow-Origin": origin, "Access-Control-Allow-Headers": headers });
const priced = (id, input, output, more) => ({ id, pricing: { prompt: `${input / 1e6}`, completion: `${output / 1e6}` }, ...more });
const badKey = (key) => ([KEY, OTHER_KEY].includes(key) ? undefined : fail(401, "User not found."));

function isStrict(schema) {
  if (schema.type === "array") return isStrict(schema.items);
  if (schema.type !== "object") return schema.enum?.length !== 0;
  const whole = Object.entries(schema.properties).every(([name, field]) => schema.required.includes(name) && isStrict(field));
  return whole && schema.additionalProperties === false;
}

export const openRouter = () => ({
  host: "openrouter.ai",
  cost: 0.0002,
  countsUnasked: true,
  base: "/api/v1",
  limitRemaining: null,
  models: [
    priced("openai/gpt-5-nano", 0.05, 0.4, { reasoning: { mandatory: true } }),
    priced("google/gemini-2.5-flash-lite", 0.1, 0.4),
    priced("mistralai/mistral-small-3.2-24b-instruct", 0.075, 0.2),
    priced("mistralai/mistral-small-2603", 0.15, 0.6),
    priced("openai/gpt-5-nano:batch", 0.025, 0.2),
    priced("openrouter/auto", -1e6, -1e6),
  ],
  cors: () => allow("*", "Authorization,Content-Type,Accept,HTTP-Referer,X-Title,X-OpenRouter-Title,X-OpenRouter-Categories,X-Session-Id"),
  envelope: (error) => ({ error, user_id: "user_1" }),
  refusal({ key, body }) {
    const listed = (id) => this.models?.find((model) => model.id === id);
    const unknown = this.models && body.models?.find((id) => !listed(id));
    const schema = body.response_format?.json_schema?.schema;
    if (badKey(key)) return badKey(key);
    if (!body.models || body.models.length > 3) return fail(400, "'models' must have 1 to 3 items.");
    if (unknown) return fail(400, `${unknown} is not a valid model ID`);
    if (!body.max_tokens) return fail(402, "This request requires more credits, or fewer max_tokens.");
    if (schema && !isStrict(schema)) throw new Error("the schema is not strict");
    if (listed(body.models[0])?.reasoning?.mandatory && body.reasoning?.effort === "none") {
      return fail(400, "Reasoning is mandatory for this endpoint and cannot be disabled.");
    }
    return undefined;
  },
  routes: {
    "/api/v1/key"({ key }) {
      return badKey(key) ?? { data: { usage: 0, is_free_tier: false, limit_remaining: this.limitRemaining } };
    },
    /** The account's owner agrees at once. */
    "/auth"({ url: { searchParams: asked } }) {
      this.challenge = asked.get("code_challenge_method") === "S256" && asked.get("code_challenge");
      return { redirect: `${asked.get("callback_url")}?code=${this.code ?? "good-code"}` };
    },
    "/api/v1/auth/keys"({ key, body }) {
      if (key || body.code !== "good-code" || body.code_challenge_method !== "S256") return fail(400, "Invalid code");
      const fits = body.code_verifier.length >= 43 && createHash("sha256").update(body.code_verifier).digest("base64url") === this.challenge;
      return fits ? { key: KEY } : fail(403, "Invalid code or code_verifier");
    },
  },
});

export const ollama = () => ({
  base: "/v1",
  /** OLLAMA_ORIGINS. */
  origins: [],
  models: [{ id: "nomic-embed-text:latest" }, { id: "llama3.2:latest" }],
  cors(origin = "") {
    const allowed = /^https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?$/.test(origin) || this.origins.includes(origin);
    return allowed ? allow(origin, "Authorization,Content-Type,User-Agent,Accept,X-Requested-With") : {};
  },
  envelope: ({ message }) => ({ error: { message, type: "api_error", param: null, code: null } }),
  refusal({ body }) {
    return this.models.some(({ id }) => id === body.model) ? undefined : fail(404, `model '${body.model}' not found`);
  },
});

export const lmStudio = () => ({
  base: "/v1",
  corsEnabled: false,
  models: [{ id: "qwen2.5-7b-instruct" }],
  cors() {
    return this.corsEnabled ? allow("*", "Authorization,Content-Type") : {};
  },
  envelope: ({ message }) => ({ error: message }),
  refusal: ({ body }) => (body.response_format?.type === "json_object" ? fail(400, "'response_format.type' must be 'json_schema' or 'text'") : undefined),
});
