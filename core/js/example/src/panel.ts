// The page beside the picture. A model's words only ever go in as text.

import type { Market } from "./market";
import { belongings, inWords } from "./street";

const LOG_LINES = 200;
const BRIBE_COINS = 5;

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

function make(tag: string, text: string, onclick?: () => void): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

export class Panel {
  /** What the buttons were last made from, so that they are not remade under a finger. */
  private deals = "";

  constructor(private market: Market) {}

  write(kind: "line" | "deed" | "trouble", text: string, { who, decision }: { who?: string; decision?: number } = {}): void {
    const entry = make("p", text);
    entry.className = kind;
    if (who) entry.prepend(make("b", `${who}: `));
    if (decision) entry.append(make("button", "Why?", () => this.explain(decision)));
    const log = element("log");
    log.append(entry);
    if (log.children.length > LOG_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  private explain(decision: number): void {
    const why = this.market.cast.why(decision);
    const parts = why ? { Perceived: why.perceived, Noticed: why.noticed, Recalled: why.recalled, Thought: [why.thought] } : {};
    const reasons = Object.entries(parts).flatMap(([heading, lines]) => {
      const reason = make("p", lines.join(" "));
      reason.prepend(make("b", `${heading}: `));
      return lines.length > 0 ? [reason] : [];
    });
    element("reasons").replaceChildren(...(why ? reasons : ["That was too long ago."]));
    element<HTMLDialogElement>("why").showModal();
  }

  draw(): void {
    const { street, cast } = this.market;
    const { state, callsToday, usdToday } = cast.status();
    const near = street.near(street.player);
    const standing = state === "ready" ? "" : ` · ${state.replace("_", " ")}`;
    element("status").textContent = `Calls today: ${callsToday} · USD ${usdToday.toFixed(4)}${standing}`;
    const deals = JSON.stringify([near, street.offer, belongings(street.player)]);
    if (deals === this.deals) return;
    this.deals = deals;
    element("purse").textContent = `You have ${belongings(street.player)}.`;
    element<HTMLInputElement>("line").placeholder = near.length > 0 ? `Say something to ${near[0]}` : "Nobody is near";
    element("deals").replaceChildren(...this.buttons(near));
    element("log").scrollTop = element("log").scrollHeight;
  }

  private buttons(near: string[]): HTMLElement[] {
    const { market } = this;
    const { offer, player, pedlar } = market.street;
    if (near.length === 0) return [];
    const coins = player.coins > 0 ? [Math.min(player.coins, BRIBE_COINS)] : [];
    const nearest = market.street.person(near[0]);
    const buttons = [...coins, ...player.things].map((gift) => make("button", `Hold out ${inWords(gift)}`, () => market.holdOut(gift, nearest)));
    if (offer && near.includes(pedlar.name)) {
      const buy = make("button", `Buy the ${offer.item} for ${offer.price}`, () => market.buy());
      buttons.unshift(Object.assign(buy, { className: "primary", disabled: offer.price > player.coins }));
    }
    return buttons;
  }
}
