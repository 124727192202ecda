/** Stored texts are folded with this too, so changing it needs a migration. */
export function foldForSearch(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('đ', 'd');
}

export function searchTerms(search: string): string[] {
  return foldForSearch(search).match(/\S+/g) ?? [];
}
