import { join } from 'node:path';
import electronChecksums from 'electron/checksums.json' with { type: 'json' };
import type { Configuration, FileSet } from 'electron-builder';
import { type EnginePart, enginePartPath } from '../../core/godot/install-paths.ts';
import { appRoot, type Resource } from '../../core/paths.ts';
import { AUTHORS } from './app-files.ts';
import type { Icons } from './icons.ts';
import { editionOf, type Parts } from './parts.ts';
import { macSigning } from './signing.ts';

export interface Packing {
  parts: Parts;
  outFolder: string;
  /** A deb must name one. */
  homepage: string;
  /** An unpacked Electron, in place of the download. */
  electronDist?: string | undefined;
}

/** What `pack` has made for one run. */
export interface Staged {
  appFolder: string;
  icons: Icons;
  noticesPath: string;
}

const SQLITE = 'node_modules/better-sqlite3';

/** Cookie encryption stays off: there are no cookies, and it would ask the maker for the keychain's password. */
const FUSES: Configuration['electronFuses'] = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  enableEmbeddedAsarIntegrityValidation: true,
  onlyLoadAppFromAsar: true,
  grantFileProtocolExtraPrivileges: false,
};

function resources({ nativeEngine, webEngine, ollama, model }: Parts): FileSet[] {
  const place = (from: string, to: Exclude<Resource, 'godot'> | `godot/${EnginePart}`): FileSet => ({ from, to });
  return [
    place(nativeEngine, 'godot/native'),
    place(webEngine, 'godot/web-release'),
    place(enginePartPath('notice.txt'), 'godot/notice.txt'),
    place(ollama, 'ollama'),
    ...(model ? [place(model, 'model')] : []),
  ];
}

export function builderConfig(
  { parts, outFolder, electronDist }: Packing,
  { appFolder, icons, noticesPath }: Staged,
): Configuration {
  const sqliteFiles = ['package.json', 'lib/**', `prebuilds/${process.platform}-${process.arch}.node`];
  return {
    // The same for both editions, so that one replaces the other.
    appId: 'app.playseed.studio',
    artifactName: `Playseed-\${version}-${editionOf(parts)}-\${os}-\${arch}.\${ext}`,
    directories: { app: appFolder, output: outFolder, buildResources: import.meta.dirname },
    electronDist,
    electronDownload: { checksums: electronChecksums },
    electronFuses: FUSES,
    // The bundles hold every package but SQLite. This keeps the rest out, Node and sharp among them.
    beforeBuild: () => false,
    files: ['**', { from: join(appRoot, SQLITE), to: SQLITE, filter: sqliteFiles }],
    asarUnpack: ['**/*.node'],
    extraResources: [...resources(parts), { from: noticesPath, to: 'LICENCES.txt' }],
    publish: null,

    win: { target: 'nsis', icon: icons.folder },
    nsis: {
      oneClick: true,
      perMachine: false,
      packElevateHelper: false,
      differentialPackage: false,
      include: join(import.meta.dirname, 'installer.nsh'),
    },

    mac: {
      target: 'dmg',
      icon: icons.macos,
      category: 'public.app-category.education',
      // Godot keeps its makers' signature and entitlements, and a model is no code.
      signIgnore: '/Contents/Resources/(godot|model)/',
      ...macSigning(process.env),
    },
    dmg: { writeUpdateInfo: false },

    linux: {
      target: ['AppImage', 'deb'],
      icon: icons.folder,
      category: 'Game',
      synopsis: 'Pixel-art games from one sentence',
      maintainer: AUTHORS,
      syncDesktopName: true,
    },
    // The default runtime needs libfuse2, and always turns Chromium's sandbox off.
    toolsets: { appimage: '1.0.3' },
    // xz spends many minutes on a model, and gains next to nothing.
    deb: { compression: parts.model ? 'gz' : 'xz' },
  };
}
