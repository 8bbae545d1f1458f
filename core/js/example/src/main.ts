// Puts the cast, the rules, the picture and the panel together.

import Phaser from "phaser";
import { createCast } from "unscripted-mind";

import { ACTIONS, CHARACTERS, WORLD, situation } from "./characters";
import { Market } from "./market";
import { Panel, element } from "./panel";
import { StreetScene } from "./scene";
import { HEIGHT, Street, WIDTH, belongings } from "./street";

const SPENDING = "market-gate-spending";

const street = new Street();
const cast = await createCast({
  world: WORLD,
  actions: ACTIONS,
  clock: { startHour: 19 },
  situation: (who) => situation(street, who),
  cap: { usdPerDay: 0.25 },
  spending: localStorage.getItem(SPENDING),
});
for (const character of CHARACTERS) cast.add(character);
const beginning = cast.save();

const market = new Market(street, cast);
const scene = new StreetScene(market);
const panel = new Panel(market);
const isHeard = (who: string) => street.near(street.player).includes(who);

cast.on("spending", (spending) => localStorage.setItem(SPENDING, spending));
cast.on("trouble", ({ message }) => panel.write("trouble", message));
cast.on("speaking", ({ who, words }) => scene.speak(street.person(who), words));
cast.on("said", (line) => {
  scene.speak(street.person(line.who), isHeard(line.who) ? line.words : "…");
  if (isHeard(line.who)) panel.write("line", line.words, line);
});
market.onDeed = (sentence, decision) => panel.write("deed", sentence, { decision });
scene.onFrame = () => panel.draw();
scene.isPaused = () => document.querySelector("dialog[open]") !== null;
scene.onThrough = () => {
  element("tally").textContent = `You walk into Harrow with ${belongings(street.player)}.`;
  // Or Chromium gives the talk box its focus back afterwards, but with no caret.
  element("line").blur();
  element<HTMLDialogElement>("ending").showModal();
};

element("again").onsubmit = (event) => {
  event.preventDefault();
  element<HTMLDialogElement>("ending").close();
  element("log").replaceChildren();
  Object.assign(street, new Street());
  cast.load(beginning);
  scene.scene.restart();
};

element("talk").onsubmit = (event) => {
  event.preventDefault();
  const line = element<HTMLInputElement>("line");
  if (!line.value.trim()) return;
  market.say(line.value);
  scene.speak(street.player, line.value);
  panel.write("line", line.value, { who: "You" });
  line.value = "";
};

const choice = element<HTMLDialogElement>("model");
element("choose").onclick = () => choice.showModal();
element("model-form").onsubmit = (event) => {
  event.preventDefault();
  const [url, name, key] = ["url", "name", "key"].map((id) => element<HTMLInputElement>(id).value);
  try {
    cast.setModel({ url, name, key });
    element("problem").textContent = "";
    choice.close();
  } catch (error) {
    element("problem").textContent = (error as Error).message;
  }
};
// A key is for the server that it was typed for.
element("url").oninput = () => (element<HTMLInputElement>("key").value = "");
choice.showModal();

new Phaser.Game({
  type: Phaser.CANVAS,
  parent: "stage",
  transparent: true,
  banner: false,
  audio: { noAudio: true },
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade" },
  scene,
});
