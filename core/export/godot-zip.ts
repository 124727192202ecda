import { zipSync } from 'fflate';
import type { Game } from '../schema/game.ts';
import { godotProject } from './godot/project.ts';

/** The project as one file, which Godot's project manager imports as it is. */
export async function exportGodot(game: Game, saveKey: string): Promise<Uint8Array> {
  return zipSync(await godotProject(game, saveKey));
}
