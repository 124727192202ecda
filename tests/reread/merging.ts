import { merge } from '../../core/reread/merge.ts';
import { wireOf } from '../../core/reread/wire.ts';
import { gatherEvidence } from '../../core/understand/evidence.ts';

/** An entry of a reply. */
export const says = (quote, is, more) => ({ quote, is, ...more });

/** Fails unless the reply fits the wire schema. Each member of the cast is given as "picture Name". */
export function merged(text, reply, seen) {
  const wire = wireOf(reply.kind === 'farm' ? 'farm' : 'platformer').parse({ kind: 'platformer', ...reply });
  const { brief, notes, ...rest } = merge(gatherEvidence(text), wire, seen);
  const flat = JSON.stringify(brief, (_, value) => (value?.art ? `${value.art.id} ${value.name}` : value));
  return { ...JSON.parse(flat), ...rest, notes: notes.map(({ code, about }) => `${code}: ${about}`) };
}
