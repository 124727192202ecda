import { PLATFORMER_WORDS } from '../../kinds/platformer/words.ts';
import { SHOOTER_NAMES } from '../../kinds/shooter/words.ts';
import { SURVIVOR_NAMES } from '../../kinds/survivor/words.ts';
import { TOPDOWN_NAMES } from '../../kinds/topdown/words.ts';
import type { Entry } from '../sense.ts';
import { CHARACTERS } from './characters.ts';
import { EPITHETS } from './epithets.ts';
import { FILLERS } from './fillers.ts';
import { FOREIGN_NOUNS } from './foreign-nouns.ts';
import { GRAMMAR } from './grammar.ts';
import { MODIFIERS } from './modifiers.ts';
import { NUMBER_WORDS } from './numbers.ts';
import { OTHER_KINDS } from './other-kinds.ts';
import { PALETTE_WORDS, PLACE_WORDS, SEASON_WORDS } from './settings.ts';
import { VERBS } from './verbs.ts';

/** Every phrase but the nouns, which come from the catalogue. Where context does not decide, the earlier meaning wins. */
export const ENTRIES: readonly Entry[] = [
  ...GRAMMAR,
  ...PLATFORMER_WORDS,
  ...SHOOTER_NAMES,
  ...TOPDOWN_NAMES,
  ...SURVIVOR_NAMES,
  ...VERBS,
  ...PLACE_WORDS,
  ...SEASON_WORDS,
  ...OTHER_KINDS,
  ...MODIFIERS,
  ...PALETTE_WORDS,
  ...NUMBER_WORDS,
  ...FILLERS,
  ...CHARACTERS,
  ...EPITHETS,
  ...FOREIGN_NOUNS,
];
