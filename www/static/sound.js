// All that the page makes heard: lines, by the browser's own voices, and sounds made on the spot.

/** With more lines than this waiting, the voices would fall behind the talk. */
const WAITING_LIMIT = 3;

/**
 * By kind of deed: a wave, or noise through a filter; its pitch at first and at last; seconds; gain;
 * and how many times over, if more than once.
 * @type {Map<string, [OscillatorType | "noise", number, number, number, number, number?]>}
 */
const SOUNDS = new Map([
  ["step", ["noise", 420, 180, 0.07, 0.22]],
  ["blow", ["triangle", 170, 45, 0.16, 0.7]],
  ["down", ["noise", 240, 70, 0.4, 1]],
  ["yield", ["sine", 392, 294, 0.4, 0.16]],
  ["help-up", ["sine", 294, 440, 0.35, 0.18]],
  ["death", ["triangle", 220, 40, 0.9, 0.45]],
  ["revival", ["sine", 260, 520, 0.7, 0.2]],
  ["rustle", ["noise", 900, 1800, 0.12, 0.3]],
  ["coins", ["triangle", 3100, 2900, 0.07, 0.12, 3]],
  ["offer", ["sine", 520, 660, 0.16, 0.12, 2]],
  ["knock", ["triangle", 190, 90, 0.15, 0.6, 3]],
  ["force", ["noise", 260, 90, 0.35, 1, 3]],
  ["break", ["noise", 1900, 150, 0.45, 1]],
  ["lock", ["square", 900, 500, 0.05, 0.07, 2]],
  ["unlock", ["square", 500, 900, 0.05, 0.07, 2]],
  ["bolt", ["sawtooth", 900, 90, 0.25, 0.16]],
  ["ward", ["sine", 330, 660, 0.45, 0.25]],
  ["kindle", ["noise", 300, 2200, 0.6, 0.7]],
  ["burn", ["noise", 2400, 1200, 0.15, 0.25]],
  ["mend", ["sine", 520, 1040, 0.6, 0.2]],
  ["wall", ["noise", 160, 60, 0.7, 1]],
  ["gust", ["noise", 1600, 300, 0.6, 0.6]],
]);

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
let waiting = 0;

/** @returns {void} */
export function hush() {
  window.speechSynthesis?.cancel();
  waiting = 0;
}

/**
 * The player's own language, unless the line's script says otherwise.
 * @param {string} line
 * @returns {string}
 */
function languageOf(line) {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(line)) return "ja";
  if (/\p{sc=Cyrillic}/u.test(line)) return "uk";
  return document.documentElement.lang === "es" ? "es" : "en";
}

/**
 * @param {string} line
 * @param {number} pitch
 * @param {number} rate
 * @param {number} volume
 * @param {boolean} urgent It is to the player, and waits for no other.
 * @returns {void}
 */
export function speak(line, pitch, rate, volume, urgent) {
  // A voice that is not on this device would send the line to a server.
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(languageOf(line)));
  const voice = voices?.find((each) => each.default) ?? voices?.[0];
  if (!voice) return;
  if (urgent) hush();
  if (waiting >= WAITING_LIMIT) return;
  const onend = () => (waiting = Math.max(0, waiting - 1));
  waiting += 1;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, pitch, rate, volume, onend, onerror: onend }));
}

/**
 * @param {string} kind Such as `blow`; `bolt_warded` sounds as `bolt` does.
 * @param {number} volume
 * @returns {void}
 */
export function sound(kind, volume) {
  const recipe = SOUNDS.get(kind.split("_")[0]);
  if (!recipe) return;
  context ??= new AudioContext();
  // Sounds started in a suspended context would all come at once when it resumes.
  if (context.state !== "running") return void context.resume();
  const [wave, from, to, seconds, gain, times = 1] = recipe;
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
  }
  for (let beat = 0; beat < times; beat += 1) {
    const source = wave === "noise" ? new AudioBufferSourceNode(context, { buffer: noise }) : new OscillatorNode(context, { type: wave });
    const tone = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context, { type: "bandpass" }));
    const level = new GainNode(context);
    const now = context.currentTime + beat * seconds;
    /** @type {OscillatorNode | BiquadFilterNode} */ (tone).frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, now + seconds);
    level.gain.setValueAtTime(0, now).linearRampToValueAtTime(gain * volume, now + seconds / 12).exponentialRampToValueAtTime(0.001, now + seconds);
    tone.connect(level).connect(context.destination);
    source.start(now);
    source.stop(now + seconds);
  }
}

/**
 * On iOS a page stays silent until it has spoken once inside a player's gesture.
 * @returns {void}
 */
function prime() {
  window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

for (const gesture of ["click", "touchend", "keydown"]) document.addEventListener(gesture, prime, { once: true, capture: true });
document.addEventListener("visibilitychange", hush);
// Some browsers list their voices only once they have been asked.
window.speechSynthesis?.getVoices();
