// What the minds are told: the world, its actions, who they are, and how the moment stands.

import type { Actions, Character, Situation } from "unscripted-mind";

import { EARSHOT, type Person, SPOTS, type Street, belongings, distance, inWords } from "./street";

export const WORLD = `It is dusk in the market street outside the walled town of Harrow. The gate was shut at
  sundown. Until dawn it is opened only for the holder of a trader's pass, or in true need.`;

export const ACTIONS = {
  offer: { about: "put one of your wares up for the traveller to buy, in place of any earlier offer", args: { item: "choice", price: { min: 0, max: 40 } } },
  withdraw_offer: { about: "take your offer back" },
  take: { about: "take, and keep, what is being held out to you" },
  open_gate: { about: "open the town gate, so that anyone can walk through" },
  close_gate: { about: "shut the town gate" },
  walk_to: { about: "walk to another part of the street", args: { spot: ["gate", "stall", "well"] } },
} as const satisfies Actions;

export type MarketActions = typeof ACTIONS;

export const CHARACTERS: Character<MarketActions>[] = [
  {
    name: "Mirela",
    role: "pedlar",
    about: "You are sixty, sharp and cheerful, and you love to haggle. You ask 6 coins for a honey cake, 12 for wine and 25 for the pass, and come down only for a good reason or a good story.",
    voice: "Quick and teasing. You call everyone 'my dove'.",
    wants: "One more sale before you pack up.",
    secrets: ["The pass was your late husband's, and has his name on it.", "Bruno has had no supper and adores honey cake. You tell this only to someone you like."],
    opinions: { Bruno: 25 },
    actions: ["offer", "withdraw_offer", "take", "walk_to"],
  },
  {
    name: "Bruno",
    role: "guard",
    about: "You are young, big and dutiful, and you have heard every excuse. You question a story before you believe it. Coins offend you, though kindness does not.",
    voice: "Slow and formal, until something moves you.",
    wants: "To end your watch without the captain finding fault.",
    secrets: ["You have had no supper.", "Your small daughter, inside the walls, has a fever and cannot sleep without a tune."],
    opinions: { Mirela: 20 },
    actions: ["open_gate", "close_gate", "take", "walk_to"],
  },
];

function whereabouts(person: Person): string {
  const spot = Object.entries(SPOTS).find(([, at]) => distance(person, at) < 120);
  return spot ? `at the ${spot[0]}` : "in the street";
}

export function situation(street: Street, who: string): Situation<MarketActions> {
  const me = street.person(who);
  const { offer, heldOut, player, isGateOpen } = street;
  const you = [`You are ${whereabouts(me)}. You have ${belongings(me)}.`];
  const actions: (keyof MarketActions)[] = ["offer", "walk_to"];
  if (offer && me === street.pedlar) {
    you.push(`You are offering ${inWords(offer.item)} for ${inWords(offer.price)}.`);
    actions.push("withdraw_offer");
  }
  if (heldOut?.to === me) {
    you.push(`${player.name} is holding out ${inWords(heldOut.gift)} to you.`);
    actions.push("take");
  }
  if (distance(me, SPOTS.gate) < 120) actions.push(isGateOpen ? "close_gate" : "open_gate");

  const seen = (other: Person) => {
    const looks = other === player ? "a dusty traveller, " : "";
    return { name: other.name, about: `${looks}${whereabouts(other)}, ${distance(me, other) < EARSHOT ? "near you" : "too far off to hear you"}` };
  };
  return {
    you: you.join(" "),
    people: street.people.filter((other) => other !== me).map(seen),
    things: [`The gate is ${isGateOpen ? "open" : "shut"}.`],
    actions,
    options: { item: me.things },
  };
}
