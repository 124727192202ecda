import { expect, it } from 'vitest';
import { createRandom } from '../../assets-gen/random.ts';
import { fieldsOf } from '../../core/reread/fields.ts';
import { merge } from '../../core/reread/merge.ts';
import { reread } from '../../core/reread/reread.ts';
import { gatherEvidence } from '../../core/understand/evidence.ts';
import { allowsOurKinds, readRows, summarise } from '../../evals/understanding-grade.ts';
import { injectedFrom } from '../../evals/understanding-models.ts';
import { grade, isRight } from '../../evals/understanding-score.ts';
import { IS_SWEEP } from '../sweep.ts';
import { forecast } from '../understand/forecast.ts';
import { says } from './merging.ts';

const holds = (row, read) => isRight(grade(row, summarise(forecast(row.text, read))));

it.runIf(IS_SWEEP)(
  'mends at least 80% of the phrasebook’s misses from correct replies, and spoils no row',
  async () => {
    const replies = injectedFrom(new URL('../../evals/sentences/implied-replies.jsonl', import.meta.url));
    const [missed, mended, spoilt] = [[], [], []];
    for (const row of readRows('implied')) {
      const isRightNow = holds(row, await reread(row.text, replies.modelFor(row.text)));
      if (!holds(row)) (isRightNow ? mended : missed).push(row.text);
      else if (!isRightNow) spoilt.push(row.text);
    }
    expect(spoilt).toEqual([]);
    expect(mended.length, missed.join('\n')).toBeGreaterThan(4 * missed.length);
  },
);

/** Real words of the sentence, with meanings drawn by lot. */
function babble(text, kind, random) {
  const words = text.split(' ');
  const starts = [...words.keys()];
  const quote = () =>
    words
      .slice(random.pick(starts))
      .slice(0, random.pick([1, 2, 4]))
      .join(' ');
  const noun = () => random.pick([quote(), quote(), 'cat', 'dragon', 'coin', 'enemies', '?']);
  const entry = (field) => {
    if (field.holds === 'text') return quote();
    const one = says(
      quote(),
      field.holds === 'cast'
        ? noun()
        : random.pick(field.values.options ?? [{ assist: true, pests: true, coins: 300 }[field.name] ?? 3]),
    );
    return field.isList || field.holds === 'flags' ? [one] : one;
  };
  const fields = random.shuffle(fieldsOf(kind)).slice(0, 4);
  const entries = Object.fromEntries(fields.map((field) => [field.name, entry(field)]));
  return { kind, ...entries, refused: [says(quote(), noun())], unsupported: [quote()], aside: [quote()] };
}

it('never lets babble undo what is firm, and seldom lets it spoil a row', () => {
  const rows = ['games', 'family', 'campaign'].flatMap(readRows).filter(allowsOurKinds);
  const spoilt = rows.filter((row, index) => {
    const evidence = gatherEvidence(row.text);
    const read = merge(evidence, babble(row.text, evidence.brief.kind, createRandom(index)));
    for (const { hold, cast } of evidence.nouns.filter((noun) => noun.cast))
      if (hold === 'firm') expect(JSON.stringify(read.brief), row.text).toContain(JSON.stringify(cast.wish.art));
    return read.readBy === 'model' && holds(row) && !holds(row, read);
  });
  expect(spoilt.length / rows.length, spoilt.map(({ text }) => text).join('\n')).toBeLessThan(0.02);
});
