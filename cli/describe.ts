import type { Summary } from '../core/studio/studio.ts';
import type { Result } from './output.ts';

const PLAYTESTS: Record<Summary['playtest'], string> = {
  won: 'A bot beat this game.',
  failed: 'The bot did not beat this game.',
  'not-run': 'No bot has played this game yet.',
};

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function changesOf({ changes }: Summary): string[] {
  return changes.map(({ what, from, to }) => `${what}: ${from ?? 'none'} → ${to ?? 'none'}`);
}

export function describeSummary(summary: Summary): Result {
  const { title, id, version, seed, kind, levels, lives, difficulty, place, season, palette } = summary;
  const livesText = lives === null ? 'no lives to lose' : counted(lives, 'life', 'lives');
  const lines = [
    `${title}  (id ${id}, version ${version}, seed ${seed})`,
    `  ${kind}, ${counted(levels, 'level')}, ${livesText}, difficulty ${difficulty} of 5${summary.assist ? ', assist on' : ''}`,
    `  ${place} in ${season}, ${palette} colours`,
    ...summary.cast.map(({ role, name, count }) => `  ${role.padEnd(7)} ${name}${count ? ` ×${count}` : ''}`),
    ...changesOf(summary).map((change) => `Changed ${change}`),
    ...summary.notes.map(({ message }) => `Note: ${message}`),
    ...(summary.remembered ?? []).map(({ text }) => `From memory: ${text}`),
    ...(summary.learnt ?? []).map(({ text }) => `Remembered: ${text}`),
    PLAYTESTS[summary.playtest],
  ];
  return { json: summary, text: lines.join('\n') };
}
