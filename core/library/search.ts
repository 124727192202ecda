/** Stored texts are folded with this too, so changing it needs a migration. */
export function foldForSearch(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('đ', 'd');
}

export function searchTerms(search: string): string[] {
  return foldForSearch(search).match(/\S+/g) ?? [];
}

/** Whether a row of `games` has every one of the `searchTerms`, which are bound as a JSON array, in its current version. */
export const MATCHES_TERMS = `NOT EXISTS (
  WITH terms AS MATERIALIZED (SELECT DISTINCT value FROM json_each(?))
  SELECT 1 FROM versions INDEXED BY versions_to_search CROSS JOIN terms
  WHERE game_id = games.id AND number = games.current_version AND instr(search_text, terms.value) = 0
)`;
