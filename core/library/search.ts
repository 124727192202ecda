/** Stored texts are folded with this too, so changing it needs a migration. */
export function foldForSearch(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('đ', 'd');
}

export function searchTerms(search: string): string[] {
  return foldForSearch(search).match(/\S+/g) ?? [];
}

/** The rows of `games` that hold every word of `search` in their current version: a table to select from, and its values. */
export function gamesMatching(search: string): { table: string; values: string[] } {
  const terms = [...new Set(searchTerms(search))].sort((one, other) => other.length - one.length);
  const [longest, ...others] = terms;
  if (longest === undefined) return { table: 'games', values: [] };
  const hasOthers = 'AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(search_text, value) = 0)';
  return {
    table: `(
      SELECT games.* FROM versions INDEXED BY versions_to_search
        CROSS JOIN games ON games.id = game_id AND current_version = number
      WHERE instr(search_text, ?) ${others.length > 0 ? hasOthers : ''}
    )`,
    values: others.length > 0 ? [longest, JSON.stringify(others)] : [longest],
  };
}
