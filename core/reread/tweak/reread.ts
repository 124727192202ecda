import type { Model, Question } from '../../model/model.ts';
import { type ReadTweak, readTweak } from '../../understand/tweak/read.ts';
import type { Scene } from '../../understand/tweak/scene.ts';
import { type Asking, askFor, TROUBLES } from '../ask.ts';
import { stopwatch, type Usage, usageOf } from '../reread.ts';
import type { Trust } from '../trust.ts';
import { mergeAnswers } from './merge.ts';
import { believedOf, withProbes } from './probes.ts';
import { phrasesThatFit, tweakQuestionFor } from './prompt.ts';
import { type TweakWire, tweakWireOf } from './wire.ts';

export interface PosedTweak {
  read: ReadTweak;
  /** The unread phrases that the question asks about. */
  phrases: string[];
  /** Undefined if there is nothing to ask. */
  question?: Question;
}

export interface ConcludedTweak extends ReadTweak {
  readBy: 'phrasebook' | 'model';
  trust: Trust;
}

export interface RereadTweak extends Omit<ConcludedTweak, 'trust'> {
  usage: Usage;
  /** Why the model was of no use, in the maker's language. */
  trouble?: string;
}

/** The pure steps on either side of the call, which take and return plain data and so can run on another thread. */
export interface TweakSteps {
  poseTweak(...given: Parameters<typeof poseTweak>): PosedTweak | Promise<PosedTweak>;
  concludeTweak(...given: Parameters<typeof concludeTweak>): ConcludedTweak | Promise<ConcludedTweak>;
}

/** The model is told only of those in `shown`. */
export function poseTweak(text: string, scene: Scene, shown: Scene = scene): PosedTweak {
  const read = readTweak(text, scene);
  const phrases = phrasesThatFit(read.unread);
  return { read, phrases, ...(phrases.length > 0 && { question: tweakQuestionFor(phrases, shown, read.language) }) };
}

export function concludeTweak({ read, phrases }: PosedTweak, wire: TweakWire, scene: Scene): ConcludedTweak {
  // An object lists keys that are whole numbers in their order, however they were written.
  const answers = believedOf(Object.values(wire), scene);
  if (!answers) return { ...read, readBy: 'phrasebook', trust: 'none' };
  const merged = mergeAnswers(read, phrases, answers, scene);
  return { ...merged, readBy: merged.unread.length < read.unread.length ? 'model' : 'phrasebook', trust: 'some' };
}

/** The phrasebook's reading of a tweak, and a model's of the rest. Rejects only for refused words, or when cancelled. */
export async function rereadTweak(
  text: string,
  scene: Scene,
  model: Model,
  asking: Asking = {},
  steps: TweakSteps = { poseTweak, concludeTweak },
): Promise<RereadTweak> {
  const lap = stopwatch();
  const posed = await steps.poseTweak(text, scene);
  const { read, phrases, question } = posed;
  const phrasebook = lap();
  const schema = tweakWireOf(scene, withProbes(phrases, read.language).length);
  const answer = question && (await askFor(schema, question, model, asking));
  const waited = lap();
  const { trust, ...concluded }: ConcludedTweak =
    answer && 'wire' in answer
      ? await steps.concludeTweak(posed, answer.wire, scene)
      : { ...read, readBy: 'phrasebook', trust: 'none' };
  return {
    ...concluded,
    ...(answer && 'trouble' in answer && { trouble: TROUBLES[answer.trouble][read.language] }),
    usage: usageOf(model, answer, trust, { phrasebook, model: waited, merge: lap() }),
  };
}
