/** The listeners stay, because Ctrl+C can arrive twice: from the terminal, and passed on by npm. */
export function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}
