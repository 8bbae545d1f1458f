// Where everything is, and who has what. None of this knows of minds.

export interface Point {
  x: number;
  y: number;
}

export interface Person extends Point {
  name: string;
  coins: number;
  things: string[];
  /** Where they are walking to. */
  goal?: Point;
}

export const WIDTH = 800;
export const HEIGHT = 640;
/** The foot of the town wall. */
export const WALL_Y = 190;
export const GATE = { x: 480, halfWidth: 48 };
export const STALL = { x: 170, y: 350 };
export const WELL = { x: 650, y: 470 };
export const SPOTS = {
  gate: { x: GATE.x + 75, y: WALL_Y + 50 },
  stall: { x: STALL.x + 105, y: STALL.y + 20 },
  well: { x: WELL.x - 75, y: WELL.y + 10 },
};
/** How far a voice carries, in pixels. The gate and the stall are just out of each other's hearing. */
export const EARSHOT = 210;

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export class Street {
  player: Person = { name: "Robin", x: 400, y: 590, coins: 10, things: ["tin whistle"] };
  pedlar: Person = { name: "Mirela", ...SPOTS.stall, coins: 3, things: ["honey cake", "bottle of wine", "trader's pass"] };
  guard: Person = { name: "Bruno", ...SPOTS.gate, coins: 0, things: [] };
  characters = [this.pedlar, this.guard];
  people = [this.player, ...this.characters];
  isGateOpen = false;
  /** What the pedlar has put up for sale. */
  offer?: { item: string; price: number };
  /** What the player is holding out, and to whom. */
  heldOut?: { to: Person; gift: string | number };

  person(name: string): Person {
    const person = this.people.find((one) => one.name === name);
    if (!person) throw new Error(`nobody is named ${name}`);
    return person;
  }

  /** The names of the characters who can hear someone, the nearest first. */
  near(one: Person): string[] {
    const near = this.characters.filter((other) => other !== one && distance(one, other) < EARSHOT);
    return near.sort((a, b) => distance(one, a) - distance(one, b)).map(({ name }) => name);
  }

  /** A number is so many coins. */
  hand(gift: string | number, from: Person, to: Person): void {
    if (typeof gift === "number") {
      from.coins -= gift;
      to.coins += gift;
    } else {
      from.things = from.things.filter((thing) => thing !== gift);
      to.things.push(gift);
    }
  }
}

export function inWords(gift: string | number): string {
  if (typeof gift === "string") return `a ${gift}`;
  return gift === 1 ? "1 coin" : `${gift} coins`;
}

export function belongings(person: Person): string {
  return new Intl.ListFormat("en").format([person.coins, ...person.things].map(inWords));
}
