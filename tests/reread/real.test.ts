import { afterAll, beforeAll, expect, it } from 'vitest';
import { FIXED_TOKENS, TOKEN_BUDGET } from '../../core/reread/budget.ts';
import { questionFor } from '../../core/reread/prompt.ts';
import { reread } from '../../core/reread/reread.ts';
import { wireOf } from '../../core/reread/wire.ts';
import { KindName } from '../../core/schema/brief.ts';
import { readSentence } from '../../core/understand/read.ts';
import { noRealModel, openRealModel } from '../model/real-model.ts';
import { swept } from '../sweep.ts';

let real: Awaited<ReturnType<typeof openRealModel>>;
beforeAll(async () => {
  if (!noRealModel) real = await openRealModel();
});
afterAll(() => real?.close());

it.for(swept(KindName.options, 1))('gets a reply in the schema of a %s from a real model', async (kind, { skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const reply = await real.model.ask(questionFor(kind, 'a fox').question);
  expect(wireOf(kind).safeParse(JSON.parse(reply.text)).error).toBeUndefined();
  expect(reply.promptTokens).toBeLessThanOrEqual(FIXED_TOKENS);
});

it.for([
  'A brave tortoise gathers strawberries, dodging mischievous wasps. ',
  'Chú thỏ trắng đi nhặt cà rốt ở rừng sâu. ',
  '🦊🍎 龘齉 "\\',
])('stays within the budget for 2,000 characters of %s', async (words, { skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const { question } = questionFor('platformer', [...words.repeat(300)].slice(0, 2000).join(''));
  const { promptTokens } = await real.model.ask({ ...question, maxTokens: 1 });
  expect(promptTokens).toBeGreaterThan(FIXED_TOKENS);
  expect(promptTokens + question.maxTokens).toBeLessThanOrEqual(TOKEN_BUDGET);
});

it('keeps a plain sentence as it was, whatever the smallest model makes of it', async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const text = 'a raccoon collects donuts in the city and avoids dogs';
  const { usage, brief, notes, sentence } = await reread(text, real.model);
  expect({ brief, notes, sentence }).toEqual(readSentence(text));
  expect(usage.replyTokens).toBeGreaterThan(0);
  expect(usage.promptTokens + usage.replyTokens).toBeLessThanOrEqual(TOKEN_BUDGET);
});
