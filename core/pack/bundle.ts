import { constants, zstdCompressSync } from 'node:zlib';
import { buildFont } from '../../assets-gen/font/build-font.ts';
import { channels, type Image } from '../../assets-gen/image.ts';
import { memoise } from '../../assets-gen/memoise.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { paintBackdrop } from '../../assets-gen/scenery/backdrop.ts';
import { paintTerrain } from '../../assets-gen/scenery/terrain.ts';
import { paintWeather } from '../../assets-gen/scenery/weather.ts';
import { composeMusic } from '../../assets-gen/sound/compose.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { playHash } from '../hash.ts';
import { guidesFor } from '../kinds/index.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Palette, Place } from '../schema/vocabulary.ts';
import { u32 } from './pck.ts';
import { SHELL_TEXTS } from './texts.ts';
import { TITLE_GROUND } from './title-ground.ts';

/** What the runtime draws by name, apart from the cast. */
const RUNTIME_PICTURES =
  `heart-full heart-empty star-full star-empty cage padlock-icon warning-icon dizzy-stars target-mark
  sword-slash shield-bubble thrown-bomb glider-leaf siege-cloud power-star power-magnet ladder-tile water-tile
  water-top-tile updraft-tile ice-tile belt-tile hollow-tile crack-tile lava-top-tile`.split(/\s+/);

/** Dark all over: a rim would turn a hollow into a grid, and give away a secret's cracks. */
const SHADOWS = ['hollow-tile', 'crack-tile'];

/** A tint would add colours that these palettes do not have. */
const STRICT_PALETTES: readonly Palette[] = ['handheld', 'retro', 'mono'];

const QUICKEST = { params: { [constants.ZSTD_c_compressionLevel]: 1 } };

/** Remembered, since a toggle keeps the tunes. */
const scoresFor = memoise(
  1,
  (place: Place, seed: number) => ({
    main: composeMusic({ place, seed, mood: 'main' }),
    boss: composeMusic({ place, seed, mood: 'boss' }),
  }),
  (place, seed) => `${place}/${seed}`,
);

/** Where some bytes lie after the header. */
type Span = [start: number, end: number];

class Blobs {
  readonly parts: Uint8Array[] = [];
  private length = 0;

  bytes(part: Uint8Array): Span {
    this.parts.push(part);
    this.length += part.length;
    return [this.length - part.length, this.length];
  }

  /** Zstandard, since writing and reading PNG takes several times as long and this is on the way to every toggle. */
  picture({ width, height, pixels }: Image): [...Span, width: number, height: number] {
    return [...this.bytes(zstdCompressSync(pixels, QUICKEST)), width, height];
  }

  /** Long lists of numbers would be slow for the engine to parse as JSON. */
  integers(values: readonly number[]): Span {
    return this.bytes(new Uint8Array(Int32Array.from(values).buffer));
  }
}

/**
 * A Game with its pictures, music and font: a 32-bit length, that much JSON, then the bytes that the JSON points
 * into. A Bundle only ever meets the runtime that it was packed beside, so its layout has no version.
 * A bot can play only the first level, for the title's demo, unless the Bundle is `watched`: guides are slow to make.
 */
export function packBundle(game: Game, saveKey: string, { watched = false } = {}): Uint8Array {
  const blobs = new Blobs();
  const header = Buffer.from(
    JSON.stringify({
      game,
      saveKey,
      playHash: playHash(game),
      guides: guidesFor(watched ? game : { ...game, levels: game.levels.slice(0, 1) }).map((guide) =>
        blobs.integers(guide),
      ),
      sprites: packSprites(game, blobs),
      ...packScenery(game, blobs),
      ...packText(game, blobs),
      music: scoresFor(game.look.place, game.seed),
    }),
  );
  // Copied, since a Buffer may share its memory and this is handed between threads.
  return new Uint8Array(Buffer.concat([u32(header.length), header, ...blobs.parts]));
}

function packSprites({ cast, look }: Game, blobs: Blobs): object {
  const wanted: Pick<CastMember, 'id' | 'art' | 'use'>[] = [
    ...RUNTIME_PICTURES.map((id) => ({ id, art: { id }, use: 'prop' as const })),
    ...cast,
  ];
  return Object.fromEntries(
    wanted.map(({ id, art, use }) => {
      const { sheet, ...frames } = drawSprite(art, use);
      const picture = blobs.picture(gradeSprite(sheet, look, { outlined: !SHADOWS.includes(art.id) }));
      return [id, { ...frames, tiled: art.id.endsWith('-tile'), picture }];
    }),
  );
}

/** The painter knows air, ground and ledges. The runtime draws the other tiles over its work. */
function plainGround(tiles: readonly string[]): string[] {
  return tiles.map((row) => row.replaceAll(/[*<>%]/g, '#').replaceAll(/[H~^]/g, '.'));
}

/** The row from which a picture is opaque all the way down. */
function solidFrom({ width, pixels }: Image): number {
  return Math.floor(pixels.findLastIndex((pixel) => pixel >>> 24 < 255) / width) + 1;
}

function packScenery({ look, seed, levels }: Game, blobs: Blobs): object {
  const grounds = [...levels.map((level) => plainGround(level.tiles)), TITLE_GROUND];
  const terrain = paintTerrain(look, seed, grounds);
  return {
    tinted: !STRICT_PALETTES.includes(look.palette),
    theme: Object.fromEntries(Object.entries(themeFor(look)).map(([name, colour]) => [name, channels(colour)])),
    backdrop: paintBackdrop(look, seed).map(({ image, ...layer }) => ({
      ...layer,
      picture: blobs.picture(image),
      solidFrom: solidFrom(image),
    })),
    weather: paintWeather(look).map(({ sheet, ...field }) => ({ ...field, picture: blobs.picture(sheet) })),
    terrain: {
      tiles: blobs.picture(terrain.tiles),
      props: blobs.picture(terrain.props),
      propRegions: terrain.propRegions,
      levels: terrain.levels.map(({ cells, props }, index) => ({
        width: grounds[index]?.[0]?.length,
        cells: blobs.integers(cells),
        props,
      })),
    },
  };
}

function packText({ language, title, story, ending, cast, levels }: Game, blobs: Blobs): object {
  const texts = SHELL_TEXTS[language];
  const names = [...cast, ...levels].map(({ name }) => name);
  const { atlas, ...font } = buildFont([title, story, ending, ...names, ...Object.values(texts)]);
  return { texts, font: { ...font, picture: blobs.picture(atlas) } };
}
