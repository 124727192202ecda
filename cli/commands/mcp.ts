import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Studio } from '../../core/studio/studio.ts';
import { Desk } from '../mcp/desk.ts';
import { createServer } from '../mcp/server.ts';
import type { SetUp } from '../needs.ts';
import { tell } from '../output.ts';
import { askedToStop } from '../stop.ts';
import { withStudio } from '../with-studio.ts';

/** The SDK's own client signals a server that has not gone within two seconds. */
const GRACE_MS = 1500;

function clientGone(): Promise<unknown> {
  return new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
}

/** For a set-up step, which cannot be cancelled. Whatever runs a program passes this signal on to it. */
function abandonWork(): void {
  process.emit('SIGTERM', 'SIGTERM');
  process.exit(0);
}

/** Nothing is set up until a tool needs it, so that a first start answers its client at once. */
export function serveMcp(setUp: SetUp): Promise<void> {
  return withStudio((studio) => answerClient(studio, setUp), { audience: 'outside' });
}

async function answerClient(studio: Studio, setUp: SetUp): Promise<void> {
  const desk = new Desk(studio, setUp);
  const stopping = Promise.race([askedToStop(), clientGone()]);
  const connection = serveStdio(() => createServer(desk), { onerror: (error) => tell(error.message) });
  if (process.stdin.isTTY) tell('This is an MCP server, for another program to start. Ctrl+C stops it.');
  await stopping;
  setTimeout(abandonWork, GRACE_MS).unref();
  await connection.close();
  await Promise.allSettled(desk.calls);
}
