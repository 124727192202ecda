import type { ActionGoal } from '../kinds/action/brief.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import { CONQUERS } from './boss.ts';
import type { Cast } from './cast.ts';
import type { Mention } from './clause.ts';
import type { Reading } from './reading.ts';
import { partOf } from './slots.ts';
import { hasFrame, is, quote, sensesOf, type Term } from './term.ts';

const ALL = / (all|every|tất cả|toàn bộ|mọi|hết|đủ|sạch|tat ca|toan bo|het|du) /i;
const GOAL = { en: 'goal', vi: 'mục tiêu' };

/** A goal, the words that ask for it, and whether they leave no doubt. */
interface Claim {
  goal: ActionGoal;
  about: string;
  isPlain: boolean;
  /** "All the pizzas", with no number. */
  wantsAll?: boolean;
}

/**
 * The goal, where the sentence makes one plain. A friend and a boss are met whatever the goal is, so a task that was
 * plainly set comes before them, and one that was only hinted at comes after.
 */
export function readGoal(
  terms: readonly Term[],
  mentions: readonly Mention[],
  cast: Cast,
  { text, notebook }: Reading,
): Pick<PlatformerBrief, 'goal' | 'everyOne'> {
  const named = terms
    .filter(({ negated }) => !negated)
    .flatMap((term) =>
      sensesOf(term).flatMap((sense): Claim[] =>
        sense.is === 'goal'
          ? [{ goal: sense.goal, about: term.text, isPlain: sense.goal === 'survive' || sense.goal === 'score' }]
          : [],
      ),
    );
  const aim = aimOf(terms, mentions);
  const tasks = mentions.flatMap((mention) => taskOf(mention, mention === aim, text) ?? []);
  const targets = terms.flatMap(({ sense, text: about }): Claim[] =>
    sense.is === 'quantity' && sense.unit === 'points' ? [{ goal: 'score', about, isPlain: false }] : [],
  );
  const claims = [...named, ...targets, ...tasks];
  const [first, ...others] = claims.filter(({ isPlain }) => isPlain);
  // Gathering is how points are scored, so those two do not compete.
  const rivals = others.filter(({ goal }) => goal !== first?.goal && !(first?.goal === 'score' && goal === 'collect'));
  for (const { about } of rivals) notebook.onlyOne(about, GOAL);
  const hinted = claims.find(({ goal }) => goal !== 'exit') ?? claims[0];
  const isRescue = hinted?.goal === 'rescue' || (cast.friend && terms.some((term) => hasFrame(term, 'rescue')));
  // A friend or a boss implies its own goal, which the kind settles.
  const goal = first?.goal ?? (isRescue ? 'rescue' : cast.friend || cast.boss ? undefined : hinted?.goal);
  return goal ? { goal, ...(first?.wantsAll && { everyOne: true }) } : {};
}

/** The object of the verb that stands nearest to "to win" or "the goal is". */
function aimOf(terms: readonly Term[], mentions: readonly Mention[]): Mention | undefined {
  const cue = terms.find((term) => is(term, 'aim'));
  // In "the goal is to reach the flag", the aim is no thing.
  const isNamed = terms.some(
    (term) =>
      cue &&
      Math.max(cue.start - term.end, term.start - cue.end) < 6 &&
      sensesOf(term).some((sense) => sense.is === 'goal'),
  );
  if (!cue || isNamed) return undefined;
  const distance = ({ phrase, objectOf }: Mention): number =>
    Math.max(cue.start - phrase.end, (objectOf ?? phrase).start - cue.end);
  return mentions.filter(({ objectOf }) => objectOf).toSorted((a, b) => distance(a) - distance(b))[0];
}

/** "Collects pizzas" is only what the hero does. "Collect all the pizzas" and "find 5 gems" are what the game is for. */
function taskOf({ phrase, slot, objectOf: verb }: Mention, isAim: boolean, text: string): Claim | undefined {
  if (!verb || verb.negated || phrase.negated) return undefined;
  const about = quote(text, verb, phrase);
  const lead = text.slice(verb.start, phrase.start);
  const saysAll = lead.length < 40 && ALL.test(lead);
  const isPlain = isAim || saysAll;
  const isCounted = (phrase.count ?? 0) > 1;
  const wantsAll = saysAll && !isCounted;
  const isNeeded = isPlain && /^(need|cần)$/.test(verb.phrase);
  if ((hasFrame(verb, 'collect') || isNeeded) && partOf(slot, phrase) === 'pickup') {
    if (/\b(as many|càng nhiều)/i.test(lead)) return { goal: 'score', about, isPlain: true };
    return isPlain || isCounted ? { goal: 'collect', about, isPlain, wantsAll } : undefined;
  }
  const isTask = isPlain || isCounted || CONQUERS.test(verb.phrase);
  return hasFrame(verb, 'fight') && slot === 'enemy' && isTask
    ? { goal: 'defeat', about, isPlain, wantsAll }
    : undefined;
}
