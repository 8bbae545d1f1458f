// The rules. They carry out what the player and the characters choose, and tell each character what it could notice.

import type { Cast, Intent } from "unscripted-mind";

import type { MarketActions } from "./characters";
import { type Person, SPOTS, type Street, inWords } from "./street";

export class Market {
  /** Tells the player. What a character did comes with its decision, for "Why?". */
  onDeed: (sentence: string, decision?: number) => void = () => {};
  /** Who could hear the player in the last frame. */
  private wereNear: string[] = [];

  constructor(
    readonly street: Street,
    readonly cast: Cast<MarketActions>,
  ) {
    cast.on("intent", (intent) => this.carryOut(intent));
    cast.on("said", (line) => cast.hear(street.near(street.person(line.who)), line));
  }

  update(playedMs: number): void {
    const { street, cast } = this;
    const { player, heldOut } = street;
    const near = street.near(player);
    const came = near.filter((name) => !this.wereNear.includes(name));
    const left = this.wereNear.filter((name) => !near.includes(name));
    if (came.length > 0) cast.perceive(came, { what: `${player.name} came near.`, about: player.name });
    if (left.length > 0) cast.perceive(left, { what: `${player.name} is no longer near.`, about: player.name, urgency: "never" });
    if (heldOut && left.includes(heldOut.to.name)) street.heldOut = undefined;
    this.wereNear = near;
    cast.update(playedMs);
  }

  /** The player speaks to whoever is nearest. */
  say(words: string): void {
    const { player } = this.street;
    const near = this.street.near(player);
    this.cast.hear(near, { who: player.name, to: near[0], words });
  }

  buy(): void {
    const { offer, player, pedlar } = this.street;
    if (!offer || offer.price > player.coins) return;
    this.street.hand(offer.price, player, pedlar);
    this.street.hand(offer.item, pedlar, player);
    this.street.offer = undefined;
    this.street.heldOut = undefined;
    const bought = `bought ${inWords(offer.item)} from ${pedlar.name} for ${inWords(offer.price)}.`;
    this.tell(pedlar, `${player.name} ${bought}`);
    this.onDeed(`You ${bought}`);
  }

  holdOut(gift: string | number, to: Person): void {
    this.street.heldOut = { to, gift };
    const pass = gift === "trader's pass" ? " It is made out to one Anton Varga." : "";
    this.tell(to, `${this.street.player.name} held out ${inWords(gift)} to ${to.name}.${pass}`);
    this.onDeed(`You hold out ${inWords(gift)} to ${to.name}.`);
  }

  /** The one whom it concerns decides at once, and anyone else who is near only notices. */
  private tell(concerned: Person, what: string): void {
    const { player } = this.street;
    for (const name of this.street.near(player)) {
      this.cast.perceive(name, { what, about: player.name, urgency: name === concerned.name ? "now" : "never", lasting: true });
    }
  }

  private carryOut(intent: Intent<MarketActions>): void {
    const { street, cast } = this;
    const me = street.person(intent.who);
    const done = (deed: string) => {
      cast.perceive(street.near(me), { what: `${me.name} ${deed}.`, about: me.name, urgency: "never" });
      this.onDeed(`${me.name} ${deed}.`, intent.decision);
    };
    switch (intent.action) {
      case "offer":
        // The street has moved on while the model thought.
        if (!me.things.includes(intent.args.item)) return cast.outcome(me.name, { what: "You no longer have it.", failed: true });
        street.offer = intent.args;
        return done(`offered ${inWords(intent.args.item)} for ${inWords(intent.args.price)}`);
      case "withdraw_offer":
        street.offer = undefined;
        return done("took the offer back");
      case "take": {
        const { heldOut } = street;
        if (heldOut?.to !== me) return cast.outcome(me.name, { what: "Nothing is held out to you any more.", failed: true });
        street.hand(heldOut.gift, street.player, me);
        street.heldOut = undefined;
        cast.outcome(me.name, { what: `You took ${inWords(heldOut.gift)} from ${street.player.name}.` });
        return done(`took ${inWords(heldOut.gift)}`);
      }
      case "open_gate":
      case "close_gate":
        street.isGateOpen = intent.action === "open_gate";
        return done(street.isGateOpen ? "opened the gate" : "shut the gate");
      case "walk_to":
        me.goal = SPOTS[intent.args.spot];
        return done(`set off for the ${intent.args.spot}`);
    }
  }
}
