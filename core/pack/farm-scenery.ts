import { paintFarm } from '../../assets-gen/farm/paint.ts';
import type { FarmPictures } from '../../assets-gen/farm/types.ts';
import { SEASONS, type Season } from '../../assets-gen/look.ts';
import { LAND } from '../kinds/farm/grid.ts';
import type { Game } from '../schema/game.ts';
import type { Store } from './blobs.ts';
import type { PackedSprite } from './bundle.ts';
import { gradedSprite } from './sprite.ts';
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

export function landPicture(season: Season): string {
  return `${season}/land`;
}

/** All four seasons, since a farm plays on into the next. A seasonal prop is named for its turn, as in `tree@1`. */
export function packFarmScenery(game: Game, store: Store): { props: Record<string, PackedSprite>; seasons: object[] } {
  const { look, cast } = game;
  const { seasons, props } = farmPictures(game);
  const seasonAt = (turn: number): Season =>
    SEASONS[(SEASONS.indexOf(look.season) + turn) % SEASONS.length] ?? look.season;
  const strips = [
    ...Object.entries(props).map(([name, strip]) => [`${name}@`, `props/${name}`, strip] as const),
    ...seasons.flatMap((season, turn) =>
      Object.entries(season.props).map(
        ([name, strip]) => [`${name}@${turn}`, `${seasonAt(turn)}/${name}`, strip] as const,
      ),
    ),
  ];
  const facings = cast
    .filter(({ components }) => components.walk ?? components.visitor)
    .flatMap((member) =>
      FACINGS.map(
        (view) => [`${member.id}/${view}`, `sprites/${member.id}-${view}`, gradedSprite(member, look, view)] as const,
      ),
    );
  return {
    props: Object.fromEntries(
      [...strips, ...facings].map(([key, name, { sheet, ...frames }]) => [
        key,
        { clips: STILL, ...frames, tiled: false, picture: store.picture(sheet, name) },
      ]),
    ),
    seasons: seasons.map(({ land }, turn) => {
      const season = seasonAt(turn);
      return {
        name: season,
        land: store.picture(land, landPicture(season)),
        weather: packWeather({ ...look, season }, store),
      };
    }),
  };
}
