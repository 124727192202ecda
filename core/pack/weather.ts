import { paintWeather } from '../../assets-gen/scenery/weather.ts';
import type { Look } from '../schema/vocabulary.ts';
import type { Blobs } from './blobs.ts';

export function packWeather(look: Look, blobs: Blobs): object[] {
  return paintWeather(look).map(({ sheet, ...field }) => ({ ...field, picture: blobs.picture(sheet) }));
}
