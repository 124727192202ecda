import type { Read } from '../make.ts';
import type { Model, Reply } from '../model/model.ts';
import type { KindName } from '../schema/brief.ts';
import { gatherEvidence } from '../understand/evidence.ts';
import { type Asking, askFor, TROUBLES } from './ask.ts';
import { type Merged, merge } from './merge.ts';
import { type Example, questionFor } from './prompt.ts';
import type { Trust } from './trust.ts';
import { type Wire, wireOf } from './wire.ts';

export { systemText } from './prompt.ts';

export interface Usage {
  model: string;
  calls: number;
  promptTokens: number;
  replyTokens: number;
  /** `model` is the whole wait for it, of which `load`, `prompt` and `reply` are the parts that its server reported. */
  milliseconds: Omit<Reply['milliseconds'], 'total'> & { phrasebook: number; model: number; merge: number };
  trust: Trust;
}

export interface Reread extends Read {
  usage: Usage;
  /** Why the model was of no use, in the maker's language. */
  trouble?: string;
}

/** The pure steps on either side of the call, which take and return plain data and so can run on another thread. */
export interface Steps {
  pose(...given: Parameters<typeof pose>): Posed | Promise<Posed>;
  conclude(...given: Parameters<typeof conclude>): Merged | Promise<Merged>;
}

type Posed = ReturnType<typeof questionFor> & { kind: KindName };

export function pose(text: string, examples?: readonly Example[]): Posed {
  const { brief, reading } = gatherEvidence(text);
  return { kind: brief.kind, ...questionFor(brief.kind, reading.text, examples) };
}

/** Without a reply, the phrasebook's own reading. */
export function conclude(text: string, wire: Wire | undefined, seen: number): Merged {
  const evidence = gatherEvidence(text);
  const { brief, notes, sentence } = evidence;
  return wire ? merge(evidence, wire, seen) : { brief, notes, sentence, readBy: 'phrasebook', trust: 'none' };
}

/** The phrasebook's reading, with what a model can add. Rejects only for a refused sentence, or when cancelled. */
export async function reread(
  text: string,
  model: Model,
  asking: Asking = {},
  steps: Steps = { pose, conclude },
): Promise<Reread> {
  const lap = stopwatch();
  const { kind, question, seen } = await steps.pose(text);
  const phrasebook = lap();
  const answer = await askFor(wireOf(kind), question, model, asking);
  const waited = lap();
  const { trust, ...read } = await steps.conclude(text, 'wire' in answer ? answer.wire : undefined, seen);
  return {
    ...read,
    ...('trouble' in answer && { trouble: TROUBLES[answer.trouble][read.brief.language] }),
    usage: usageOf(model, answer, trust, { phrasebook, model: waited, merge: lap() }),
  };
}

/** `answer` is undefined if the model was not asked. */
export function usageOf(
  { name }: Model,
  answer: { reply?: Reply } | undefined,
  trust: Trust,
  { merge, ...laps }: Usage['milliseconds'],
): Usage {
  const { promptTokens = 0, replyTokens = 0, milliseconds: { total, ...stages } = { total: 0 } } = answer?.reply ?? {};
  const milliseconds = { ...laps, ...stages, merge };
  return { model: name, calls: answer ? 1 : 0, promptTokens, replyTokens, milliseconds, trust };
}

/** Each call gives the milliseconds since the last. */
export function stopwatch(): () => number {
  let last = performance.now();
  return () => {
    const before = last;
    last = performance.now();
    return Math.round(last - before);
  };
}
