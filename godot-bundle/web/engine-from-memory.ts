export async function scriptUrl(script: Blob): Promise<string> {
  return `data:text/javascript,${encodeURIComponent(await script.text())}`;
}

/** Defines `Engine`, and answers its loader from memory: a page from disk may not fetch, and a host may mislabel. */
export async function installEngine(read: (file: string) => Blob): Promise<void> {
  globalThis.fetch = async (name) => new Response(read(String(name)));
  // The engine looks for a service worker, which throws on a page from disk or where storage is blocked.
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
  if (isSecureContext) {
    const { addModule } = AudioWorklet.prototype;
    AudioWorklet.prototype.addModule = async function (this: AudioWorklet, name: string | URL): Promise<void> {
      return addModule.call(this, await scriptUrl(read(String(name))));
    };
  }
  document.head.append(Object.assign(document.createElement('script'), { text: await read('godot.js').text() }));
}
