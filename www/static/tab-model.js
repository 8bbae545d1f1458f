// Runs a model inside the tab with wllama, which is fetched only once this route is chosen.

/** @typedef {typeof import("@wllama/wllama/esm/index.js")} Library */
/** @typedef {InstanceType<Library["Wllama"]>} Wllama */
/** @typedef {(step: "downloading" | "starting" | "warming", percent: number) => void} Report */

/** The longest prompt with its reply fits. */
const CONTEXT_TOKENS = 4096;
/** A call can be aborted only between two batches. */
const BATCH_TOKENS = 64;
/** wllama's own limit on one file. */
const FILE_BYTES = 2 ** 31;
const logger = { ...console, debug() {}, log() {}, error: console.warn };

/** @type {{ source: string | File, abort: AbortController, wllama?: Wllama } | undefined} */
let current;

/**
 * @param {string} name
 * @returns {string}
 */
function asset(name) {
  return new URL(`wllama/${name}`, import.meta.url).href;
}

/** @returns {Promise<Library>} */
function library() {
  return import(asset("index.min.js"));
}

/**
 * @param {string} url
 * @param {boolean} includeInvalid Whether a download that broke off counts.
 * @returns {Promise<InstanceType<Library["Model"]> | undefined>}
 */
async function kept(url, includeInvalid) {
  const { ModelManager } = await library();
  return (await new ModelManager({ logger }).getModels({ includeInvalid })).find((model) => model.url === url);
}

/** @returns {Promise<void>} */
async function stop() {
  const stopped = current;
  current = undefined;
  stopped?.abort.abort();
  await stopped?.wllama?.exit().catch(logger.warn);
}

/** @returns {Promise<boolean>} Whether a model will run by WebGPU on real hardware: in software it is slower than none. */
export async function hasGpu() {
  // Without JSPI, wllama keeps to the processor in Firefox, and elsewhere has a build that does not need it.
  if (navigator.userAgent.includes("Firefox/") && !("Suspending" in WebAssembly)) return false;
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  return Boolean(adapter && !adapter.info?.isFallbackAdapter);
}

/**
 * @param {string} url
 * @returns {Promise<boolean>}
 */
export async function isKept(url) {
  return Boolean(await kept(url, false));
}

/**
 * Stops the model if it is running or on its way, and frees its storage.
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function remove(url) {
  if (current?.source === url) await stop();
  const { CacheManager } = await library();
  await (await kept(url, true))?.remove();
  await new CacheManager().delete(url);
}

/**
 * A failure's `name` is the step that failed, for the page to word.
 * @param {string | File} source
 * @param {string} rules The start of every prompt, which is read now so that no player waits for it.
 * @param {Report} report
 * @returns {Promise<void>}
 */
export async function load(source, rules, report) {
  await stop();
  /** @type {NonNullable<typeof current>} */
  const mine = (current = { source, abort: new AbortController() });
  const { signal } = mine.abort;
  let step = "download";
  try {
    const { Wllama } = await library();
    const wllama = new Wllama({ default: asset("wllama.wasm") }, { logger, suppressNativeLog: true });
    // Left alone, it would fetch these from another site.
    wllama.setCompat({ worker: asset("compat/wllama.js"), wasm: asset("compat/wllama.wasm") });
    /** @type {Blob[]} */
    let files;
    if (typeof source === "string") {
      report("downloading", 0);
      const model = await wllama.modelManager.getModelOrDownload(
        { url: source },
        { signal, progressCallback: ({ loaded, total }) => report("downloading", total && (100 * loaded) / total) },
      );
      files = await model.open();
    } else {
      files = [source];
    }
    step = "file";
    if (files[0].size >= FILE_BYTES || (await files[0].slice(0, 4).text()) !== "GGUF") {
      if (typeof source === "string") await remove(source);
      throw new Error();
    }
    step = "start";
    signal.throwIfAborted();
    report("starting", 0);
    mine.wllama = wllama;
    const layers = (await hasGpu()) ? {} : { n_gpu_layers: 0 };
    await wllama.loadModel(files, { n_ctx: CONTEXT_TOKENS, n_batch: BATCH_TOKENS, n_parallel: 1, ...layers });
    report("warming", 0);
    await wllama.createChatCompletion({
      messages: [{ role: "system", content: rules }, { role: "user", content: "" }],
      max_tokens: 1,
      stream: true,
      return_progress: true,
      abortSignal: signal,
      onData: ({ prompt_progress: read }) => read && report("warming", (100 * read.processed) / read.total),
    });
  } catch (error) {
    if (current === mine) await stop();
    throw Object.assign(new Error(/** @type {Error} */ (error).message), { name: step });
  }
}

/**
 * Answers as a server would, so that the page reads every model's reply the same way.
 * @param {string} body A streamed chat completion's.
 * @param {AbortSignal} abortSignal
 * @returns {Promise<Response>}
 */
export async function ask(body, abortSignal) {
  const events = new ReadableStream({
    async start(stream) {
      /** @param {unknown} chunk */
      const onData = (chunk) => stream.enqueue(`data: ${JSON.stringify(chunk)}\n\n`);
      try {
        await current?.wllama?.createChatCompletion({ ...JSON.parse(body), stream: true, abortSignal, onData });
      } catch (error) {
        onData({ error: { code: 400, message: /** @type {Error} */ (error).message } });
      }
      stream.close();
    },
  });
  return new Response(events.pipeThrough(new TextEncoderStream()), { headers: { "Content-Type": "text/event-stream" } });
}
