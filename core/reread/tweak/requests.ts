import { findThing } from '../../../assets-gen/sprites/catalogue.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { capitalise } from '../../theme/grammar.ts';
import type { Notebook } from '../../understand/notes.ts';
import { Aspect } from '../../understand/tweak/knobs/table.ts';
import type { Measure, Request, Who } from '../../understand/tweak/request.ts';
import type { Scene } from '../../understand/tweak/scene.ts';
import { pictureOf } from '../picture.ts';
import { type Answer, ROLES, topicsOf } from './wire.ts';

/** A model gives only the direction. Figures are the phrasebook's to read. */
const STEPS: Partial<Record<Answer['do'], [Measure | 'size', number]>> = {
  'jump-higher': ['jump', 1],
  'jump-lower': ['jump', -1],
  'more-lives': ['lives', 1],
  'fewer-lives': ['lives', -1],
  'more-levels': ['levels', 1],
  'fewer-levels': ['levels', -1],
  harder: ['difficulty', 1],
  easier: ['difficulty', -1],
  faster: ['speed', 1],
  slower: ['speed', -1],
  tougher: ['health', 1],
  weaker: ['health', -1],
  bigger: ['size', 1],
  smaller: ['size', -1],
  more: ['count', 1],
  fewer: ['count', -1],
};

/** What an answer about `words` asks of the game. Undefined if it asks nothing, or names a thing with no picture. */
export function requestOf(answer: Answer, words: string, scene: Scene, notebook: Notebook): Request | undefined {
  const step = STEPS[answer.do];
  const named = 'who' in answer ? answer.who : undefined;
  const topic = topicsOf(scene).find((each) => each === named && !scene.cast.some(({ art }) => art.id === each));
  if (topic) {
    const of = Aspect.safeParse(step?.[0]).data;
    return step && of && { ask: 'knob', words, topic, of, amount: { how: 'steps', value: step[1] } };
  }
  if (step) {
    const [of, value] = step;
    const who = named === undefined ? undefined : whoIs(named, scene);
    if (of !== 'size') return { ask: 'number', words, of, ...(who && { who }), amount: { how: 'steps', value } };
    return who && { ask: 'dress', words, who, art: { build: value > 0 ? 'giant' : 'tiny' }, wanted: true };
  }
  switch (answer.do) {
    case 'remove':
      return { ask: 'remove', words, who: whoIs(answer.who, scene) };
    case 'swap': {
      const to = wishFor(answer.to, words, scene, notebook);
      return to && { ask: 'swap', words, who: whoIs(answer.who, scene), to };
    }
    case 'add': {
      const wish = wishFor(answer.to, words, scene, notebook);
      return wish && { ask: 'add', words, role: answer.who, wish };
    }
    case 'gain':
    case 'lose':
      return { ask: 'ability', words, value: answer.to, wanted: answer.do === 'gain' };
    case 'place':
    case 'season':
    case 'palette':
      return { ask: answer.do, words, value: answer.to, wanted: true } as Request;
    case 'fire-faster':
    case 'fire-slower': {
      const amount = { how: 'steps', value: answer.do === 'fire-faster' ? 1 : -1 } as const;
      return { ask: 'attack', words, of: 'rate', who: { role: 'hero' }, amount };
    }
    case 'other-levels':
      return { ask: 'lay-out', words };
    case 'impossible':
      return { ask: 'unsupported', words };
    default:
      return undefined;
  }
}

function whoIs(named: string, { cast }: Scene): Who {
  const role = ROLES.find((each) => each === named);
  if (role) return { role };
  const members = cast.filter(({ art }) => art.id === named);
  // "The bat" is not its king.
  return { role: (members.find((member) => member.role !== 'boss') ?? members[0])?.role, picture: named };
}

function wishFor(noun: string, words: string, { language }: Scene, notebook: Notebook): Wish | undefined {
  const picture = pictureOf(noun);
  const names = picture && findThing(picture.art.id)?.names;
  if (!picture || !names) return undefined;
  if (picture.standIn) notebook.noPicture(words, { en: names.en[0], vi: names.vi[0] });
  return { art: picture.art, name: capitalise(names[language][0], language) };
}
