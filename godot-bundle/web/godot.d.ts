/** The part of Godot's web loader that the page uses. `godot.js` defines it. */
declare class Engine {
  constructor(config: {
    canvas: HTMLCanvasElement;
    canvasResizePolicy: 0;
    focusCanvas: boolean;
    persistentPaths: string[];
    onPrintError(...parts: unknown[]): void;
  });
  static isWebGLAvailable(version: number): boolean;
  init(basePath: string): Promise<void>;
  preloadFile(content: ArrayBuffer, path: string): Promise<void>;
  start(config: { args: string[] }): Promise<void>;
}
