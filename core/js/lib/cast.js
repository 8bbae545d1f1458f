// A cast as a game sees it. `index.d.ts` documents each method.

import { Listeners } from "./listeners.js";
import { plain } from "./plain.js";
import { transfer } from "./transfer.js";

/** @import { Minds, Sent } from "unscripted-wasm-glue" */
/** @import * as Api from "../index.js" */

/** A longer gap between two updates was a pause. */
const LONGEST_FRAME_MS = 1000;
const FIRST_UPDATE_MS = 3000;

/** @param {unknown} who a name, or a list of them */
function names(who) {
  return plain("who", typeof who === "string" ? [who] : who);
}

/** @implements {Api.Cast} */
export class Cast {
  /** @type {Minds | undefined} */
  #openMinds;
  #situation;
  #fetch;
  #listeners = new Listeners();
  /** @type {Map<number, AbortController>} */
  #transfers = new Map();
  #updatedAt = performance.now();
  #isUpdating = false;
  /** @type {unknown} what `fetch` last threw */
  #fetchError;
  #wasUpdated = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #firstCheck;

  /**
   * @param {Minds} minds
   * @param {(who: string) => unknown} situation
   * @param {Api.Fetch} send
   */
  constructor(minds, situation, send) {
    this.#openMinds = minds;
    this.#situation = situation;
    this.#fetch = send;
  }

  get #minds() {
    if (!this.#openMinds) throw new Error("the cast has been closed");
    return this.#openMinds;
  }

  /** @type {Api.Cast["on"]} */
  on(type, listener) {
    return this.#listeners.add(type, listener);
  }

  /** @type {Api.Cast["update"]} */
  update(playedMs) {
    if (this.#isUpdating || !this.#openMinds) return;
    const now = performance.now();
    this.#minds.update(plain("playedMs", playedMs ?? Math.min(now - this.#updatedAt, LONGEST_FRAME_MS)), Date.now());
    this.#updatedAt = now;
    this.#wasUpdated = true;
    this.#isUpdating = true;
    /** @type {Set<string>} */
    const undescribed = new Set();
    try {
      for (let told = this.#minds.poll(); told; told = this.#openMinds?.poll()) {
        if (told.type === "due") this.#ask(told.value, undescribed);
        else if (told.type === "send") this.#send(told.value);
        else if (told.type === "abort") this.#abort(told.value);
        else if (told.type === "trouble") this.#tellTrouble(told.value);
        else this.#listeners.tell(told.type, told.value);
      }
    } finally {
      this.#isUpdating = false;
    }
  }

  /**
   * @param {string} who
   * @param {Set<string>} undescribed whose situation has failed in this update
   */
  #ask(who, undescribed) {
    // A listener that answers the failure by loading a save would bring the same turn back for ever.
    if (undescribed.has(who)) return;
    const describe = this.#situation;
    try {
      const situation = plain("situation", describe(who));
      this.#openMinds?.ask(who, situation);
    } catch (error) {
      undescribed.add(who);
      this.#listeners.complain(`the situation of ${who}`, error);
    }
  }

  /** @param {Api.Trouble} trouble */
  #tellTrouble(trouble) {
    const cause = this.#fetchError;
    this.#fetchError = undefined;
    this.#listeners.tell("trouble", cause === undefined || trouble.who ? trouble : { ...trouble, cause });
  }

  /** @param {Sent} request */
  #send(request) {
    const controller = new AbortController();
    this.#transfers.set(request.call, controller);
    this.#fetchError = undefined;
    transfer(this.#minds, this.#fetch, request, controller.signal, (error) => (this.#fetchError = error));
  }

  /** @param {number} call */
  #abort(call) {
    this.#transfers.get(call)?.abort();
    this.#transfers.delete(call);
  }

  /** @type {Api.Cast["add"]} */
  add(character) {
    this.#minds.add(plain("character", character));
  }

  /** @type {Api.Cast["remove"]} */
  remove(who) {
    this.#minds.remove(plain("who", who));
  }

  /** @type {Api.Cast["hear"]} */
  hear(who, line) {
    this.#minds.hear(names(who), plain("line", line));
    this.#firstCheck ??= setTimeout(() => this.#explainSilence(), FIRST_UPDATE_MS);
  }

  /** The two slips after which a first line gets no answer, and no trouble either. */
  #explainSilence() {
    if (this.status().state === "no_model") console.warn("unscripted-mind: nobody can answer, since no model has been set");
    else if (!this.#wasUpdated) console.warn("unscripted-mind: nobody can answer until cast.update() is called");
  }

  /** @type {Api.Cast["perceive"]} */
  perceive(who, percept) {
    this.#minds.perceive(names(who), plain("percept", percept));
  }

  /** @type {Api.Cast["outcome"]} */
  outcome(who, outcome) {
    this.#minds.outcome(plain("who", who), plain("outcome", outcome));
  }

  /** @type {Api.Cast["shiftOpinion"]} */
  shiftOpinion(who, of, change) {
    this.#minds.shift_opinion(plain("who", who), plain("of", of), plain("change", change));
  }

  /** @type {Api.Cast["setImportance"]} */
  setImportance(who, importance) {
    this.#minds.set_importance(plain("who", who), plain("importance", importance));
  }

  /** @type {Api.Cast["setModel"]} */
  setModel(model) {
    this.#minds.set_model(plain("model", model));
  }

  /** @type {Api.Cast["setCap"]} */
  setCap(cap) {
    this.#minds.set_cap(plain("cap", cap));
  }

  /** @type {Api.Cast["isThinking"]} */
  isThinking(who) {
    return this.#minds.is_thinking(plain("who", who));
  }

  status() {
    return this.#minds.status();
  }

  /** @type {Api.Cast["why"]} */
  why(decision) {
    return this.#minds.why(plain("decision", decision));
  }

  /** @type {Api.Cast["dossier"]} */
  dossier(who) {
    return this.#minds.dossier(plain("who", who));
  }

  save() {
    return this.#minds.save();
  }

  /** @type {Api.Cast["load"]} */
  load(saved) {
    this.#minds.load(plain("saved", saved));
  }

  close() {
    for (const call of this.#transfers.keys()) this.#abort(call);
    clearTimeout(this.#firstCheck);
    this.#listeners.clear();
    this.#openMinds?.free();
    this.#openMinds = undefined;
  }
}
