// The title page offers the last world played, and takes a game.toml. The engine is fetched only once there is one.

import { onFile } from "../static/dropping.js";
import { list } from "../static/shelf.js";
import { element } from "./dom.js";
import { bytesOf, loadEngine } from "./engine.js";
import { handOn, listProblems, offerPlay } from "./playing.js";

/** @returns {Promise<void>} */
async function offerLastWorld() {
  /** @type {[string, string, string][]} */
  const rows = JSON.parse(await list());
  const [last] = rows.map(([id, name, about]) => ({ id, name, ...JSON.parse(about) })).sort((a, b) => b.saved_ms - a.saved_ms);
  if (!last) return;
  /** @type {HTMLAnchorElement} */
  const link = element("last-world");
  // A shared world asks for more than a click, so its game's page offers it.
  link.href = `${encodeURIComponent(last.game)}/${last.venue ? "" : `#saved=${encodeURIComponent(last.id)}&play`}`;
  element("last-world-name").textContent = last.name;
  link.hidden = false;
}

// A game's own page says what is wrong with the browser's storage.
offerLastWorld().catch(() => {});

onFile(async (file) => {
  const [engine, bytes] = await Promise.all([loadEngine(), bytesOf(file)]);
  const isACard = Boolean(engine.card(bytes));
  /** @type {import("./engine.js").Verdict} */
  const verdict = isACard ? { problems: [], warnings: [] } : engine.check(bytes);
  element("dropped-title").textContent = verdict.world?.title ?? file.name;
  element("a-card").hidden = !isACard;
  element("faulty").hidden = !verdict.problems.length;
  element("playable").hidden = !verdict.world;
  // A warning may give a secret away.
  listProblems({ ...verdict, warnings: [] });
  offerPlay(verdict.world, (game) => handOn(engine.decode(bytes), `${game}/`));
  element("mend").onclick = () => handOn(engine.decode(bytes), "workshop/");
  /** @type {HTMLDialogElement} */ (element("dropped")).showModal();
});
