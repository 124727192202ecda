import { buildFont } from '../../assets-gen/font/build-font.ts';
import { channels } from '../../assets-gen/image.ts';
import { memoise } from '../../assets-gen/memoise.ts';
import { themeFor } from '../../assets-gen/palette/theme.ts';
import { composeMusic } from '../../assets-gen/sound/compose.ts';
import type { Sprite } from '../../assets-gen/sprites/types.ts';
import { playHash } from '../hash.ts';
import { guidesFor, KINDS } from '../kinds/index.ts';
import type { CastMember, Game } from '../schema/game.ts';
import type { Palette } from '../schema/vocabulary.ts';
import { Blobs, type Store } from './blobs.ts';
import { packFarmScenery } from './farm-scenery.ts';
import { packFlightScenery } from './flight-scenery.ts';
import { packOverheadScenery } from './overhead-scenery.ts';
import { u32 } from './pck.ts';
import { packRoadScenery } from './road-scenery.ts';
import { packSideScenery } from './side-scenery.ts';
import { gradedSprite } from './sprite.ts';
import { SHELL_TEXTS } from './texts.ts';

/** What the runtime draws by name, apart from the cast. */
const RUNTIME_PICTURES =
  `heart-full heart-empty star-full star-empty cage padlock-icon warning-icon dizzy-stars target-mark
  sword-slash shield-bubble thrown-bomb glider-leaf siege-cloud power-star power-magnet ladder-tile water-tile
  water-top-tile updraft-tile ice-tile belt-tile hollow-tile crack-tile lava-top-tile`.split(/\s+/);

/** A tint would add colours that these palettes do not have. */
const STRICT_PALETTES: readonly Palette[] = ['handheld', 'retro', 'mono'];

/** These never let up, and nor does their music. */
const DRIVING: readonly Game['kind'][] = ['shooter', 'survivor', 'racer'];

const SCENERY = {
  side: packSideScenery,
  farm: packFarmScenery,
  overhead: packOverheadScenery,
  flight: packFlightScenery,
  road: packRoadScenery,
};

export interface PackedSprite extends Omit<Sprite, 'sheet' | 'box'> {
  /** Repeats over its actor's whole box. */
  tiled: boolean;
  picture: readonly unknown[];
}

/** Beside these it holds the kind's scenery, the theme and the font. */
export interface Looks {
  sprites: Record<string, PackedSprite>;
  props?: Record<string, PackedSprite>;
  texts: Record<string, string>;
}

/** Remembered, since a toggle keeps the tunes. */
export const scoresFor = memoise(
  1,
  ({ kind, look: { place }, seed }: Game) => ({
    main: composeMusic({ place, seed, mood: 'main', driving: DRIVING.includes(kind) }),
    boss: composeMusic({ place, seed, mood: 'boss' }),
  }),
  ({ kind, look, seed }) => `${kind}/${look.place}/${seed}`,
);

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
      ...packLooks(game, blobs),
      music: scoresFor(game),
    }),
  );
  // Copied, since a Buffer may share its memory and this is handed between threads.
  return new Uint8Array(Buffer.concat([u32(header.length), header, ...blobs.parts]));
}

/** All that the view draws with. The font has `spareLetters` as well as those that the game uses. */
export function packLooks(game: Game, store: Store, spareLetters = ''): Looks {
  const colours = {
    tinted: !STRICT_PALETTES.includes(game.look.palette),
    theme: Object.fromEntries(Object.entries(themeFor(game.look)).map(([name, colour]) => [name, channels(colour)])),
  };
  return {
    sprites: packSprites(game, store),
    ...SCENERY[KINDS[game.kind].scenery](game, store),
    ...colours,
    ...packText(game, store, spareLetters),
  };
}

function packSprites(game: Game, store: Store): Looks['sprites'] {
  const { kind, cast, look } = game;
  const wanted: Pick<CastMember, 'id' | 'art' | 'use'>[] = [
    ...[...RUNTIME_PICTURES, ...(KINDS[kind].pictures ?? [])].map((id) => ({ id, art: { id }, use: 'prop' as const })),
    ...cast,
  ];
  const pack = (id: string, { sheet, ...frames }: Sprite, tiled = false): [string, PackedSprite] => [
    id,
    { ...frames, tiled, picture: store.picture(sheet, `sprites/${id.replaceAll(/[/@]/g, '-')}`) },
  ];
  return Object.fromEntries([
    ...wanted.map(({ id, art, use }) => pack(id, gradedSprite({ art, use }, look), art.id.endsWith('-tile'))),
    ...Object.entries(KINDS[kind].sprites?.(game) ?? {}).map(([id, sprite]) => pack(id, sprite)),
  ]);
}

function packText(
  { kind, language, title, story, ending, author = '', cast, levels }: Game,
  store: Store,
  spareLetters: string,
): Pick<Looks, 'texts'> & { font: object } {
  const texts = { ...SHELL_TEXTS[language], ...KINDS[kind].texts?.[language] };
  const names = [...cast, ...levels].map(({ name }) => name);
  const { atlas, ...font } = buildFont([title, story, ending, author, ...names, ...Object.values(texts), spareLetters]);
  return { texts, font: { ...font, picture: store.picture(atlas, 'font') } };
}
