// One request to the model's server.

/** @import { Minds, Sent } from "unscripted-wasm-glue" */
/** @import { Fetch } from "../index.js" */

/** Node names these when nothing has left, so nothing can be billed. A browser never says. */
const NOT_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];

/**
 * Once the signal is aborted, `minds` is not touched again.
 * @param {Minds} minds
 * @param {Fetch} send
 * @param {Sent} request
 * @param {AbortSignal} signal
 * @param {(error: unknown) => void} keepError
 */
export async function transfer(minds, send, { call, url, headers, body }, signal, keepError) {
  let mayHaveLeft = true;
  try {
    const response = await send(url, {
      method: body ? "POST" : "GET",
      headers,
      body: body || null,
      signal,
      // A redirect could carry the prompt, or the key, to a server that nobody named.
      redirect: "error",
      credentials: "same-origin",
      referrerPolicy: "no-referrer",
    });
    const type = response.headers.get("Content-Type") ?? "";
    const retryAfter = response.headers.get("Retry-After");
    signal.throwIfAborted();
    minds.report_head(call, response.status, type, retryAfter);
    const reader = response.body?.getReader();
    for (let piece = await reader?.read(); piece?.value && !signal.aborted; piece = await reader?.read()) {
      minds.report_bytes(call, piece.value);
    }
  } catch (error) {
    if (!signal.aborted) keepError(error);
    mayHaveLeft = !NOT_SENT.includes(/** @type {{ cause?: { code?: string } } | undefined} */ (error)?.cause?.code ?? "");
  }
  if (!signal.aborted) minds.report_end(call, mayHaveLeft);
}
