import { PlayseedError } from '../../core/errors.ts';
import { writeWhole } from '../../core/export/write.ts';
import type { Marks } from '../../core/memory/memory.ts';
import type { GameMention, Listed } from '../../core/schema/memory.ts';
import type { Language } from '../../core/schema/vocabulary.ts';
import { counted } from '../describe.ts';
import { outPath } from '../out-file.ts';
import type { Result } from '../output.ts';
import { withStudio } from '../with-studio.ts';

const MOST_GAMES_SHOWN = 5;
const OFF = 'Memory is switched off.';

function describeFact({ id, text, words, since, until, shareable, standing, origins, uses }: Listed): string {
  const games = (list: GameMention[]): string =>
    list
      .slice(0, MOST_GAMES_SHOWN)
      .map((game) => `${game.title} (${game.id})`)
      .join(', ') + (list.length > MOST_GAMES_SHOWN ? ', …' : '');
  const dates = until
    ? `${since.slice(0, 10)} to ${until.slice(0, 10)}, no longer believed`
    : `since ${since.slice(0, 10)}`;
  const place = standing === 'phrasebook' ? 'in the phrasebook' : standing === 'rolled-back' && 'rolled back';
  const from = [words && `"${words}"`, games(origins)].filter(Boolean).join(' in ');
  return [
    `${id}  ${text}  (${[dates, place, shareable ? 'shareable' : 'private'].filter(Boolean).join(', ')})`,
    ...(from ? [`    from ${from}`] : []),
    ...(uses.length > 0 ? [`    used in ${games(uses)}`] : []),
  ].join('\n');
}

export function list({ game, language }: { game?: string; language: Language }): Promise<Result> {
  return withStudio(({ memory }) => {
    const facts = game === undefined ? memory.list(language) : memory.believedFor(game, language);
    const none = game
      ? 'Nothing that is remembered was believed when this game was made.'
      : 'Nothing is remembered. Try: memory add "my cat Miso is orange"';
    const text = [...(memory.isOn ? [] : [OFF]), facts.map(describeFact).join('\n') || none].join('\n');
    return { json: { on: memory.isOn, facts }, text };
  });
}

export async function add(words: string): Promise<Result> {
  const learnt = await withStudio((studio) => studio.remember(words));
  return {
    json: { learnt },
    text: learnt.map(({ id, text }) => `Remembered ${id}: ${text}`).join('\n') || 'Done. There was nothing new to add.',
  };
}

export async function forget(id: number | undefined, all: boolean): Promise<Result> {
  if (all === (id !== undefined))
    throw new PlayseedError('bad-input', 'Give either the number of one thing, or --all.');
  const forgotten = await withStudio(({ memory }) => (id === undefined ? memory.forgetAll() : memory.forget(id)));
  return { json: { forgotten }, text: `Forgot ${counted(forgotten, 'thing')}.` };
}

export function mark(id: number, marks: Marks): Promise<Result> {
  return withStudio(({ memory }) => {
    memory.mark(id, marks);
    const facts = memory.listed([memory.facts.get(id)], 'en');
    return { json: facts[0], text: facts.map(describeFact).join() };
  });
}

export async function switchOn(on: boolean): Promise<Result> {
  await withStudio(({ memory }) => memory.switchOn(on));
  return { json: { on }, text: on ? 'Memory is switched on.' : `${OFF} What it holds is kept until you forget it.` };
}

export async function exportCorrections(out: string): Promise<Result> {
  const path = await outPath(out);
  const rows = await withStudio(({ memory }) => memory.labelledSentences());
  await writeWhole(path, Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join('')));
  return { json: { path, rows: rows.length }, text: `Wrote ${path} (${counted(rows.length, 'sentence')}).` };
}
