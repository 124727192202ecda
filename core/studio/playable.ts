import type { Art, Role } from '../schema/vocabulary.ts';
import type { Studio, Summary } from './studio.ts';

export interface Portrait {
  role: Role;
  name: string;
  /** The whole recipe, where a summary has only the id: a pink dragon's portrait is pink. */
  art: Art;
}

/** All that the window needs to show and play a game, in one answer. */
export interface Playable {
  summary: Summary;
  sentence: string;
  portraits: Portrait[];
  /** Base64. */
  bundle: string;
  save: string | null;
  captured: boolean;
}

export async function playable(studio: Studio, summary: Summary): Promise<Playable> {
  const { id, version } = summary;
  const { library } = studio;
  const bundle = await studio.bundle(id, version);
  const { cast } = studio.game(id, version);
  return {
    summary,
    sentence: library.games.version(id, 1).words,
    portraits: cast
      .filter((member) => summary.cast.some(({ role, name }) => role === member.role && name === member.name))
      .map(({ role, name, art }) => ({ role, name, art })),
    bundle: Buffer.from(bundle).toString('base64'),
    save: library.playSave(id),
    captured: library.thumbnail(id, version) !== undefined,
  };
}
