import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import type { z } from 'zod';
import { PlayseedError } from '../../core/errors.ts';
import { appRoot } from '../../core/paths.ts';
import { describeFailure } from '../../core/studio/failure.ts';
import { tell } from '../output.ts';
import type { Call, Desk } from './desk.ts';
import { GAME_TOOLS } from './game-tools.ts';
import { MEMORY_TOOLS } from './memory-tools.ts';
import type { Tool } from './tool.ts';

/** A client may give up on a call that it hears nothing of. */
const HEARTBEAT_MS = 5000;

const INSTRUCTIONS = `Playseed turns one sentence, in English or Vietnamese, into a small pixel-art game in its maker's \
library. Start with make, or with search for a saved game; the other game tools take its id. Read "notes" for what was \
asked for and not done, change one thing at a time with tweak, look with shot, and write a file with export. Only the \
memories that the maker marked shareable can be seen here, and the maker sees a log of what is read and written. A \
failure is {"error": {"code", "message"}}.`;

export function createServer(desk: Desk): McpServer {
  const { version } = JSON.parse(readFileSync(join(appRoot, 'package.json'), 'utf8'));
  const server = new McpServer({ name: 'playseed', title: 'Playseed', version }, { instructions: INSTRUCTIONS });
  for (const [name, tool] of Object.entries({ ...GAME_TOOLS, ...MEMORY_TOOLS })) {
    const { title, description, annotations, input, output } = tool;
    const config = { title, description, annotations, inputSchema: listedOnly(input), outputSchema: output };
    server.registerTool(name, config, (given, { mcpReq }) => {
      // Since the protocol of 2026-07-28, a client names itself in each request.
      const envelope: { [CLIENT_INFO_META_KEY]?: { name: string } } = mcpReq.envelope ?? {};
      const client = envelope[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion();
      const answering = answer(tool, given, desk, mcpReq, { tool: name, program: client?.name ?? '' });
      desk.calls.add(answering);
      return answering.finally(() => desk.calls.delete(answering));
    });
  }
  return server;
}

/** The tool checks its own input, since a refusal by the SDK would have no code. */
function listedOnly(schema: z.ZodType): StandardSchemaWithJSON {
  const { version, jsonSchema } = schema['~standard'];
  return { '~standard': { version, vendor: 'playseed', jsonSchema, validate: (value) => ({ value }) } };
}

async function answer(
  tool: Tool,
  input: unknown,
  desk: Desk,
  { signal, notify, _meta }: ServerContext['mcpReq'],
  caller: Pick<Call, 'program' | 'tool'>,
): Promise<CallToolResult> {
  const progressToken = _meta?.progressToken;
  let [progress, latest] = [0, 'Getting ready…'];
  const report = (message = latest): void => {
    latest = message;
    if (progressToken === undefined || signal.aborted) return;
    const params = { progressToken, progress: ++progress, message };
    // The client may have gone.
    notify({ method: 'notifications/progress', params }).catch(() => {});
  };
  const heartbeat = setInterval(report, HEARTBEAT_MS);
  try {
    return await tool.answer(input, desk, { ...caller, signal, tell: report });
  } catch (error) {
    if (!(error instanceof PlayseedError) && error instanceof Error && error.stack) tell(error.stack);
    // Not as structured content, which some clients hold to the output schema even in an error.
    return { isError: true, content: [{ type: 'text', text: JSON.stringify({ error: describeFailure(error) }) }] };
  } finally {
    clearInterval(heartbeat);
  }
}
