import { type Texts, textsOf } from '../edit/own-words.ts';
import type { Form } from '../kinds/action/brief.ts';
import type { Note } from '../schema/vocabulary.ts';
import { type Portrait, portraitsOf } from '../summary.ts';
import type { Studio, Summary } from './studio.ts';

/** All that the window needs to show and play a game, in one answer. */
export interface Playable {
  summary: Summary;
  sentence: string;
  /** The summary's notes, after those of the sentence: a toggle does not make up for what was not done. */
  notes: Note[];
  portraits: Portrait[];
  form?: Form;
  texts: Texts;
  /** Base64. */
  bundle: string;
  save: string | null;
  captured: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export async function playable(studio: Studio, summary: Summary): Promise<Playable> {
  const { id, version } = summary;
  const { library } = studio;
  const { sentence, notes } = library.games.origin(id, version);
  // The rest is read while the Bundle is being packed.
  const packing = studio.bundle(id, version);
  const game = studio.game(id, version);
  return {
    summary,
    sentence,
    notes: [...new Map([...notes, ...summary.notes].map((note) => [note.message, note])).values()],
    portraits: portraitsOf(game),
    form: game.form,
    texts: textsOf(game),
    save: library.playSave(id),
    captured: library.thumbnail(id, version) !== undefined,
    canUndo: version > 1,
    canRedo: studio.steps.timeline.hasChild(id, version),
    bundle: Buffer.from(await packing).toString('base64'),
  };
}
