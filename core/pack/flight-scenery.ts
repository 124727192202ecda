import { FLIGHT_HAZE, paintStarfield, paintStrata } from '../../assets-gen/flight/paint.ts';
import { routesOver } from '../../assets-gen/flight/routes.ts';
import { type Overhead, paintOverhead } from '../../assets-gen/overhead/paint.ts';
import type { Game } from '../schema/game.ts';
import type { Store } from './blobs.ts';
import { packOverhead } from './overhead-scenery.ts';
import { packBackdrop } from './side-scenery.ts';
import { packWeather } from './weather.ts';

export function paintRoutes({ look, seed, levels }: Game): Overhead {
  return paintOverhead(look, seed, routesOver(look.place, seed, levels.length), FLIGHT_HAZE);
}

/** A sideways flight passes the side backdrop, and an upward one passes over the land. Space has stars for both. */
export function packFlightScenery(game: Game, store: Store): object {
  const { look, seed, form } = game;
  const [upward, inSpace] = [form === 'upward', look.place === 'space'];
  return {
    upward,
    ...(inSpace && { stars: store.picture(paintStarfield(look, seed), 'backdrop/stars') }),
    ...(upward && !inSpace && { overhead: packOverhead(paintRoutes(game), store) }),
    ...(!upward && { backdrop: packBackdrop(game, store) }),
    strata: paintStrata(look).map(({ pictures, ...stratum }, height) => ({
      ...stratum,
      pictures: pictures.map((image, index) => store.picture(image, `backdrop/drifter-${height + 1}-${index + 1}`)),
    })),
    weather: packWeather(look, store),
  };
}
