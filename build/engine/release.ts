import { createHash } from 'node:crypto';
import { GODOT_VERSION } from '../../core/godot/install-paths.ts';

export interface Archive {
  name: string;
  sha512: string;
}

export interface Release {
  /** Ends in a slash. */
  url: string;
  /** Missing on a system that Godot publishes no editor for. */
  editor: Archive | undefined;
  templates: string;
}

const PREFIX = `Godot_v${GODOT_VERSION}-stable_`;

const MACOS: Archive = {
  name: `${PREFIX}macos.universal.zip`,
  sha512:
    '0155bbc8dcf179edab4ef08e3dbbd4480d7434ab1990cb3fb25517d453b1b65787c7fe6dfc8824b15ff25e1fdcec59e8584f765054106894fee00311868c3964',
};

/** From the release's SHA512-SUMS.txt, by Node's names for the system. */
const EDITORS: Record<string, Archive> = {
  'linux-x64': {
    name: `${PREFIX}linux.x86_64.zip`,
    sha512:
      'a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823eba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c',
  },
  'linux-arm64': {
    name: `${PREFIX}linux.arm64.zip`,
    sha512:
      '447381de9ccc68aa02f37e279322289f7ddf88ce9b839ed88a97c73e01cdcda46e026897e5d88722e08491f71b3d74f72dfeb22ec7e3add6fd3e9bfbbdad6751',
  },
  'win32-x64': {
    name: `${PREFIX}win64.exe.zip`,
    sha512:
      'd44ea7ef5bab754cacd49d581b6062836b2eea12a82e1d183aebfad9cd8c7db2bd82513337bd657d6d2d5c04d46239c0570b029faf1343e81e8a2fa7b85dd83b',
  },
  'win32-arm64': {
    name: `${PREFIX}windows_arm64.exe.zip`,
    sha512:
      '927f182b0a722e6fa80f70262c89862adedcd539c9700a5526749a30a6bcec0b979d0d9faa0fed9d8b4362dc8b4ee0e3b0ddc708995906705ea004062bc7d294',
  },
  'darwin-x64': MACOS,
  'darwin-arm64': MACOS,
};

export const OFFICIAL_RELEASE: Release = {
  url: `https://github.com/godotengine/godot-builds/releases/download/${GODOT_VERSION}-stable/`,
  editor: EDITORS[`${process.platform}-${process.arch}`],
  templates: `${PREFIX}export_templates.tpz`,
};

/** Gets this system's editor archive through `read`, and holds it to the pinned checksum. */
export async function checkedEditor(
  { editor }: Release,
  read: (name: string) => Promise<Uint8Array>,
): Promise<{ name: string; bytes: Uint8Array }> {
  if (!editor) throw new Error(`Godot has no build for ${process.platform} on ${process.arch}`);
  const bytes = await read(editor.name);
  if (createHash('sha512').update(bytes).digest('hex') !== editor.sha512) {
    throw new Error(`${editor.name} does not match its checksum`);
  }
  return { name: editor.name, bytes };
}
