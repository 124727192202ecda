import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Speaks as Automatic1111 and as OpenAI do. `mock.paint` answers a request for a picture, and may be replaced. */
export async function startMockService(png) {
  const image = png.toString('base64');
  const mock = {
    address: '',
    requests: [],
    paint: ({ url }, send) =>
      send(
        url.startsWith('/sdapi')
          ? { images: [image], parameters: {}, info: '{}' }
          : { created: 1, data: [{ b64_json: image }] },
      ),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const heard = { url: request.url, authorization: request.headers.authorization, json: body && JSON.parse(body) };
    mock.requests.push(heard);
    const send = (json, status = 200, headers = {}) =>
      response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(json));
    if (['/sdapi/v1/txt2img', '/v1/images/generations'].includes(heard.url)) mock.paint(heard, send);
    else if (heard.url.startsWith('/sdapi/v1/progress')) send({ progress: 0.4, eta_relative: 3, state: {} });
    else if (heard.url === '/sdapi/v1/interrupt') send({});
    else if (heard.url === '/made/1.png') response.end(png);
    else send({ detail: 'Not Found' }, 404);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mock.address = `127.0.0.1:${server.address().port}`;
  return mock;
}
