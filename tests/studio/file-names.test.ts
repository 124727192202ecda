import { describe, expect, test } from 'vitest';
import { fileNameFor } from '../../core/studio/file-name.ts';

describe('file names', () => {
  test.each([
    ['Mèo Đi Chơi'.normalize('NFD'), 'Mèo Đi Chơi.html'],
    ['</script><b>"x"', 'script b x.html'],
    ['../../etc/passwd', 'etc passwd.html'],
    ['.hidden', 'hidden.html'],
    ['--help', 'help.html'],
    ['???', 'game.html'],
    ['two\nlines\0', 'two lines.html'],
  ])('%j is saved as %j', (title, name) => {
    expect(fileNameFor(title, 'html')).toBe(name);
  });

  test.each(['CON', 'nul.txt', '猫'.repeat(60), '🐈'.repeat(60)])('%j gives a name that any system takes', (title) => {
    const name = fileNameFor(title, 'html');
    expect(name).toMatch(/^(?!(con|nul)\.).+\.html$/i);
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
  });
});
