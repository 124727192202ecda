/**
 * Ollama's libraries for Windows need the Visual C++ runtime, whose installer needs an administrator.
 * Microsoft allows its files beside a program instead, taken from Visual Studio's folder of redistributables.
 */
import { execFile } from 'node:child_process';
import { copyFile } from 'node:fs/promises';
import { join, win32 } from 'node:path';
import { promisify } from 'node:util';

const NEEDED = ['vcruntime140.dll', 'vcruntime140_1.dll', 'msvcp140.dll'];

/** Visual Studio keeps old runtimes too, and one older than Ollama's compiler crashes it. */
export function newestRuntime(listing: string): string[] {
  const paths = listing.split(/\r?\n/).filter(Boolean);
  const newest = paths
    .map(win32.dirname)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .at(-1);
  const files = paths.filter((path) => win32.dirname(path) === newest);
  const missing = NEEDED.filter((name) => !files.some((path) => win32.basename(path) === name));
  if (missing.length === 0) return files;
  throw new Error(`Visual Studio has no redistributable ${missing.join(' or ')}. Install its C++ build tools.`);
}

export async function addVcRuntime(folder: string): Promise<void> {
  const vswhere = join(process.env['ProgramFiles(x86)'] ?? '', 'Microsoft Visual Studio', 'Installer', 'vswhere.exe');
  const pattern = `VC\\Redist\\MSVC\\*\\${process.arch}\\Microsoft.VC*.CRT\\*.dll`;
  const { stdout } = await promisify(execFile)(vswhere, ['-latest', '-products', '*', '-utf8', '-find', pattern]).catch(
    (cause: Error) => {
      throw new Error(`The Visual C++ runtime is taken from Visual Studio, which was not found: ${cause.message}`);
    },
  );
  for (const path of newestRuntime(stdout)) await copyFile(path, join(folder, win32.basename(path)));
}
