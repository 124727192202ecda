/** V8's flag for the window's pages, which would otherwise hold up to 100 MB of garbage between collections. */
export const PAGE_HEAP_FLAGS = '--optimize-for-size';
