import { paintWeather } from '../../assets-gen/scenery/weather.ts';
import type { Look } from '../schema/vocabulary.ts';
import type { Store } from './blobs.ts';

export function packWeather(look: Look, store: Store): object[] {
  return paintWeather(look).map(({ sheet, ...field }, index) => ({
    ...field,
    picture: store.picture(sheet, `weather/${look.season}-${index + 1}`),
  }));
}
