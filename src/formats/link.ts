import { Character } from '../rules/character.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { closeRequests } from '../rules/requests.ts';
import { FILE_FORMAT, type CharacterFile, writeFile } from './file.ts';
import { MOST_BYTES, parseFile } from './parseFile.ts';

// A link holds the same JSON as a file, deflated and in base64url. Deflate's checksum is what detects a cut or changed link.

const CUT_OFF = refuse('This link is cut off or has been changed. Ask for it again, or for a file.');
const TOO_BIG = refuse(`This link unpacks to more than ${MOST_BYTES / 1_000_000} MB, which is more than Brink reads.`);
/** Deflate can grow a slice a thousandfold, so small slices keep a hostile link from filling memory before it is stopped. */
const SLICE = 4096;

/** How many one-word lines of a message may follow a wrapped link. Each costs a try at unpacking it. */
const MOST_STRAY_LINES = 20;

const LINK_START = /(#\/(?:view|join|gm)\/)/;
export const VIEW_LINK = '#/view/';
/** A table's links have no checksum, but are of fixed length. */
const TABLE_LINK = /^#\/(join\/\w{4}-?\w{4}|gm\/\w{64})$/;

function leadingCode(text: string): string {
  return /^[\w-]*/.exec(text)?.[0] ?? '';
}

/** A picture alone is ten times what a QR code holds, and a secret roll is for the GM. */
function forLink(character: Character): Character {
  const isSecret = character.lastRoll?.check.secret;
  const open = isSecret ? { ...closeRequests(character, 'roll', 'result', 'verdict'), lastRoll: null } : character;
  return { ...open, picture: undefined, lastAnswer: undefined };
}

export async function packLink({ made, characters, ruleSets }: CharacterFile): Promise<string> {
  const contents = {
    made,
    ruleSets,
    characters: characters.map((one) => ({ ...one, character: forLink(one.character) })),
  };
  const deflated = new Blob([writeFile(contents, 0)]).stream().pipeThrough(new CompressionStream('deflate'));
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

export async function unpackLink(payload: string): Promise<CharacterFile | Refusal> {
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
  return size === 0 ? CUT_OFF : parseFile(await new Blob(chunks).text(), 'link');
}

/** A file's text, whole or not. A link in its notes is not what was pasted. */
export function isFileText(text: string): boolean {
  return text.includes(`"${FILE_FORMAT}"`);
}

/** For each link in the text, the pieces that it may be made of: the rest of its line, then the start of each next one. */
function piecesOfLinks(text: string): string[][] {
  const parts = isFileText(text) ? [] : text.split(LINK_START);
  return parts.flatMap((start, index) => {
    if (index % 2 === 0) return [];
    const lines = (parts[index + 1] ?? '').split('\n').map((line) => line.replace(/^[>\s]+/, '').trimEnd());
    const last = lines.findIndex((line) => leadingCode(line) !== line);
    const [first = '', ...rest] = (last === -1 ? lines : lines.slice(0, last + 1)).map(leadingCode);
    return [[start + first, ...rest.filter((piece) => piece !== '')]];
  });
}

async function isWhole(link: string): Promise<boolean> {
  if (!link.startsWith(VIEW_LINK)) return TABLE_LINK.test(link);
  return (await unpackLink(link.slice(VIEW_LINK.length))) !== CUT_OFF;
}

/** Only the checksum can tell the last line of a wrapped link from the first word of the message under it. */
async function mend(pieces: string[]): Promise<string> {
  const counts = pieces.map((_, index) => index + 1);
  for (const count of new Set([1, ...counts.slice(-MOST_STRAY_LINES - 1)])) {
    const link = pieces.slice(0, count).join('');
    if (await isWhole(link)) return link;
  }
  return pieces[0] ?? '';
}

/** The fragment of the first Brink link in a one-line field. */
export function linkIn(text: string): string | undefined {
  return piecesOfLinks(text)[0]?.[0];
}

/** The fragment of every Brink link in pasted text, once each, and mended where a mail client has wrapped it. */
export async function linksIn(text: string): Promise<string[]> {
  const links = new Set<string>();
  for (const pieces of piecesOfLinks(text)) links.add(await mend(pieces));
  return [...links];
}
