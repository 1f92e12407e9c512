import type { IncomingMessage } from 'node:http';

/** Browsers always send Origin with a WebSocket, so a request with none is not from somebody else's page. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined || (publicUrl !== undefined && origin === new URL(publicUrl).origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}

/** Who a rate limit counts against. Only a proxy on this machine is believed, and only for the hop that it added. */
export function clientOf({ headers, socket }: IncomingMessage, publicUrl: string | undefined): string {
  const peer = socket.remoteAddress ?? '';
  const viaProxy = publicUrl !== undefined && /^(::1|(::ffff:)?127\.[\d.]+)$/.test(peer);
  const forwarded = viaProxy
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
    : undefined;
  return forwarded?.trim() || peer;
}
