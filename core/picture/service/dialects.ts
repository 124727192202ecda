import { z } from 'zod';
import { remoteAddress } from '../../model/typed.ts';
import type { ServiceApi } from '../../schema/image-service.ts';
import { type Connection, parsed, request, ServiceFailure } from './request.ts';

const UNWANTED = 'scenery, shadow, text, frame, several figures, cropped';

const Images = z.object({ images: z.tuple([z.string()], z.unknown()) });
const Progress = z.object({ progress: z.number().min(0).max(1) });
const Generations = z.object({
  data: z.tuple([z.object({ b64_json: z.string().nullish(), url: z.string().nullish() })], z.unknown()),
});

/** How one sort of image service is spoken to. */
interface Dialect {
  /** From whichever of its addresses was pasted. */
  address(typed: string): string;
  paint(connection: Connection, prompt: string, signal: AbortSignal): Promise<Uint8Array>;
  /** From 0 to 1. */
  progress?(connection: Connection, signal: AbortSignal): Promise<number | undefined>;
  interrupt?(connection: Connection, signal: AbortSignal): Promise<unknown>;
}

const fromBase64 = (text: string): Uint8Array => Buffer.from(text.replace(/^data:[^,]*,/, ''), 'base64');

export const DIALECTS: Record<ServiceApi, Dialect> = {
  automatic1111: {
    address: (typed) => remoteAddress(typed).replace(/(\/sdapi)?\/v1(\/txt2img)?$|\/docs$/, ''),
    async paint({ address, key }, prompt, signal) {
      const json = { prompt, negative_prompt: UNWANTED, width: 512, height: 512, steps: 20, batch_size: 1 };
      const { data } = Images.safeParse(parsed(await request(`${address}/sdapi/v1/txt2img`, { key, json, signal })));
      if (!data) throw new ServiceFailure('no-picture');
      return fromBase64(data.images[0]);
    },
    async progress({ address, key }, signal) {
      const answer = await request(`${address}/sdapi/v1/progress?skip_current_image=true`, { key, signal });
      return Progress.safeParse(parsed(answer)).data?.progress;
    },
    interrupt: ({ address, key }, signal) => request(`${address}/sdapi/v1/interrupt`, { key, json: {}, signal }),
  },
  openai: {
    address: (typed) => remoteAddress(typed).replace(/\/images\/generations$/, ''),
    async paint({ address, model, key }, prompt, signal) {
      const json = {
        prompt,
        n: 1,
        size: '1024x1024',
        ...(model && { model }),
        // These models always answer in base64, and refuse to be asked.
        ...(!model.includes('gpt-image') && { response_format: 'b64_json' }),
      };
      const answer = await request(`${address}/images/generations`, { key, json, signal });
      const { b64_json: inline, url } = Generations.safeParse(parsed(answer)).data?.data[0] ?? {};
      if (inline) return fromBase64(inline);
      if (!url) throw new ServiceFailure('no-picture');
      if (url.startsWith('data:')) return fromBase64(url);
      const link = URL.parse(url, address);
      if (link?.origin !== new URL(address).origin) throw new ServiceFailure('elsewhere');
      return request(link.href, { key, signal });
    },
  },
};
