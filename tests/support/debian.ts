import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

export const IS_ROOT = process.getuid?.() === 0;

/** Installs Debian packages, through sudo unless this is root. With none, it only refreshes the lists. */
export function installPackages(...packages: string[]): boolean {
  if (!onPath('apt-get')) return false;
  const asRoot = IS_ROOT ? ['env'] : ['sudo', '-n', 'env'];
  const apt = (...args: string[]) => {
    const [command = 'env', ...rest] = [...asRoot, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    return spawnSync(command, rest, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  };
  if (packages.length > 0) console.log(`Installing ${packages.join(', ')}…`);
  apt('update');
  return apt('install', '-y', '--no-install-recommends', ...packages);
}

/** The path of the first of these programs, after installing the package if there is none. */
export function requireProgram(debianPackage: string, names: string[]): string {
  if (!onPath(...names)) installPackages(debianPackage);
  const path = onPath(...names);
  if (!path) throw new Error(`These tests need ${names[0]}, which Debian’s ${debianPackage} has.`);
  return path;
}

/** Unpacks a package's files into a folder. Installing a server's package would also start it as a system service. */
export function unpackPackage(name: string, folder: string): void {
  installPackages();
  spawnSync('sh', ['-c', 'apt-get -qq download "$0" && dpkg -x ./*.deb .', name], { cwd: folder, stdio: 'ignore' });
}
