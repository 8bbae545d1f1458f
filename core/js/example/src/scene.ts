// Phaser's part: it moves the bodies, draws them, and drives the rules once a frame.

import Phaser from "phaser";

import { paint } from "./art";
import type { Market } from "./market";
import { GATE, HEIGHT, type Person, STALL, WALL_Y, WELL, WIDTH, distance } from "./street";

const PIXELS_A_SECOND = 190;
const BUBBLE_MS = 2500;
const LETTER_MS = 60;
/** Over everything that is sorted by how far down the street it stands. */
const ABOVE = 2 * HEIGHT;
const FONT = { fontFamily: "system-ui, sans-serif", fontSize: 18, resolution: 2 };

interface Figure {
  body: Phaser.Types.Physics.Arcade.ImageWithDynamicBody;
  tag: Phaser.GameObjects.Text;
  bubble: Phaser.GameObjects.Text;
  quietAt: number;
}

export class StreetScene extends Phaser.Scene {
  onFrame: () => void = () => {};
  onThrough: () => void = () => {};
  /** While it is, the cast is not updated, and so nobody is asked. */
  isPaused: () => boolean = () => false;
  private figures = new Map<Person, Figure>();
  private doors!: Phaser.Types.Physics.Arcade.ImageWithStaticBody;
  private keys?: Phaser.Types.Input.Keyboard.CursorKeys;

  constructor(private market: Market) {
    super();
  }

  create(): void {
    if (!this.textures.exists("street")) paint(this);
    this.figures.clear();
    const { street } = this.market;
    this.add.image(0, 0, "street").setOrigin(0);
    this.doors = this.physics.add.staticImage(GATE.x, WALL_Y - 55, "doors");
    this.add.image(STALL.x, STALL.y - 55, "stall").setDepth(STALL.y);
    this.add.image(WELL.x, WELL.y - 40, "well").setDepth(WELL.y);
    const westEnd = GATE.x - GATE.halfWidth;
    const eastEnd = GATE.x + GATE.halfWidth;
    const solids = this.physics.add.staticGroup([
      this.add.zone(westEnd / 2, WALL_Y / 2, westEnd, WALL_Y),
      this.add.zone((eastEnd + WIDTH) / 2, WALL_Y / 2, WIDTH - eastEnd, WALL_Y),
      this.add.zone(STALL.x, STALL.y - 5, 145, 30),
      this.add.zone(WELL.x, WELL.y - 5, 70, 30),
    ]);
    for (const person of street.people) this.figures.set(person, this.makeFigure(person));
    this.physics.add.collider(this.figures.get(street.player)!.body, [solids, this.doors]);

    this.keys = this.input.keyboard?.createCursorKeys();
    // Or the talk box would get no spaces.
    this.input.keyboard?.clearCaptures();
    this.input.on("pointerdown", ({ x, y }: Phaser.Input.Pointer) => (street.player.goal = { x, y }));
  }

  private makeFigure({ name, x, y }: Person): Figure {
    const body = this.physics.add.image(x, y, name).setOrigin(0.5, 0.93).setCollideWorldBounds();
    body.body.setSize(30, 12).setOffset(15, 72);
    const tag = this.add.text(x, y, name, { ...FONT, stroke: "#14172a", strokeThickness: 4 });
    const paper = { color: "#241a08", backgroundColor: "#fdf6e3", padding: { x: 10, y: 6 }, wordWrap: { width: 300, useAdvancedWrap: true } };
    const bubble = this.add.text(x, y, "", { ...FONT, ...paper });
    return { body, tag: tag.setOrigin(0.5, 0).setDepth(ABOVE), bubble: bubble.setOrigin(0.5, 1).setDepth(ABOVE), quietAt: 0 };
  }

  speak(who: Person, words: string): void {
    const figure = this.figures.get(who);
    if (!figure) return;
    // One at a time, since those who talk stand close together.
    for (const other of this.figures.values()) other.quietAt = 0;
    figure.bubble.setText(words);
    figure.quietAt = this.time.now + BUBBLE_MS + LETTER_MS * words.length;
  }

  update(now: number, deltaMs: number): void {
    const { street, cast } = this.market;
    this.physics.world.isPaused = this.isPaused();
    if (!this.isPaused()) this.market.update(deltaMs);
    this.doors.setVisible(!street.isGateOpen).body.enable = !street.isGateOpen;
    for (const [person, { body, tag, bubble, quietAt }] of this.figures) {
      this.walk(person, body, deltaMs);
      const isThinking = person !== street.player && cast.isThinking(person.name);
      tag.setPosition(person.x, person.y + 6).setText(isThinking ? `${person.name} …` : person.name);
      const x = Phaser.Math.Clamp(person.x, bubble.width / 2, WIDTH - bubble.width / 2);
      bubble.setPosition(x, Math.max(person.y - 88, bubble.height)).setVisible(now < quietAt);
    }
    this.onFrame();
    if (street.isGateOpen && street.player.y < WALL_Y - 5 && !this.isPaused()) this.onThrough();
  }

  private walk(person: Person, body: Figure["body"], deltaMs: number): void {
    person.x = body.x;
    person.y = body.y;
    const way = new Phaser.Math.Vector2();
    if (person === this.market.street.player && this.keys) {
      const { left, right, up, down } = this.keys;
      way.set(Number(right.isDown) - Number(left.isDown), Number(down.isDown) - Number(up.isDown));
    }
    const stride = (PIXELS_A_SECOND * deltaMs) / 1000;
    if (way.length() > 0 || (person.goal && distance(person, person.goal) < stride + 2)) person.goal = undefined;
    if (person.goal) way.set(person.goal.x - person.x, person.goal.y - person.y);
    way.setLength(PIXELS_A_SECOND);
    body.setVelocity(way.x, way.y).setDepth(person.y);
  }
}
