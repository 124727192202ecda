import type { CastMember } from '../schema/game.ts';
import type { Note } from '../schema/vocabulary.ts';
import type { Studio, Summary } from './studio.ts';

/** All that the window needs to show and play a game, in one answer. */
export interface Playable {
  summary: Summary;
  sentence: string;
  /** The summary's notes, after those of the sentence: a toggle does not make up for what was not done. */
  notes: Note[];
  /** The summary's cast with whole recipes for their pictures, so that a pink dragon's portrait is pink. */
  portraits: Pick<CastMember, 'id' | 'role' | 'name' | 'art'>[];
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
  const first = library.games.version(id, 1);
  return {
    summary,
    sentence: first.words,
    notes: [...new Map([...first.notes, ...summary.notes].map((note) => [note.message, note])).values()],
    portraits: cast
      .filter((member) => summary.cast.some(({ role, name }) => role === member.role && name === member.name))
      .map(({ id, role, name, art }) => ({ id, role, name, art })),
    bundle: Buffer.from(bundle).toString('base64'),
    save: library.playSave(id),
    captured: library.thumbnail(id, version) !== undefined,
  };
}
