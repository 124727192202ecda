export const STOP_SIGNALS: readonly string[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The listeners stay, because Ctrl+C can arrive twice: from the terminal, and passed on by npm. */
export function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}
