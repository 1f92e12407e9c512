import { type Refusal, refuse } from '../rules/refusal.ts';
import { type Parcel, writeFile } from './file.ts';
import { MOST_BYTES, readParcel } from './parcel.ts';

// A link holds the same JSON as a file, deflated and in base64url. Deflate's checksum is what detects a cut or changed link.

const CUT_OFF = refuse('This link is cut off or has been changed. Ask for it again, or for a file.');
const TOO_BIG = refuse(`This link unpacks to more than ${MOST_BYTES / 1_000_000} MB, which is more than Brink reads.`);
/** Deflate can grow a slice a thousandfold, so small slices keep a hostile link from filling memory before it is stopped. */
const SLICE = 4096;

const PLAIN_WORD = /^[A-Z]?[a-z]+(?![\w-])/;

function leadingCode(text: string): string {
  return /^[\w-]*/.exec(text)?.[0] ?? '';
}

export async function packLink(parcel: Parcel): Promise<string> {
  const deflated = new Blob([writeFile(parcel, 0)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflate(payload: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= binary.length) return controller.close();
      controller.enqueue(Uint8Array.from(binary.slice(offset, (offset += SLICE)), (char) => char.charCodeAt(0)));
    },
  });
  return slices.pipeThrough(new DecompressionStream('deflate'));
}

export async function unpackLink(payload: string): Promise<Parcel | Refusal> {
  if (payload.length > MOST_BYTES) return TOO_BIG;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    // A sentence or a chat app often leaves its own punctuation on the end of a link.
    const reader = inflate(leadingCode(payload)).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > MOST_BYTES) return await reader.cancel().then(() => TOO_BIG);
      chunks.push(next.value);
    }
  } catch {
    return CUT_OFF;
  }
  return size === 0 ? CUT_OFF : readParcel(await new Blob(chunks).text(), 'link');
}

/** A wrapped link fills each line but its last. Whatever follows that, or follows an unwrapped link in words, is the message. */
function unwrap(lines: string[]): string {
  if (PLAIN_WORD.test(lines[1] ?? '')) return leadingCode(lines[0] ?? '');
  const width = lines[1]?.length ?? 0;
  const last = lines.findIndex(
    (line, index) => leadingCode(line) !== line || (index > 0 && (line === '' || line.length < width)),
  );
  return leadingCode((last === -1 ? lines : lines.slice(0, last + 1)).join(''));
}

/** The fragment of a Brink link in pasted text, mended where a mail client has wrapped it. */
export function linkIn(text: string): string | undefined {
  if (text.trimStart().startsWith('{')) return undefined;
  const [, screen, rest = ''] = /#\/(view|join|gm)\/([^]*)/.exec(text) ?? [];
  if (screen === undefined) return undefined;
  return `#/${screen}/${unwrap(rest.split(/\r?\n[> ]*/).map((line) => line.trimEnd()))}`;
}
