import { BREAKOUT_TWEAKS } from '../../../kinds/breakout/tweak-words.ts';
import { BUBBLE_TWEAKS } from '../../../kinds/bubble/tweak-words.ts';
import { CATCH_TWEAKS } from '../../../kinds/catch/tweak-words.ts';
import { MAZE_TWEAKS } from '../../../kinds/maze/tweak-words.ts';
import { RACER_TWEAKS } from '../../../kinds/racer/tweak-words.ts';
import { RUNNER_TWEAKS } from '../../../kinds/runner/tweak-words.ts';
import { SNAKE_TWEAKS } from '../../../kinds/snake/tweak-words.ts';
import { TOWER_DEFENSE_TWEAKS } from '../../../kinds/tower-defense/tweak-words.ts';
import type { KindName } from '../../../schema/brief.ts';
import type { RequestOf } from '../request.ts';
import type { Aspect, KindTweaks, Lever } from './table.ts';

export const KIND_TWEAKS: Partial<Record<KindName, KindTweaks>> = {
  'tower-defense': TOWER_DEFENSE_TWEAKS,
  bubble: BUBBLE_TWEAKS,
  runner: RUNNER_TWEAKS,
  catch: CATCH_TWEAKS,
  maze: MAZE_TWEAKS,
  snake: SNAKE_TWEAKS,
  racer: RACER_TWEAKS,
  breakout: BREAKOUT_TWEAKS,
};

/** What a word may mean of a topic that lacks its own aspect: a longer paddle is a bigger one. */
const NEAR: Partial<Record<Aspect, readonly Aspect[]>> = {
  rate: ['count', 'speed'],
  size: ['length'],
  length: ['size'],
  height: ['size'],
  health: ['length', 'power'],
};

export function leverFor(
  kind: KindName,
  { topic, who, of }: Pick<RequestOf<'knob'>, 'topic' | 'who' | 'of'>,
): Lever | undefined {
  const tweaks = KIND_TWEAKS[kind];
  if (topic === undefined) return tweaks?.roles[who?.role ?? 'game']?.[of];
  const knobs = tweaks?.topics[topic] ?? {};
  return [of, ...(NEAR[of] ?? [])].map((aspect) => knobs[aspect]).find(Boolean) ?? knobs.any;
}
