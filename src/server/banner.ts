import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from './addresses.ts';
import type { Options } from './options.ts';

/** White on black whatever the terminal's theme: the blocks draw the code's light squares. */
function qrCode(url: string): string {
  return renderUnicodeCompact(url, { border: 2 }).replaceAll(
    /^.+$/gm,
    process.stdout.isTTY ? '  \u001B[97;40m$&\u001B[0m' : '  $&',
  );
}

export function banner(
  { local, network }: Addresses,
  { publicUrl, data }: Options,
  whyNoTables: string | undefined,
): string {
  const likeliest = publicUrl ?? network[0];
  return [
    '\n  Brink is running. Press Ctrl+C to stop it.\n',
    `  On this computer:  ${local}`,
    ...network.map((url) => `  On your tablets:   ${url}`),
    ...(publicUrl ? [`  From anywhere:     ${publicUrl}`] : []),
    whyNoTables ? `  Live tables are off: ${whyNoTables}.` : `  Tables are kept in ${data}`,
    likeliest
      ? '\n  Scan with a tablet on the same Wi-Fi:\n'
      : '\n  Other devices can’t reach this address. Join a Wi-Fi network, and leave out --host.\n',
    qrCode(likeliest ?? local),
    '',
  ].join('\n');
}
