import { afterAll, beforeAll, expect, test } from 'vitest';
import { TOKEN_BUDGET } from '../../core/reread/budget.ts';
import { phrasesThatFit, tweakQuestionFor } from '../../core/reread/tweak/prompt.ts';
import { rereadTweak } from '../../core/reread/tweak/reread.ts';
import { readTweak } from '../../core/understand/tweak/read.ts';
import { noRealModel, openRealModel } from '../model/real-model.ts';
import { SCENES } from './games.ts';

let real: Awaited<ReturnType<typeof openRealModel>>;
beforeAll(async () => {
  if (!noRealModel) real = await openRealModel();
});
afterAll(() => real?.close());

test('the smallest real model replies in the schema, and is not believed', async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const words = '5 lives. make it splendiferous';
  const { usage, readBy, ...read } = await rereadTweak(words, SCENES.en, real.model);
  expect(read).toEqual(readTweak(words, SCENES.en));
  expect(usage).toMatchObject({ calls: 1, trust: 'none' });
  expect(usage.replyTokens).toBeGreaterThan(0);
});

test('the fullest question stays within the budget', async ({ skip }) => {
  skip(Boolean(noRealModel), noRealModel);
  const crowd = ['enemy', 'pickup', 'hazard'].flatMap((role) =>
    Array(8).fill({ role, name: 'Invader', art: { id: 'space-invader' } }),
  );
  const phrases = phrasesThatFit(['龘', '齉', '靐'].map((sign) => sign.repeat(35)));
  expect(phrases).toHaveLength(3);
  const question = tweakQuestionFor(phrases, { ...SCENES.vi, cast: [...SCENES.vi.cast, ...crowd] }, 'vi');
  const { promptTokens } = await real.model.ask({ ...question, maxTokens: 1 });
  expect(promptTokens + question.maxTokens).toBeLessThanOrEqual(TOKEN_BUDGET);
});
