import { describeFailure } from '../../core/studio/failure.ts';
import type { Studio } from '../../core/studio/studio.ts';
import { type Result, tell } from '../output.ts';
import { withStudio } from '../with-studio.ts';

/** A command starts cold, and would have spent the studio's budget before it could ask for an embedding. */
const BUDGET_MS = 1000;

async function embedAll({ finder }: Studio): Promise<void> {
  try {
    while (await finder.prepare());
    if (!finder.embeddings.embedder()) tell('No Ollama with an embedding model is chosen on this computer.');
  } catch (error) {
    tell(`Not everything was embedded. ${describeFailure(error).message}`);
  }
}

export function search(text: string, { limit, embed }: { limit: number; embed?: boolean }): Promise<Result> {
  return withStudio(async (studio) => {
    if (embed) await embedAll(studio);
    const found = await studio.finder.search(text, { limit, budgetMs: BUDGET_MS });
    const lines = [
      ...found.games.map(({ id, title }) => `${id}  ${title}`),
      ...found.memories.map(({ id, text }) => `Memory ${id}: ${text}`),
    ];
    return { json: found, text: lines.join('\n') || `Nothing matches "${text}".` };
  });
}
