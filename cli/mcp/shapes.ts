import { z } from 'zod';
import { KindName } from '../../core/schema/brief.ts';
import { Change } from '../../core/schema/edit.ts';
import { Ability, Goal, Language, Note, Palette, Place, Role, Season } from '../../core/schema/vocabulary.ts';

export const GameId = z.string().trim().toLowerCase().describe('The id of a saved game, from make or search');
export const InLanguage = Language.default('en').describe("The language of the memories' texts");

export const Recalled = z.object({
  id: z.int(),
  type: z.enum(['character', 'link', 'taste', 'correction']),
  text: z.string().describe('The fact, in a line'),
});

const Member = z.object({
  role: Role.exclude(['fixture']),
  name: z.string(),
  art: z.string().describe("The picture's id"),
  count: z.number().optional().describe('In the whole game'),
  health: z.number().optional(),
  speed: z.number().optional().describe('In pixels a second'),
  shoots: z.boolean().optional(),
});

/** As the command line prints it. */
export const GameSummary = z.object({
  id: z.string(),
  version: z.int(),
  seed: z.int(),
  title: z.string(),
  language: Language,
  kind: KindName,
  goal: Goal,
  difficulty: z.int().describe('From 1 to 5'),
  levels: z.int(),
  lives: z.int().nullable().describe('Null where there are none to lose'),
  assist: z.boolean().describe('Whether the player cannot lose'),
  place: Place,
  season: Season,
  palette: Palette,
  abilities: z.array(Ability),
  jumpHeight: z.number().optional().describe('In tiles'),
  cast: z.array(Member).describe('Everyone and everything that the player meets'),
  layout: z.string().describe('A hash of the terrain'),
  notes: z.array(Note).describe('What was asked for and not done'),
  changes: z.array(Change).describe('What this version changed'),
  readBy: z.enum(['phrasebook', 'model']),
  playtest: z.enum(['won', 'failed', 'not-run']).describe('How the expert bot did'),
  trouble: z.string().optional().describe('Why the model was of no use, so that the phrasebook read the words'),
  remembered: z.array(Recalled).optional().describe('The shareable memories that shaped it'),
  learnt: z.array(Recalled).optional().describe('What these words added to memory'),
});
