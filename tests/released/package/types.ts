// A program written against the npm package's first release. It is only compiled, and must always compile.

import { type Actions, type Cast, type Character, type Dossier, type Intent, type Situation, type Status, type Why, createCast } from "unscripted-mind";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
const same = <A, B>(proof: Same<A, B>) => proof;

const ACTIONS = {
  sell: { about: "sell", args: { ware: "choice", buyer: "person", price: { min: 1, max: 9 }, wrap: "boolean", coin: ["gold", "tin"] } },
  go: { about: "go", args: { where: "place", speed: "number", steps: "integer", humming: "text" } },
  wave: { about: "wave" },
} as const satisfies Actions;

const situation = (who: string): Situation<typeof ACTIONS> => ({ you: who, people: [{ name: "Tom", about: "" }], things: [], actions: ["go"], options: { ware: ["rope"] } });
const cast: Cast<typeof ACTIONS, "the quay"> = await createCast({
  situation,
  actions: ACTIONS,
  world: "",
  places: ["the quay"],
  clock: { startHour: 8, secondsPerMinute: 1 },
  language: "Spanish",
  model: { url: "", name: "", key: undefined, fallbacks: [], price: { input: 0, output: 0 }, slow: false },
  cap: { usdPerDay: 1, callsPerMinute: 1 },
  spending: localStorage.getItem("spending"),
  fetch,
});

const bess: Character<typeof ACTIONS> = { name: "", role: "", about: "", voice: "", wants: "", secrets: [], opinions: { Tom: 1 }, actions: ["sell"], importance: 1, idleSeconds: 1 };
cast.add(bess);
cast.on("intent", (intent) => {
  same<typeof intent, Intent<typeof ACTIONS, "the quay">>(true);
  same<typeof intent.action, "sell" | "go" | "wave">(true);
  if (intent.action === "sell") same<typeof intent.args, { ware: string; buyer: string; price: number; wrap: boolean; coin: "gold" | "tin" }>(true);
  if (intent.action === "go") same<typeof intent.args, { where: "the quay"; speed: number; steps: number; humming: string }>(true);
  // @ts-expect-error A wave has no price.
  if (intent.action === "wave") return intent.args.price;
  return cast.outcome(intent.who, { what: "", failed: true });
});
const stop: () => void = cast.on("said", (line) => cast.hear(["Bess"], line));
cast.on("speaking", ({ who, to, voice, words, decision }) => [who, to, voice, words, decision]);
cast.on("step", ({ who, place, doing, meet, decision }) => [who, place, doing, meet, decision]);
cast.on("trouble", ({ kind, message, cause, who, decision }) => [kind === "capped", message, cause, who, decision]);
cast.on("step", ({ place }) => same<typeof place, "the quay">(true));
export const inAnyPlace: Cast<typeof ACTIONS> = cast;
cast.on("spending", (text) => localStorage.setItem("spending", text));
cast.hear("Bess", { who: "Tom", to: "Bess", voice: "whisper", words: "" });
cast.perceive("Bess", { what: "", about: "Tom", urgency: "now", lasting: true });
cast.shiftOpinion("Bess", "Tom", 1);
cast.setImportance("Bess", 2);
cast.setModel({ url: "", name: "" });
cast.setCap({});
cast.update();
cast.update(16);
cast.load(cast.save());
cast.remove("Bess");
cast.close();
const { state, usdToday, callsToday, time }: Status = cast.status();
const { opinions, recent, memories, promises, day }: Dossier = cast.dossier("Bess");
const why: Why | undefined = cast.why(1);
export const read = [stop, cast.isThinking("Bess"), state, usdToday, callsToday, time.day, time.hour, time.minute, opinions, recent, memories, promises, day];
export const reasons = why && [why.who, why.time, why.perceived, why.noticed, why.recalled, why.prompt, why.reply, why.thought, why.seconds, why.usd];

// @ts-expect-error The game has no such action.
cast.add({ ...bess, actions: ["fly"] });
// @ts-expect-error Nor can a situation add one.
await createCast({ actions: { wave: { about: "" } }, situation: () => ({ actions: ["fly"] }) });
// @ts-expect-error A situation is needed at once.
await createCast({ situation: async () => ({}) });
// @ts-expect-error There is no such kind of argument.
await createCast({ actions: { wave: { about: "", args: { at: "string" } } }, situation: () => ({}) });
