import { BREAKOUT_NAMES } from '../../kinds/breakout/words.ts';
import { BUBBLE_NAMES } from '../../kinds/bubble/words.ts';
import { CATCH_NAMES } from '../../kinds/catch/words.ts';
import { MAZE_NAMES } from '../../kinds/maze/words.ts';
import { PLATFORMER_WORDS } from '../../kinds/platformer/words.ts';
import { RACER_NAMES } from '../../kinds/racer/words.ts';
import { RUNNER_NAMES } from '../../kinds/runner/words.ts';
import { SHOOTER_NAMES } from '../../kinds/shooter/words.ts';
import { SNAKE_NAMES } from '../../kinds/snake/words.ts';
import { SURVIVOR_NAMES } from '../../kinds/survivor/words.ts';
import { TOPDOWN_NAMES } from '../../kinds/topdown/words.ts';
import { TOWER_DEFENSE_NAMES } from '../../kinds/tower-defense/words.ts';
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
  ...TOWER_DEFENSE_NAMES,
  ...BUBBLE_NAMES,
  ...RUNNER_NAMES,
  ...CATCH_NAMES,
  ...MAZE_NAMES,
  ...SNAKE_NAMES,
  ...RACER_NAMES,
  ...BREAKOUT_NAMES,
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
