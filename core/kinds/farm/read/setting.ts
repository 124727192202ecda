import type { Random } from '../../../../assets-gen/random.ts';
import type { Place, Season } from '../../../schema/vocabulary.ts';
import type { Reading } from '../../../understand/reading.ts';
import { readSettings } from '../../../understand/settings.ts';
import { is, type Term } from '../../../understand/term.ts';
import { FarmBrief } from '../brief.ts';

type Setting = Pick<
  FarmBrief,
  'title' | 'place' | 'season' | 'palette' | 'difficulty' | 'levels' | 'lives' | 'land' | 'coins'
>;

const COINS = FarmBrief.shape.coins.unwrap();

/** Reads the look, the land and the numbers from the terms that are in no noun phrase. */
export function readSetting(terms: readonly Term[], reading: Reading, random: Random): Setting {
  const wanted = terms.filter(({ negated }) => !negated);
  const seasons = wanted.filter((term) => is(term, 'season') && !term.talk);
  // The seasons of a farm follow one another, so naming a later one asks for nothing more.
  const later = new Set(seasons.slice(1));
  const setting: Setting = readSettings(
    terms.filter((term) => !later.has(term)),
    reading,
  );
  const lands = wanted.flatMap(({ implies }) => (implies?.is === 'land' ? [implies.land] : []));
  // An island has its pond, and a riverside its meadow.
  const land = (['island', 'riverside', 'meadow'] as const).find((one) => lands.includes(one));
  if (land) setting.land = land;
  for (const { sense, text } of wanted)
    if (sense.is === 'quantity' && sense.unit === 'coins')
      setting.coins ??= reading.notebook.clamp(text, sense.value, COINS.maxValue ?? Infinity, COINS.minValue ?? 1);
  const refused = terms.flatMap(({ sense, negated }) => (negated && sense.is === 'season' ? [sense.season] : []));
  if (refused.length > 0) setting.season ??= farmLookBesides(refused, random).season;
  return setting;
}

/** A brief cannot say "any season but summer", so such a choice is made here. */
export function farmLookBesides(
  refused: readonly (Place | Season)[],
  random: Random,
): { place: Place; season: Season } {
  const seasons = (['spring', 'summer', 'autumn'] as const).filter((season) => !refused.includes(season));
  return {
    place: refused.includes('meadow') ? 'forest' : 'meadow',
    season: seasons.length > 0 ? random.fork('season').pick(seasons) : 'winter',
  };
}
