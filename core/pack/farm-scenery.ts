import { paintFarm } from '../../assets-gen/farm/paint.ts';
import type { FarmPictures } from '../../assets-gen/farm/types.ts';
import { SEASONS } from '../../assets-gen/look.ts';
import { gradeSprite } from '../../assets-gen/palette/grade.ts';
import { drawSprite } from '../../assets-gen/sprites/draw.ts';
import { LAND } from '../kinds/farm/grid.ts';
import type { Game } from '../schema/game.ts';
import type { Blobs } from './blobs.ts';
import { packWeather } from './weather.ts';

const STILL = { idle: { frames: [0], fps: 1, loop: true } };
const FACINGS = ['front', 'back'] as const;

/** The painter knows nothing of the animals' places, or of the sprinkler's cell in the middle of each bed. */
export function farmPictures({ look, seed, levels: [level] }: Game): FarmPictures {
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
  const { seasons, props } = farmPictures(game);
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
