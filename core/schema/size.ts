/** Such as "2.5 GB". */
export function sizeOf(bytes: number, language = 'en'): string {
  const [unit, size, digits] = bytes >= 1e9 ? ['GB', 1e9, 1] : ['MB', 1e6, 0];
  return `${(bytes / size).toLocaleString(language, { maximumFractionDigits: digits })} ${unit}`;
}
