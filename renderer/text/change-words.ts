import type { Change } from '../../core/schema/edit.ts';
import type { Playable } from '../../core/studio/playable.ts';
import type { Text } from './en.ts';

export interface ChangeWords {
  what: string;
  before: string;
  after: string;
}

export function inOneLine({ what, before, after }: ChangeWords): string {
  return before ? `${what}: ${before} → ${after}` : `${what}: ${after}`;
}

/** The tuner's changes. Those that come to the same words are told once. */
export function wordChanges(changes: readonly Change[], cast: Playable['portraits'], text: Text): ChangeWords[] {
  const worded = changes.map((change) => changeWords(change, cast, text));
  return [...new Map(worded.map((words) => [words.what, words])).values()];
}

/** Puts one of the tuner's changes in plain words. Only counts are given as numbers: a speed means little to a maker. */
export function changeWords(
  { what, from, to }: Change,
  cast: Playable['portraits'],
  { tuning, change }: Text,
): ChangeWords {
  const [group, id = '', ...path] = what.split('.');
  const parameter = path.at(-1);
  const counts = { before: String(from), after: String(to) };
  const fell = Number(to) < Number(from);
  const pace = { before: tuning.usual, after: fell ? tuning.slower : tuning.faster };
  if (group === 'levels') {
    const level = tuning.level(id.replace('level-', ''));
    if (parameter === 'tiles') return { what: level, ...tuning.terrain };
    if (parameter === 'quota') return { what: `${level}: ${tuning.quota}`, ...counts };
    if (to === null) return { what: `${level}: ${from}`, ...tuning.takenOut };
    return { what: `${level}: ${tuning.danger}`, ...pace };
  }
  if (parameter === 'daySeconds' || parameter === 'rainPercent' || parameter === 'goalCoins')
    return { what: change.settings[parameter], ...counts };
  if (path[0] === 'onslaught' && parameter === 'seconds') return { what: change.settings.onslaught, ...counts };
  const member = cast.find((each) => each.id === id);
  const about = (thing: string): string => `${member?.name ?? tuning.arena}: ${thing}`;
  if (parameter === 'points') return { what: about(member?.role === 'hero' ? tuning.hearts : tuning.hits), ...counts };
  if (parameter === 'seconds') return { what: about(tuning.seconds), ...counts };
  if (parameter === 'speed') return { what: about(tuning.speed), ...pace };
  return { what: about(tuning.pauses), before: tuning.usual, after: fell ? tuning.shorter : tuning.longer };
}
