/** What an exported page is told about its own files. */

/** A slice of a file, gzipped by itself. */
export interface WebPart {
  file: string;
  size: number;
  packedSize: number;
  /** Relative to the page. Without one, the part is in the page, as the next element of class `part`. */
  path?: string;
}
