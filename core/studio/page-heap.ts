/** V8's flag for the desktop window's pages, which would otherwise hold up to 100 MB of garbage between collections. */
export const PAGE_HEAP_FLAG = '--optimize-for-size';
