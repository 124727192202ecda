import { hash } from 'node:crypto';
import { blit, createImage } from '../../assets-gen/image.ts';
import { TILE, VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';

/** Hills, a pit, ledges, a pillar and a floating island. */
export const LEVEL = [
  ...Array(8).fill('.'.repeat(60)),
  '....................#####...................................',
  '....................#####.......................====........',
  '.....................###....................................',
  '........====................................................',
  '..........................................===...............',
  '...............===..................##..............########',
  '.........................#######....##..............########',
  '.........................#######....##.........#############',
  '##############.....#########################################',
  '##############.....#########################################',
  '##############.....#########################################',
  '##############.....#########################################',
];

export function drawBackdrop(layers) {
  const frame = createImage(VIEW_WIDTH, VIEW_HEIGHT);
  for (const { image, y } of layers) {
    for (let x = 0; x < VIEW_WIDTH; x += image.width) blit(frame, image, x, y);
  }
  return frame;
}

export function drawProps(frame, terrain, level) {
  const top = frame.height - level.length * TILE;
  for (const { region, x, y } of terrain.levels[0].props) {
    blit(frame, terrain.props, x, y + top, terrain.propRegions[region]);
  }
  return frame;
}

export function drawTiles(frame, terrain, level) {
  const top = frame.height - level.length * TILE;
  const [columns, across] = [level[0].length, terrain.tiles.width / TILE];
  terrain.levels[0].cells.forEach((tile, cell) => {
    if (tile < 0) return;
    const region = { x: (tile % across) * TILE, y: Math.floor(tile / across) * TILE, width: TILE, height: TILE };
    blit(frame, terrain.tiles, (cell % columns) * TILE, Math.floor(cell / columns) * TILE + top, region);
  });
  return frame;
}

export function fingerprint({ pixels }) {
  return hash('sha1', pixels);
}
