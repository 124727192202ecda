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
export function readSetting(terms: readonly Term[], reading: Reading): Setting {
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
  return setting;
}
