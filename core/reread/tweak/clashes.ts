import { overlap } from '../../understand/tweak/reconcile.ts';
import type { Request, Who } from '../../understand/tweak/request.ts';
import type { Scene } from '../../understand/tweak/scene.ts';

/** Whether doing `guessed` would undo, repeat or blur `stated`. */
export function clashes(guessed: Request, stated: Request): boolean {
  if (guessed.ask === 'unsupported') return false;
  // A complaint beside an undo is about the version that is going.
  if (stated.ask === 'undo') return true;
  if (guessed.ask === 'number' && stated.ask === 'number') {
    // Difficulty moves the other numbers too.
    return guessed.of === 'difficulty' || (guessed.of === stated.of && overlap(guessed.who, stated.who));
  }
  if (guessed.ask === 'number' && guessed.of === 'lives') return stated.ask === 'endless-lives';
  if (guessed.ask === 'knob') return stated.ask === 'knob' && (stated.topic ?? guessed.topic) === guessed.topic;
  if (guessed.ask === 'ability' && stated.ask === 'ability') return guessed.value === stated.value;
  if (stated.ask === 'other') return guessed.ask === stated.of;
  const [one, other] = [castOf(guessed), castOf(stated)];
  return one && other ? overlap(one, other) : guessed.ask === stated.ask && !one;
}

/** Leaves alone whom the maker asked to keep. Undefined if the request is about nobody else. */
export function sparing(request: Request, kept: readonly string[], { cast }: Scene): Request | undefined {
  if (!('who' in request) || !request.who || kept.length === 0) return request;
  const { who } = request;
  const meant = cast.filter(({ role, art }) => overlap(who, { role, picture: art.id }));
  return meant.every(({ art }) => kept.includes(art.id))
    ? undefined
    : { ...request, who: { ...who, except: [...kept] } };
}

function castOf(request: Request): Who | undefined {
  if (request.ask === 'add') return { role: request.role, picture: request.wish?.art.id };
  return 'who' in request ? request.who : undefined;
}
