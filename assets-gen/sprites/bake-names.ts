import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { ForeignNames } from './names.ts';
import type { Thing } from './types.ts';

interface Annotation {
  unicode: string;
  label: string;
  tags?: string[];
}

/** The catalogue has its own English and Vietnamese, and the last two folders are not languages. */
const SKIPPED_FOLDERS = ['en', 'en-gb', 'vi', 'meta', 'versions'];

function bare(emoji: string): string {
  return emoji.replaceAll('\ufe0f', '');
}

/**
 * Labels come first. Tags are mostly topics ("pet"), so one counts only when few things share it and it is part of
 * the label, as "Apfel" is of "roter Apfel". Japanese labels are in kana, and their tags hold the kanji people type.
 */
function namesIn(language: string, annotations: Annotation[], things: readonly Thing[]): Record<string, string[]> {
  const byEmoji = new Map(annotations.map((annotation) => [bare(annotation.unicode), annotation]));
  const labelled = things.flatMap(({ id, emoji = '' }) => {
    const annotation = byEmoji.get(bare(emoji));
    const lower = (text: string): string => text.toLocaleLowerCase(language);
    return annotation ? [{ id, label: lower(annotation.label), tags: (annotation.tags ?? []).map(lower) }] : [];
  });
  const sharers = Object.groupBy(
    labelled.flatMap(({ tags }) => tags),
    (tag) => tag,
  );
  const owners = new Map<string, string>();
  for (const { id, label } of labelled) if (!owners.has(label)) owners.set(label, id);
  for (const { id, label, tags } of labelled) {
    const isName = (tag: string): boolean =>
      label.includes(tag) || (language === 'ja' && /^\p{Script=Han}+$/u.test(tag));
    for (const tag of tags)
      if (!owners.has(tag) && (sharers[tag]?.length ?? 0) <= 2 && isName(tag)) owners.set(tag, id);
  }
  const names: Record<string, string[]> = {};
  for (const [name, id] of owners) names[id] = [...(names[id] ?? []), name];
  return names;
}

export async function collectForeignNames(things: readonly Thing[]): Promise<ForeignNames> {
  const root = dirname(createRequire(import.meta.url).resolve('emojibase-data/package.json'));
  const names: ForeignNames = {};
  for (const entry of await readdir(root, { withFileTypes: true })) {
    if (!entry.isDirectory() || SKIPPED_FOLDERS.includes(entry.name)) continue;
    const annotations = JSON.parse(await readFile(join(root, entry.name, 'compact.json'), 'utf8'));
    names[entry.name] = namesIn(entry.name, annotations, things);
  }
  return names;
}
