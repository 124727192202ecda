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

/** Languages that put a noun before its adjectives. */
const NOUN_FIRST = /^(es|fr|it|ms|pt|th)/;
/** A tag on more things than this is a topic, such as "animal". */
const MAX_SHARERS = 6;

/** Whether a tag is the noun of a longer label, as "manzana" is of "manzana roja", and "queso" of "cuña de queso". */
function isNounOf(label: string, tag: string, language: string): boolean {
  if (NOUN_FIRST.test(language)) {
    return / d[ei] /.test(label)
      ? [`de ${tag}`, `di ${tag}`].some((end) => label.endsWith(end))
      : label.startsWith(tag);
  }
  // Japanese labels are in kana, and the tags hold the single kanji that people type.
  return label.endsWith(tag) || (language === 'ja' && (label === `${tag}の顔` || /^\p{Script=Han}$/u.test(tag)));
}

/** A name goes to the thing that it labels, or else to the one with the shortest label that it is the noun of. */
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
  for (const { id, label, tags } of labelled.toSorted((a, b) => a.label.length - b.label.length)) {
    for (const tag of tags) {
      const specific = (sharers[tag]?.length ?? 0) <= MAX_SHARERS;
      if (specific && !owners.has(tag) && isNounOf(label, tag, language)) owners.set(tag, id);
    }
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
