import type { IncomingMessage } from 'node:http';

/**
 * Another site's page sends Origin with a WebSocket or a fetch. It doesn't with a script tag, so Socket.IO's JSONP
 * transport, which the `j` parameter asks for, is refused.
 */
export function isFromOwnPage({ headers, url = '' }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host } = headers;
  if (new URLSearchParams(url.split('?')[1]).has('j')) return false;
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
