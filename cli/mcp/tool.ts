import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import { PlayseedError } from '../../core/errors.ts';
import type { Call, Desk } from './desk.ts';

interface Definition<Input extends z.ZodType, Output extends z.ZodType> {
  title: string;
  description: string;
  input: Input;
  output: Output;
  annotations: ToolAnnotations;
  run(input: z.output<Input>, desk: Desk, call: Call): Promise<{ value: z.input<Output>; png?: Uint8Array }>;
}

export type Tool = Omit<Definition<z.ZodType, z.ZodType>, 'run'> & {
  answer(input: unknown, desk: Desk, call: Call): Promise<CallToolResult>;
};

export const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
/** Older versions and older facts are kept. */
export const ADDS: ToolAnnotations = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };

export function defineTool<Input extends z.ZodType, Output extends z.ZodType>({
  run,
  ...described
}: Definition<Input, Output>): Tool {
  return {
    ...described,
    async answer(input, desk, call) {
      const parsed = described.input.safeParse(input);
      if (!parsed.success) {
        const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
        throw new PlayseedError('bad-input', faults.join('; '));
      }
      const { value, png } = await run(parsed.data, desk, call);
      const text = JSON.stringify(value);
      const content: CallToolResult['content'] = [{ type: 'text', text }];
      if (png) content.unshift({ type: 'image', mimeType: 'image/png', data: Buffer.from(png).toString('base64') });
      return { content, structuredContent: JSON.parse(text) };
    },
  };
}
