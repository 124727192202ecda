import { createRandom, seedFromText } from '../../../../assets-gen/random.ts';
import type { Reading } from '../../../understand/reading.ts';
import { readSettings } from '../../../understand/settings.ts';
import { is, type Term } from '../../../understand/term.ts';
import { FarmBrief, Land } from '../brief.ts';
import { fillFarmLook } from '../theme.ts';

type Setting = Pick<
  FarmBrief,
  'title' | 'place' | 'season' | 'palette' | 'difficulty' | 'levels' | 'lives' | 'land' | 'coins'
>;

const COINS = FarmBrief.shape.coins.unwrap();

/** Reads the look, the land and the numbers from the terms that are in no noun phrase. */
export function readSetting(terms: readonly Term[], reading: Reading): Setting {
  const wanted = terms.filter(({ negated }) => !negated);
  const seasons = wanted.filter((term) => is(term, 'season') && !term.talk);
  // The seasons of a farm follow one another, so naming a later one asks for nothing more.
  const later = new Set(seasons.slice(1));
  const setting: Setting = readSettings(
    terms.filter((term) => !later.has(term)),
    reading,
  );
  const lands = landsIn(wanted);
  // An island has its pond, and a riverside its meadow.
  const land = (['island', 'riverside', 'meadow'] as const).find((one) => lands.includes(one));
  if (land) setting.land = land;
  for (const { sense, text } of wanted)
    if (sense.is === 'quantity' && sense.unit === 'coins')
      setting.coins ??= reading.notebook.clamp(text, sense.value, COINS.maxValue ?? Infinity, COINS.minValue ?? 1);
  return setting;
}

/** A brief cannot say "any season but summer" or "no river", so such a choice is made here. */
export function avoidRefused(brief: FarmBrief, terms: readonly Term[], text: string): FarmBrief {
  const random = createRandom(seedFromText(text.toLowerCase()), 'reading');
  const refused = terms.filter(({ negated }) => negated);
  const places = refused.flatMap(({ sense }) => (sense.is === 'place' ? [sense.place] : []));
  const seasons = refused.flatMap(({ sense }) => (sense.is === 'season' ? [sense.season] : []));
  const { place, season } = fillFarmLook(brief, random, [...places, ...seasons]);
  const lands = Land.options.filter((land) => !landsIn(refused).includes(land));
  const isNarrowed = lands.length > 0 && lands.length < Land.options.length;
  return {
    ...(isNarrowed && { land: random.fork('land').pick(lands) }),
    ...(places.length > 0 && { place }),
    ...(seasons.length > 0 && { season }),
    ...brief,
  };
}

function landsIn(terms: readonly Term[]): Land[] {
  return terms.flatMap(({ implies }) => (implies?.is === 'land' ? [implies.land] : []));
}
