// The pictures, each drawn once into a texture.

import type Phaser from "phaser";

import { GATE, HEIGHT, WALL_Y, WIDTH } from "./street";

type Pen = Phaser.GameObjects.Graphics;

const SKIN = 0xe8b48c;
const WOOD = 0x7a4b2a;

function street(pen: Pen): void {
  pen.fillStyle(0x33364f).fillRect(0, 0, WIDTH, HEIGHT);
  const cobbles = [0x474a68, 0x4d4f6e, 0x424562, 0x524f6c, 0x464866];
  for (let row = 0; row < 22; row++) {
    for (let column = 0; column < 23; column++) {
      pen.fillStyle(cobbles[(row * row + column * 3 + row * column) % cobbles.length]);
      pen.fillRoundedRect(column * 38 - (row % 2) * 19, WALL_Y + row * 22, 35, 19, 6);
    }
  }
  pen.fillStyle(0x3a2f63).fillRect(0, 0, WIDTH, 80);
  pen.fillStyle(0xf4e9c9).fillCircle(110, 22, 13);
  pen.fillStyle(0x4a4358).fillRect(0, 62, WIDTH, WALL_Y - 62);
  const stones = [0x7b7388, 0x726a80, 0x847b8e];
  for (let column = 0; column < 15; column++) {
    pen.fillStyle(0x726a80).fillRect(column * 60 + 8, 40, 36, 24);
    for (let row = 0; row < 5; row++) {
      pen.fillStyle(stones[(row * 2 + column * column) % stones.length]).fillRect(column * 60 - (row % 2) * 30, 64 + row * 25, 57, 23);
    }
  }
  pen.fillStyle(0x000000, 0.25).fillRect(0, WALL_Y, WIDTH, 14);
  const { x, halfWidth } = GATE;
  pen.fillStyle(0xa39aab).fillRoundedRect(x - halfWidth - 10, 70, 2 * halfWidth + 20, WALL_Y - 70, { tl: 56, tr: 56, bl: 0, br: 0 });
  pen.fillStyle(0xffd98a).fillRoundedRect(x - halfWidth, 80, 2 * halfWidth, WALL_Y - 80, { tl: 47, tr: 47, bl: 0, br: 0 });
  for (const torch of [x - 105, x + 105]) {
    for (const radius of [70, 48, 28]) pen.fillStyle(0xffb347, 0.1).fillCircle(torch, 118, radius);
    pen.fillStyle(WOOD).fillRect(torch - 3, 120, 6, 26);
    pen.fillStyle(0xffc94d).fillEllipse(torch, 113, 13, 22);
  }
}

function doors(pen: Pen): void {
  pen.fillStyle(WOOD).fillRoundedRect(0, 0, 96, 110, { tl: 47, tr: 47, bl: 0, br: 0 });
  pen.fillStyle(0x4d2d18).fillRect(23, 8, 2, 102).fillRect(46, 0, 4, 110).fillRect(71, 8, 2, 102);
  pen.fillStyle(0x2c2a36).fillRect(0, 48, 96, 7).fillRect(0, 88, 96, 7);
}

function stall(pen: Pen): void {
  pen.fillStyle(0x000000, 0.25).fillEllipse(80, 128, 160, 22);
  pen.fillStyle(0x4d2d18).fillRect(12, 24, 7, 100).fillRect(141, 24, 7, 100);
  pen.fillStyle(WOOD).fillRect(8, 88, 144, 40);
  pen.fillStyle(0xa8703f).fillRect(4, 82, 152, 10);
  for (let stripe = 0; stripe < 8; stripe++) {
    pen.fillStyle(stripe % 2 ? 0xf4e9c9 : 0xc2453d).fillRect(stripe * 20, 4, 20, 28).fillCircle(stripe * 20 + 10, 32, 10);
  }
  pen.fillStyle(0xe7a93a).fillEllipse(42, 77, 30, 14);
  pen.fillStyle(0x3f7d4e).fillRoundedRect(74, 60, 12, 23, 3).fillRect(78, 50, 4, 12);
  pen.fillStyle(0xf4e9c9).fillRect(106, 72, 26, 10);
}

function well(pen: Pen): void {
  pen.fillStyle(0x000000, 0.25).fillEllipse(45, 92, 90, 20);
  pen.fillStyle(0x726a80).fillRect(10, 62, 70, 22).fillEllipse(45, 84, 70, 24);
  pen.fillStyle(0xa39aab).fillEllipse(45, 62, 70, 24);
  pen.fillStyle(0x1d3557).fillEllipse(45, 62, 52, 14);
  pen.fillStyle(WOOD).fillRect(12, 20, 6, 42).fillRect(72, 20, 6, 42);
  pen.fillStyle(0x8c3b35).fillTriangle(0, 26, 45, 0, 90, 26);
}

function body(pen: Pen, coat: number, hair: number): void {
  pen.fillStyle(0x000000, 0.3).fillEllipse(30, 80, 42, 12);
  pen.fillStyle(0x2c2a36).fillRect(20, 68, 8, 12).fillRect(32, 68, 8, 12);
  pen.fillStyle(coat).fillRoundedRect(13, 38, 34, 34, { tl: 14, tr: 14, bl: 4, br: 4 });
  pen.fillStyle(hair).fillCircle(30, 24, 16);
  pen.fillStyle(SKIN).fillEllipse(30, 29, 25, 22).fillCircle(12, 58, 4).fillCircle(48, 58, 4);
  pen.fillStyle(0x2c2a36).fillCircle(25, 29, 2).fillCircle(35, 29, 2);
}

const PICTURES: Record<string, [width: number, height: number, draw: (pen: Pen) => void]> = {
  street: [WIDTH, HEIGHT, street],
  doors: [96, 110, doors],
  stall: [160, 140, stall],
  well: [90, 102, well],
  Robin: [60, 86, (pen) => {
    body(pen, 0x4f8f5b, 0x6b4226);
    pen.fillStyle(0x9a6b3c).fillEllipse(30, 16, 46, 11).fillRoundedRect(19, 3, 22, 13, 5);
  }],
  Mirela: [60, 86, (pen) => {
    body(pen, 0x8e4a9c, 0xc2453d);
    pen.fillStyle(0xf4e9c9).fillRoundedRect(21, 50, 18, 22, 4);
    pen.fillStyle(0xf6c76b).fillCircle(16, 35, 3).fillCircle(44, 35, 3);
  }],
  Bruno: [60, 86, (pen) => {
    body(pen, 0x3d63a8, 0xb9c0cf);
    pen.fillStyle(0xb9c0cf).fillRect(12, 19, 36, 5).fillTriangle(48, 16, 53, 0, 58, 16);
    pen.fillStyle(WOOD).fillRect(51, 16, 4, 64).fillRect(13, 58, 34, 4);
  }],
};

export function paint(scene: Phaser.Scene): void {
  for (const [name, [width, height, draw]] of Object.entries(PICTURES)) {
    const pen = scene.add.graphics();
    draw(pen);
    pen.generateTexture(name, width, height).destroy();
  }
}
