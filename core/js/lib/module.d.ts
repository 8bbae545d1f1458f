// What the build puts behind these two names: `src/lib.rs` as wasm-pack wraps it, and its module.

declare module "unscripted-wasm-glue" {
  type Events = import("../index.js").Events;
  export interface Sent {
    call: number;
    url: string;
    headers: [string, string][];
    body: string;
  }
  type Told =
    | { type: "due"; value: string }
    | { type: "send"; value: Sent }
    | { type: "abort"; value: number }
    | { [Type in keyof Events]: { type: Type; value: Events[Type] } }[keyof Events];

  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export class Minds {
    constructor(game: unknown);
    set_model(model: unknown): void;
    set_cap(cap: unknown): void;
    count_spending(spending: unknown): void;
    add(character: unknown): void;
    remove(who: unknown): void;
    set_importance(who: unknown, importance: unknown): void;
    hear(who: unknown, line: unknown): void;
    perceive(who: unknown, percept: unknown): void;
    outcome(who: unknown, outcome: unknown): void;
    shift_opinion(who: unknown, of: unknown, change: unknown): void;
    ask(who: string, situation: unknown): void;
    update(playedMs: unknown, nowMs: number): void;
    poll(): Told | undefined;
    report_head(call: number, status: number, contentType: string, retryAfter: string | null): void;
    report_bytes(call: number, bytes: Uint8Array): void;
    report_end(call: number, mayHaveLeft: boolean): void;
    is_thinking(who: unknown): boolean;
    status(): import("../index.js").Status;
    why(decision: unknown): import("../index.js").Why | undefined;
    dossier(who: unknown): import("../index.js").Dossier;
    save(): string;
    load(saved: unknown): void;
    free(): void;
  }
}

declare module "unscripted-wasm-gzipped" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
