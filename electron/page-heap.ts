/** V8's flags for the window's pages, which would otherwise hold some 60 MB of garbage between collections. */
export const PAGE_HEAP_FLAGS = '--max-semi-space-size=2 --heap-growing-percent=25';
