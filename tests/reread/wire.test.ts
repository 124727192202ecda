import { describe, expect, it } from 'vitest';
import { FIXED_TOKENS, fitSentence, TOKEN_BUDGET } from '../../core/reread/budget.ts';
import { fieldsOf, KIND_WIRES } from '../../core/reread/fields.ts';
import { merge } from '../../core/reread/merge.ts';
import { questionFor } from '../../core/reread/prompt.ts';
import { wireOf } from '../../core/reread/wire.ts';
import { KindName } from '../../core/schema/brief.ts';
import { gatherEvidence } from '../../core/understand/evidence.ts';

const HONOURED =
  'type properties required additionalProperties items maxItems enum anyOf minLength maxLength minimum maximum';

function nodesOf(node) {
  return [
    node,
    ...[...Object.values(node.properties ?? {}), ...(node.anyOf ?? []), node.items ?? []].flat().flatMap(nodesOf),
  ];
}

describe.each(KindName.options)('the wire schema of a %s', (kind) => {
  const { schema, system } = questionFor(kind, 'a game').question;
  const nodes = nodesOf(schema);

  it('is closed and bounded, with only keywords that a grammar honours', () => {
    for (const node of nodes) {
      expect(HONOURED.split(' ')).toEqual(expect.arrayContaining(Object.keys(node)));
      if (node.type === 'object') expect(node.additionalProperties).toBe(false);
      if (node.type === 'array') expect(node.maxItems).toBeLessThan(10);
      if (node.type === 'string' && !node.enum) expect(node.maxLength).toBeLessThanOrEqual(120);
      expect(node.type).not.toBe('number');
    }
  });

  it('starts with the kind, and keeps its order in a grammar, which puts required keys first', () => {
    expect(Object.entries(schema.properties)[0]).toEqual(['kind', { type: 'string', enum: [kind, 'unsupported'] }]);
    for (const { properties, required } of nodes.filter(({ type }) => type === 'object'))
      expect(Object.keys(properties).slice(0, required.length)).toEqual(required);
  });

  it('has every field and choice in the prompt, since the model never sees the schema', () => {
    const words = [...Object.keys(schema.properties), ...nodes.flatMap((node) => node.enum ?? [])];
    expect(words.length).toBeGreaterThan(fieldsOf(kind).length);
    expect(words.filter((word) => !system.includes(word))).toEqual([]);
    expect(system).not.toContain('undefined');
  });

  it('has no longer a prompt than the platformer, whose tokens a real model counts', () => {
    expect(system.length).toBeLessThanOrEqual(questionFor('platformer', 'a game').question.system.length);
  });

  it('has an example that the merge would trust', () => {
    const { text, reply } = KIND_WIRES[kind].example;
    expect(merge(gatherEvidence(text), wireOf(kind).parse(reply)).trust).toBe('full');
  });
});

it('sends a usual sentence whole, and a long one as far as a whole word', () => {
  const usual = 'Our dog Biscuit would love a jumping game with levels where he finds bones. '.repeat(4).trim();
  expect(fitSentence(usual).text).toBe(usual);
  const { text, maxTokens } = fitSentence('thỏ nhặt cà rốt '.repeat(120));
  expect(text).toMatch(/ (thỏ|nhặt|cà|rốt)$/);
  expect(FIXED_TOKENS + Buffer.byteLength(text) + maxTokens).toBeLessThanOrEqual(TOKEN_BUDGET);
});
