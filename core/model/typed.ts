/** Addresses, keys and paths as people type and paste them. */
import { type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PlayseedError } from '../errors.ts';

const OLLAMA_PORT = '11434';

const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');
const hasScheme = (text: string): boolean => text.includes('://');

function webAddress(text: string, scheme: 'http' | 'https'): URL {
  const url = URL.parse(hasScheme(text) ? text : `${scheme}://${text}`);
  // The text is not repeated: it may be a key in the wrong box.
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new PlayseedError('bad-input', 'That is not a web address. One looks like http://localhost:8080.');
  }
  if (url.username || url.password || url.search) {
    throw new PlayseedError('bad-input', 'Give the address without a name, a password or anything after a "?".');
  }
  return url;
}

export function ollamaAddress(typed: string): string {
  const text = unquoted(typed);
  const url = webAddress(text, 'http');
  if (!hasScheme(text) && !/:\d+(\/|$)/.test(text)) url.port = OLLAMA_PORT;
  return url.origin + url.pathname.replace(/(\/v1|\/api(\/(tags|generate|chat))?)?\/*$/, '');
}

/** What `/chat/completions` is added to. Without a scheme, only a machine that looks near goes unencrypted. */
export function remoteAddress(typed: string): string {
  const text = unquoted(typed);
  const url = webAddress(text, /^(localhost|[\d.]+|\[.*\]|[^/]+\.local)(:\d+)?(\/|$)/i.test(text) ? 'http' : 'https');
  const path = url.pathname.replace(/\/+$/, '');
  return url.origin + (path === '' ? '/v1' : path.replace(/\/chat\/completions$/, ''));
}

export function apiKey(typed: string): string {
  const key = unquoted(typed).replace(/^Bearer\s+/i, '');
  if (/^[!-~]*$/.test(key)) return key;
  throw new PlayseedError('bad-input', 'A key has no spaces or accents. Copy it again.');
}

export function modelName(typed: string): string {
  const name = unquoted(typed);
  if (name) return name;
  throw new PlayseedError('bad-input', 'Name the model to use.');
}

/** Takes quotes, `~`, a `file:` address, and the backslashes that a terminal puts before spaces. */
export function existingFile(typed: string): string {
  const text = unquoted(typed);
  const look = (path: string): Stats | undefined => {
    try {
      return statSync(path);
    } catch {
      return undefined;
    }
  };
  const plain = text.startsWith('file:///') ? pathOfAddress(text) : text.replace(/^~(?=[/\\])/, homedir);
  const path = [plain, plain.replace(/\\([^\w])/g, '$1')].find(look);
  if (!path) throw new PlayseedError('not-found', `There is no file at "${text}".`);
  if (!look(path)?.isFile())
    throw new PlayseedError('not-found', `"${text}" is not a file. Choose the .gguf file itself.`);
  return resolve(path);
}

/** One that cannot be decoded is left as typed, and so is not found. */
function pathOfAddress(address: string): string {
  try {
    return fileURLToPath(address);
  } catch {
    return address;
  }
}
