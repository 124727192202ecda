import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { testModelPath } from '../../build/test-model.ts';
import { templateOfFile } from '../../core/model/ollama/template.ts';
import { localServer } from '../build/local-server.ts';
import { scratchFolder } from '../build/scratch.ts';
import { openModels } from './real-model.ts';

export const PATIENCE = { timeout: 60_000, interval: 100 };

export const HERO = {
  system: 'Name the hero of the game, as one line of JSON.',
  prompt: 'a cat collects fish',
  schema: { type: 'object', properties: { hero: { enum: ['fox', 'cat', 'dog'] } }, required: ['hero'] },
  maxTokens: 40,
};

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Closed when the test ends. */
export function modelsIn(home = scratchFolder()) {
  const opened = openModels(home);
  onTestFinished(opened.close);
  return { ...opened, home };
}

export function processes() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,command='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => ({ pid: Number.parseInt(line, 10), command: line }));
}

/** The private Ollama of `home`, and its runners. */
export function processesOf(home) {
  return processes()
    .filter(({ command }) => command.includes(`${home}/ollama/`))
    .map(({ pid, command }) => ({ pid, role: command.includes(' runner ') ? 'runner' : 'server' }));
}

/** An OpenAI-compatible server that keeps its requests. Replace `answer` to inject a fault. */
export async function chatService() {
  const service = {
    requests: [],
    answer: (response) =>
      response.end(
        JSON.stringify({
          choices: [{ message: { content: '{"hero":"cat"}' }, finish_reason: 'stop' }],
          usage: { prompt_tokens: 21, completion_tokens: 5 },
        }),
      ),
  };
  service.address = await localServer(async (request, response) => {
    service.requests.push({ url: request.url, key: request.headers.authorization, body: await json(request) });
    service.answer(response);
  });
  return service;
}

/** A registry that has the real test model under every name. While `holding`, it stalls halfway through each part. */
export async function localRegistry() {
  const blobs = new Map();
  const layer = (mediaType, bytes) => {
    const digest = `sha256:${sha256(bytes)}`;
    blobs.set(digest, bytes);
    return { mediaType, digest, size: bytes.length };
  };
  const weights = layer('application/vnd.ollama.image.model', readFileSync(testModelPath()));
  const template = layer('application/vnd.ollama.image.template', Buffer.from(await templateOfFile(testModelPath())));
  const config = layer('application/vnd.docker.container.image.v1+json', Buffer.from('{"model_format":"gguf"}'));
  const layers = [weights, template, layer('application/vnd.ollama.image.license', Buffer.from('The test licence'))];
  const mediaType = 'application/vnd.docker.distribution.manifest.v2+json';
  const manifest = JSON.stringify({ schemaVersion: 2, mediaType, config, layers });
  const registry = { holding: false, requests: 0, sentBytes: 0, modelBytes: weights.size, digest: sha256(manifest) };

  registry.address = await localServer((request, response) => {
    registry.requests++;
    if (request.url.includes('/manifests/')) return response.end(manifest);
    const blob = blobs.get(request.url.split('/').at(-1));
    if (request.method === 'HEAD') return response.writeHead(200, { 'Content-Length': blob.length }).end();
    const [, from, to] = /(\d+)-(\d+)/.exec(request.headers.range) ?? [];
    // Ollama first asks where the bytes really are.
    if (!from) return response.writeHead(200, { Location: request.url }).end();
    const part = blob.subarray(Number(from), Number(to) + 1);
    const sent = registry.holding ? part.subarray(0, part.length / 2) : part;
    registry.sentBytes += sent.length;
    response.writeHead(206, { 'Content-Length': part.length })[registry.holding ? 'write' : 'end'](sent);
  });
  return registry;
}
