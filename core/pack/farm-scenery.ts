import { paintFarm } from '../../assets-gen/farm/paint.ts';
import type { FarmPictures, Strip } from '../../assets-gen/farm/types.ts';
import { blit, createImage, type Image } from '../../assets-gen/image.ts';
import { SEASONS, VIEW_HEIGHT, VIEW_WIDTH } from '../../assets-gen/look.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { LAND } from '../kinds/farm/grid.ts';
import type { Game } from '../schema/game.ts';
import type { Blobs } from './blobs.ts';
import { packWeather } from './weather.ts';

const STILL = { idle: { frames: [0], fps: 1, loop: true } };
const FACINGS = ['front', 'back'] as const;

/** The painter knows nothing of the animals' places, or of the sprinkler's cell in the middle of each bed. */
function paint({ look, seed, levels: [level] }: Game): FarmPictures {
  const rows = level?.tiles.slice(0, LAND.rows) ?? [];
  return paintFarm(
    look,
    seed,
    rows.map((row) => row.replaceAll('"', '.').replaceAll(',.,', ',,,')),
  );
}

/** All four seasons, since a farm plays on into the next. A seasonal prop is named for its turn, as in `tree@1`. */
export function packFarmScenery(game: Game, blobs: Blobs): object {
  const { look, cast } = game;
  const { seasons, props } = paint(game);
  const strips = [
    ...Object.entries(props).map(([name, strip]) => [`${name}@`, strip] as const),
    ...seasons.flatMap((season, turn) =>
      Object.entries(season.props).map(([name, strip]) => [`${name}@${turn}`, strip] as const),
    ),
  ];
  const facings = cast
    .filter(({ components }) => components.walk ?? components.visitor)
    .flatMap(({ id, art, use }) =>
      FACINGS.map((view) => {
        const sprite = drawSprite(art, use, view);
        return [`${id}/${view}`, { ...sprite, sheet: gradeSprite(sprite.sheet, look) }] as const;
      }),
    );
  return {
    props: Object.fromEntries(
      [...strips, ...facings].map(([name, { sheet, ...frames }]) => [
        name,
        { clips: STILL, ...frames, tiled: false, picture: blobs.picture(sheet) },
      ]),
    ),
    seasons: seasons.map(({ land }, turn) => {
      const season = SEASONS[(SEASONS.indexOf(look.season) + turn) % SEASONS.length] ?? look.season;
      return { name: season, land: blobs.picture(land), weather: packWeather({ ...look, season }, blobs) };
    }),
  };
}

/** The yard round the farmer. */
export function paintFarmPoster(game: Game): Image {
  const poster = createImage(VIEW_WIDTH, VIEW_HEIGHT);
  const [season] = paint(game).seasons;
  const actors = game.levels[0]?.actors.toSorted((a, b) => a.y - b.y) ?? [];
  const hero = actors.find(({ cast }) => cast === 'hero');
  if (!season || !hero) return poster;
  const corner = (at: number, view: number, whole: number): number =>
    Math.min(Math.max(0, at - view / 2), whole - view);
  const [left, top] = [corner(hero.x, VIEW_WIDTH, season.land.width), corner(hero.y, VIEW_HEIGHT, season.land.height)];
  blit(poster, season.land, -left, -top);
  const painted: Record<string, Strip | undefined> = season.props;
  for (const { cast, x, y } of actors) {
    const member = game.cast.find(({ id, role }) => id === cast && role !== 'fixture' && role !== 'enemy');
    const sprite = member && drawSprite(member.art, member.use, 'front');
    const strip = sprite ? { ...sprite, sheet: gradeSprite(sprite.sheet, game.look) } : painted[cast];
    if (!strip) continue;
    const frame = { x: 0, y: 0, width: strip.frameWidth, height: strip.frameHeight };
    blit(poster, strip.sheet, x - strip.anchor.x - left, y - strip.anchor.y - top, frame);
  }
  return poster;
}
