import type { Read } from '../make.ts';
import type { Model, Reply } from '../model/model.ts';
import { gatherEvidence } from '../understand/evidence.ts';
import { type Asking, askFor, TROUBLES } from './ask.ts';
import { merge } from './merge.ts';
import { questionFor } from './prompt.ts';
import type { Trust } from './trust.ts';
import { wireOf } from './wire.ts';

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

/** The phrasebook's reading, with what a model can add. Rejects only for a refused sentence, or when cancelled. */
export async function reread(text: string, model: Model, asking: Asking = {}): Promise<Reread> {
  const lap = stopwatch();
  const evidence = gatherEvidence(text);
  const { brief, notes, sentence } = evidence;
  const phrasebook = lap();
  const { question, seen } = questionFor(brief.kind, evidence.reading.text);
  const answer = await askFor(wireOf(brief.kind), question, model, asking);
  const waited = lap();
  const { trust, ...read } =
    'wire' in answer
      ? merge(evidence, answer.wire, seen)
      : {
          brief,
          notes,
          sentence,
          readBy: 'phrasebook' as const,
          trust: 'none' as const,
          trouble: TROUBLES[answer.trouble][brief.language],
        };
  const { promptTokens = 0, replyTokens = 0, milliseconds: { total, ...stages } = { total: 0 } } = answer.reply ?? {};
  const milliseconds = { phrasebook, model: waited, ...stages, merge: lap() };
  return { ...read, usage: { model: model.name, calls: 1, promptTokens, replyTokens, milliseconds, trust } };
}

/** Each call gives the milliseconds since the last. */
function stopwatch(): () => number {
  let last = performance.now();
  return () => {
    const before = last;
    last = performance.now();
    return Math.round(last - before);
  };
}
