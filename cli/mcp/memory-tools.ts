import { z } from 'zod';
import { recalled } from '../../core/memory/memory.ts';
import { GameId, InLanguage, Recalled } from './shapes.ts';
import { ADDS, defineTool, READS, type Tool } from './tool.ts';

const MOST_FOUND = 100;

const FOUND = { score: z.number(), by: z.array(z.string()).describe('How it was found') };

const search = defineTool({
  title: 'Find games and memories',
  description: `Finds saved games and shareable memories by any of the words, with or without diacritics, or by what the \
words mean. The best come first.`,
  input: z.strictObject({
    words: z.string().describe('A title or a description: "that snowy one with the bird"'),
    limit: z.int().min(1).max(MOST_FOUND).default(10).describe('At most this many of each'),
    language: InLanguage,
  }),
  output: z.object({
    games: z.array(z.object({ id: GameId, version: z.int(), title: z.string(), ...FOUND })),
    memories: z.array(Recalled.extend(FOUND)),
  }),
  annotations: READS,
  async run({ words, ...options }, desk, call) {
    const value = await desk.studio.finder.search(words, options);
    if (value.memories.length > 0) desk.log(call, value.memories);
    return { value };
  },
});

const recall = defineTool({
  title: 'Recall what is known of the maker',
  description: `Lists the characters, tastes and corrections that hold now and that the maker marked shareable. make and \
tweak use them unasked. The maker sees each call in a log.`,
  input: z.strictObject({
    words: z.string().optional().describe('Only what matches these, the best first. Default: all, the newest first'),
    language: InLanguage,
  }),
  output: z.object({ memories: z.array(Recalled.extend({ since: z.string().describe('An ISO 8601 time') })) }),
  annotations: READS,
  async run({ words, language }, desk, call) {
    const { finder, memory } = desk.studio;
    const found = words?.trim() ? await finder.search(words, { limit: MOST_FOUND }) : undefined;
    const held = memory.inUse().filter(({ standing }) => standing !== 'rolled-back');
    const facts = found?.memories.flatMap((hit) => held.filter(({ id }) => id === hit.id)) ?? held.toReversed();
    desk.log(call, facts);
    return { value: { memories: facts.map((fact) => ({ ...recalled(fact, language), since: fact.since })) } };
  },
});

const remember = defineTool({
  title: 'Remember a character or a taste',
  description: `Keeps a character or a lasting taste for later games, as shareable, without making a game. It replaces an \
older shareable memory of the same thing, and never a private one. The maker sees each call in a log.`,
  input: z.strictObject({
    words: z.string().describe('As the maker would say it: "my cat Miso is orange", "I always want easy games"'),
  }),
  output: z.object({ learnt: z.array(Recalled).describe('Empty if it was all known') }),
  annotations: { ...ADDS, idempotentHint: true },
  run: async ({ words }, desk, call) => ({
    value: await desk.hear(call, async () => ({ learnt: await desk.studio.remember(words) })),
  }),
});

export const MEMORY_TOOLS: Record<string, Tool> = { search, recall, remember };
