/**
 * Makes a cast: a game's characters, and all that it takes to ask their model.
 * It rejects with an `Error` that names the field, if an option is wrong.
 */
export function createCast<const A extends Actions = Record<never, Action>, const Place extends string = string>(options: Options<A, Place>): Promise<Cast<A, Place>>;

/** What a game declares once. */
export interface Options<A extends Actions = Actions, Place extends string = string> {
  /**
   * Describes a character's moment, each time that it is about to be asked. It must answer at once.
   * If it throws, the character is not asked, and has another turn in 5 seconds.
   */
  situation: (who: string) => Situation<NoInfer<A>>;
  /** Until there is one, here or from `setModel`, characters do nothing. */
  model?: Model | undefined;
  /** What everyone knows of the world, in up to 4,000 characters. */
  world?: string;
  /** Up to 64, by names such as `open_gate`. Speaking needs none. */
  actions?: A;
  /** Up to 64. With any, each character plans its day among them, and you get `step` events. */
  places?: readonly Place[];
  /** The time of day that characters are told. By default it starts at 8 and runs as real time does. */
  clock?: {
    /** From 0 to 23. */
    startHour?: number;
    /** How long a minute lasts in play, from 0.1 to 3,600 and to the nearest tenth. */
    secondsPerMinute?: number;
  };
  /** The language to speak, by its English name. Characters answer in any that they hear. */
  language?: string;
  cap?: Cap;
  /** The text of an earlier run's last `spending` event, so that starting again does not renew the cap. */
  spending?: string | null | undefined;
  /** Sends each request in place of the global `fetch`. */
  fetch?: Fetch;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A model on an OpenAI-compatible server. */
export interface Model {
  /** Such as `http://localhost:11434` or `https://openrouter.ai/api/v1`. No request goes anywhere else. */
  url: string;
  /** The model, as the server names it. */
  name: string;
  /** Never ship your own in a page or an app. */
  key?: string | undefined;
  /** Up to two more models, for OpenRouter to fall back on. */
  fallbacks?: readonly string[];
  /** US dollars for a million tokens, for a server that lists no prices. A local one is taken to be free. */
  price?: { input: number; output: number };
  /** A slow server gets one short question at a time, and three minutes for it. By default a local one is slow. */
  slow?: boolean;
}

export interface Cap {
  /**
   * US dollars in one day of UTC. The default is 0.25. It is never passed by more than one call of
   * unknown price, and where nobody names a price a dollar buys 200 calls.
   */
  usdPerDay?: number;
  /** From 1 to 6,000. The default is 30. A third are kept for what is urgent. */
  callsPerMinute?: number;
}

export type Actions = Readonly<Record<string, Action>>;

/** Something that a character can choose to do, and that your game carries out. */
export interface Action {
  /** What it does, for the model, in up to 300 characters. */
  about: string;
  /** Up to 8, by name. An intent has them all. One name cannot be words in one action and a number in another. */
  args?: Readonly<Record<string, Arg>>;
}

/**
 * What an argument can be. A reply that gives anything else makes no intent.
 * - `"person"` is the name of someone in sight, or whom the question is about.
 * - `"place"` is one of the game's `places`.
 * - `"choice"` is one of the words that the situation's `options` list under the argument's name.
 * - A list is one of its words, and `{ min, max }` a whole number between the two.
 */
export type Arg = "text" | "number" | "integer" | "boolean" | "person" | "place" | "choice" | readonly string[] | { min: number; max: number };

type ValueOf<Kind, Place> = Kind extends readonly (infer Word)[] ? Word
  : Kind extends "place" ? Place
  : Kind extends "boolean" ? boolean
  : Kind extends "number" | "integer" | object ? number
  : string;

type ArgsOf<Declared extends Action, Place> = "args" extends keyof Declared
  ? { -readonly [Name in keyof NonNullable<Declared["args"]>]: ValueOf<NonNullable<Declared["args"]>[Name], Place> }
  : Record<never, never>;

/** An action that a model chose. It was possible when the character was asked. `action` tells which `args` it has. */
export type Intent<A extends Actions = Actions, Place extends string = string> = {
  [Name in keyof A & string]: { who: string; action: Name; args: ArgsOf<A[Name], Place>; decision: number };
}[keyof A & string];

/** Someone whom the model plays. Write to them as "you". */
export interface Character<A extends Actions = Actions> {
  /** Nobody else's, in up to 40 characters. */
  name: string;
  /** What they are, in a word or two: "innkeeper". */
  role: string;
  /** Who they are, in up to 2,000 characters. */
  about: string;
  /** Their way of speaking. */
  voice?: string;
  /** What they are after. */
  wants?: string;
  /** Up to 16 things that only they know. */
  secrets?: readonly string[];
  /** What they think of others at first, by name, from -100 to 100. */
  opinions?: Readonly<Record<string, number>>;
  /** Which of the game's actions they have. The default is all. */
  actions?: readonly (keyof A & string)[];
  /** Their share of scarce calls: see `setImportance`. */
  importance?: number;
  /** They are asked after this long even if nothing has happened. The default is never. */
  idleSeconds?: number;
}

/** What a character can tell of the moment. It must hold nothing that the character could not know. */
export interface Situation<A extends Actions = Actions> {
  /** Where it is, what it has and how it stands, in up to 2,000 characters: "You are behind the bar." */
  you?: string;
  /** Up to 64 people in sight, the nearest first, each with what is seen of them: "by the door, soaked". */
  people?: readonly { name: string; about?: string }[];
  /** Up to 64 things in sight, each in a sentence of up to 200 characters. */
  things?: readonly string[];
  /** Which of its actions are possible now. The default is all. */
  actions?: readonly (keyof A & string)[];
  /**
   * What each `"choice"` can be now, by the argument's name, or by `"drop.item"` for one action alone.
   * With no options, its action is not possible.
   */
  options?: Readonly<Record<string, readonly string[]>>;
}

export type Voice = "whisper" | "normal" | "shout";

/** Words that someone speaks. */
export interface Line {
  /** The speaker. Anyone who is not a character is taken for a player, and can have any name of up to 200 characters. */
  who: string;
  /** Whom it is for, if anyone in particular. */
  to?: string | undefined;
  /** Who can hear it is your game's to say. */
  voice?: Voice;
  /** Up to 400 characters. */
  words: string;
}

/** A character's line. */
export interface Spoken extends Line {
  voice: Voice;
  /** What to ask `why`. */
  decision: number;
}

/** Something that a character sees or feels. */
export interface Percept {
  /** A sentence to the character, of up to 400 characters. It is believed, so a player's words belong in `hear`. */
  what: string;
  /** Whom it is about, by whose presence it is recalled. */
  about?: string | undefined;
  /**
   * How soon it calls for a decision. `"never"` is told with the next question. `"soon"`, the default,
   * waits until things have settled for 3 seconds. `"now"` goes at once, and before anything less.
   */
  urgency?: "never" | "soon" | "now";
  /** Whether it goes in long memory, and not only among the last 60 things that happened. */
  lasting?: boolean;
}

/** How an intent turned out. */
export interface Outcome {
  /** A sentence to the character: "The cask is empty." */
  what: string;
  /** If it failed, the character soon decides again, at most twice in a row. */
  failed?: boolean;
}

/** Somewhere that a character planned to set off for now. */
export interface Step<Place extends string = string> {
  who: string;
  place: Place;
  /** What to do there, in the character's own words. It may be empty. */
  doing: string;
  /** Whom it expects to meet there. Tell it whether they came. */
  meet?: string;
  /** The decision that planned it. */
  decision: number;
}

export interface Trouble {
  /**
   * - `call`: a call failed. The cast rests if need be, and asks again.
   * - `stopped`: calling again could only fail again, so nobody is asked until `setModel`.
   * - `capped`: the next call does not fit under the cap, so nobody is asked until it does.
   * - `unusable`: a reply held no decision. The same things are asked about three times at most.
   * - `refused`: a model chose what was not on offer. There is no intent, and the character is told why.
   * - `callback`: a function of yours threw, or gave a wrong situation.
   */
  kind: "call" | "stopped" | "capped" | "unusable" | "refused" | "callback";
  /** A sentence in English, which never holds the key. */
  message: string;
  /** The character whose reply was `unusable` or `refused`. */
  who?: string;
  /** That reply's decision. The line of a `refused` one may still follow, as `said`. */
  decision?: number;
  /** What a callback, or `fetch`, threw. */
  cause?: unknown;
}

/** What each kind of listener is given. */
export interface Events<A extends Actions = Actions, Place extends string = string> {
  /** All the words so far of an urgent answer that is being written. `said` follows. */
  speaking: Spoken;
  /** A character has spoken. Give the line to whoever hears it. If a reply broke off, it ends in "…" and has no intent. */
  said: Spoken;
  /** A character has chosen an action. Carry it out, or tell the character why not. */
  intent: Intent<A, Place>;
  /** The hour has come for a step of the day that a character planned. */
  step: Step<Place>;
  /** With no listener, this goes to the console. */
  trouble: Trouble;
  /** Today's spending has changed. Store this text, for the option `spending`. It holds no key. */
  spending: string;
}

/** A time in the game. Days are counted from 1. */
export interface Time {
  day: number;
  hour: number;
  minute: number;
}

export interface Status {
  /** Characters are asked only when it is `ready`. While `starting`, the server is asked for its prices. */
  state: "no_model" | "starting" | "ready" | "resting" | "stopped" | "capped";
  /** What counts against today's cap, with the most that calls under way can cost. */
  usdToday: number;
  callsToday: number;
  time: Time;
}

/** What led to a decision. It can give away the character's secrets. */
export interface Why {
  who: string;
  /** When it was asked. */
  time: Time;
  /** What called for the decision. */
  perceived: string[];
  /** What it had only noticed. */
  noticed: string[];
  /** What came back from long memory. */
  recalled: string[];
  /** All that the model read. */
  prompt: string;
  /** All that it wrote. This and the rest are empty until the reply is whole. */
  reply: string;
  /** The character's private reason. */
  thought: string;
  /** How long the call took. */
  seconds: number;
  /** What it counted against the cap. */
  usd: number;
}

/** What a character holds. Each list is in order of time, and in the words of its prompts. */
export interface Dossier {
  /** By name, from -100 to 100. Anyone who is not here is at 0. */
  opinions: Partial<Record<string, number>>;
  /** The last 60 things that happened. */
  recent: string[];
  /** Its long memory, of up to 64 things. */
  memories: string[];
  /** Up to 12 promises and debts that it has not settled. */
  promises: string[];
  /** Up to 8 steps that are still to come. */
  day: string[];
}

/**
 * A game's characters. It never chooses an act or a line: with no model, or at the cap, they do nothing.
 *
 * A wrong argument throws an `Error` that names the field, and changes nothing. Callbacks run only
 * inside `update`, and may call any method.
 */
export interface Cast<A extends Actions = Actions, Place extends string = string> {
  /** Adds a character. There can be 5,000. */
  add(character: Character<A>): void;
  /** Takes a character out, with its mind and whatever it was about to do. Others still remember it. */
  remove(who: string): void;
  /**
   * Tells one character, or several, a line that they hear. Its speaker may be among them.
   * A player is answered at once by whom the line is for, or by the only one who hears it.
   */
  hear(who: string | readonly string[], line: Line): void;
  /** Tells one character, or several, what happened. */
  perceive(who: string | readonly string[], percept: Percept): void;
  /** Tells a character how its last intent turned out. It remembers what it chose without this. */
  outcome(who: string, outcome: Outcome): void;
  /** Moves what a character thinks of someone, by a whole number. Its model moves it too. */
  shiftOpinion(who: string, of: string, change: number): void;
  /** Listens for one kind of event, and gives a function that stops listening. */
  on<Type extends keyof Events>(type: Type, listener: (event: Events<A, Place>[Type]) => unknown): () => void;
  /**
   * Lets time pass, asks whoever is due, and runs your callbacks. Call it each frame, or ten times a
   * second. To pause, stop calling it. Called from a callback, it does nothing.
   * @param playedMs The game's time since the last update. The default is the real time, up to a second.
   * Of the steps that a long jump passes, only the last comes, and any meeting.
   */
  update(playedMs?: number): void;
  /**
   * Sets a character's share of the calls, from 0 to 1,000. The default is 1, and at 0 it is never asked.
   * When calls are scarce, what is urgent goes first. Then the turn goes to whoever has the most
   * importance multiplied by the time since their last turn.
   */
  setImportance(who: string, importance: number): void;
  /** Asks this model from now on, and ends a stop. Questions that are out are asked again. */
  setModel(model: Model): void;
  /** Replaces the whole cap. What has been spent today stays counted. */
  setCap(cap: Cap): void;
  /** Whether a character has a question out, or a line that waits for its turn. */
  isThinking(who: string): boolean;
  status(): Status;
  /** What led to one of the last 200 decisions since the cast was made or loaded. */
  why(decision: number): Why | undefined;
  /** What a character feels, remembers, owes and plans. */
  dossier(who: string): Dossier;
  /** The clock and all that every character holds, as JSON with a format version. It has no key. */
  save(): string;
  /**
   * Goes back to what `save` gave, and to its clock and its pace. Each character gets the mind that was saved
   * under its name, whether it is added before or after, or else a new one.
   */
  load(saved: string): void;
  /** Drops the calls that are under way, and frees the memory. From then on `update` does nothing. */
  close(): void;
}

export {};
