import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { COMMAND } from '../cli/playseed.ts';

/** The SDK's own client, which holds every answer to its tool's schema. Whatever else is printed fails the test. */
export async function connect({ command = process.execPath, args = [COMMAND, 'mcp'], cwd, env }, options = {}) {
  const transport = new StdioClientTransport({ command, args, cwd, env: { ...process.env, ...env } });
  const client = new Client({ name: 'Test bench', version: '1.0.0' }, options);
  const faults = [];
  client.onerror = (error) => faults.push(error.message);
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  await client.connect(transport);
  const { tools } = await client.listTools();
  const ask = (name, input, request = {}) =>
    client.callTool({ name, arguments: input }, { timeout: 200_000, ...request });
  async function call(...given) {
    const { isError, content, structuredContent } = await ask(...given);
    return isError ? JSON.parse(content[0].text) : structuredContent;
  }
  return { client, tools, ask, call, pid: transport.pid };
}
