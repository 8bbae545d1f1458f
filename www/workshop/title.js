// The title page takes a game.toml. The engine is fetched only once there is one.

import { onFile } from "../static/dropping.js";
import { bytesOf, element, handOn, listProblems, loadEngine, offerPlay } from "./engine.js";

onFile(async (file) => {
  const [engine, bytes] = await Promise.all([loadEngine(), bytesOf(file)]);
  const { problems, world } = engine.check(bytes);
  element("dropped-title").textContent = world?.title ?? file.name;
  element("faulty").hidden = Boolean(world);
  element("playable").hidden = !world;
  listProblems(problems);
  offerPlay(world, () => engine.decode(bytes), "");
  element("mend").onclick = () => handOn(engine.decode(bytes), "workshop/");
  /** @type {HTMLDialogElement} */ (element("dropped")).showModal();
});
