export const CARTRIDGE_FAULTS = [
  'not-a-cartridge',
  'cartridge-stripped',
  'cartridge-damaged',
  'cartridge-too-large',
  'cartridge-newer',
] as const;

/** Codes for a wrong call or refused input, as opposed to work that failed. */
const REFUSALS = [
  'empty-sentence',
  'sentence-too-long',
  'bad-input',
  'not-found',
  'unsupported',
  'not-a-backup',
  'backup-damaged',
  'backup-newer',
  ...CARTRIDGE_FAULTS,
] as const;

export type ErrorCode =
  | (typeof REFUSALS)[number]
  | 'invalid-game'
  | 'newer-format'
  | 'not-installed'
  | 'engine-failed'
  | 'model-failed'
  | 'download-failed'
  | 'write-failed'
  | 'library-failed'
  | 'cancelled'
  | 'internal';

/** A failure with a message that a maker can act on. */
export class PlayseedError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  get isRefusal(): boolean {
    return REFUSALS.some((code) => code === this.code);
  }
}
