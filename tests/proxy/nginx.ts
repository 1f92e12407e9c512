import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { scratchFolder } from '../support/brinkProcess.ts';
import { installPackages, isProgram, onPath, unpackPackage } from '../support/debian.ts';
import { freePort } from '../support/freePort.ts';

const HOST = 'brink.test';

function findOrFetch(folder: string): string {
  if (!onPath('openssl')) installPackages('openssl');
  const find = () => onPath('nginx') ?? ['/usr/sbin/nginx', join(folder, 'usr/sbin/nginx')].find(isProgram);
  if (!find()) unpackPackage('nginx', folder);
  const path = find();
  if (!path) throw new Error('The proxy tests need nginx and openssl. Install them.');
  return path;
}

function signOwnCertificate(folder: string): void {
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
}

/** Runs nginx.conf as an https proxy on loopback, changing only its addresses and paths. */
export async function startNginx(brinkPort: number, location: string) {
  const folder = scratchFolder();
  const nginx = findOrFetch(folder);
  const port = await freePort();
  signOwnCertificate(folder);
  const site = readFileSync(new URL('nginx.conf', import.meta.url), 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('brink.example.com', HOST)
    .replaceAll('/etc/ssl/brink', folder)
    .replace('location / {', `location ${location} {`)
    .replace(':4747', `:${brinkPort}`);
  const scratchPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
    http { access_log off; ${scratchPaths.join(' ')} ${site} }`,
  );

  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  // It writes this file once it is listening.
  await expect.poll(() => existsSync(join(folder, 'nginx.pid')), 'nginx has started').toBe(true);
  return {
    url: `https://${HOST}:${port}${location}`,
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}
