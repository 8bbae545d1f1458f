// A game's callbacks. Whatever one throws is reported, and stops nothing else.

/** @import { Events } from "../index.js" */

const TYPES = ["speaking", "said", "intent", "step", "trouble", "spending"];

export class Listeners {
  /** @type {Map<string, Set<(event: any) => unknown>>} */
  #byType = new Map(TYPES.map((type) => [type, new Set()]));

  /**
   * @param {string} type
   * @param {(event: any) => unknown} listener
   */
  add(type, listener) {
    const listeners = this.#byType.get(type);
    if (!listeners) throw new Error(`type: must be one of ${TYPES.join(", ")}`);
    if (typeof listener !== "function") throw new Error("listener: must be a function");
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  clear() {
    for (const listeners of this.#byType.values()) listeners.clear();
  }

  /**
   * @param {keyof Events} type
   * @param {Events[keyof Events]} event
   */
  tell(type, event) {
    const listeners = this.#byType.get(type) ?? new Set();
    // Or characters would stand silent, and their developer not know why.
    if (type === "trouble" && listeners.size === 0) console.warn("unscripted-mind:", event);
    for (const listener of [...listeners]) {
      /** @param {unknown} error */
      const complain = (error) => (type === "trouble" ? console.error(error) : this.complain(`a listener for "${type}"`, error));
      try {
        if (listeners.has(listener)) Promise.resolve(listener(event)).catch(complain);
      } catch (error) {
        complain(error);
      }
    }
  }

  /**
   * @param {string} callback
   * @param {unknown} cause what it threw
   */
  complain(callback, cause) {
    const message = cause instanceof Error ? `${callback} failed: ${cause.message}` : `${callback} failed`;
    this.tell("trouble", { kind: "callback", message, cause });
  }
}
