import * as v from 'valibot';
import { Campaign } from '../rules/campaign/campaign.ts';
import { Character } from '../rules/character.ts';
import { listUpTo } from '../rules/fields.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { parseJson, validate } from './validate.ts';
import { FILE_FORMAT, type CharacterFile } from './file.ts';
import { FORMAT_VERSION, migrate, Versioned } from './migrations/migrate.ts';

export const MOST_BYTES = 20_000_000;
export const MOST_CHARACTERS = 1_000;

/** More than a thousand full sheets have. Parsing 20 MB of bare brackets would take more memory than a tablet gives a tab. */
const MOST_BRACKETS = 1_000_000;

function hasTooManyBrackets(text: string): boolean {
  const bracket = /[[{]/g;
  let count = 0;
  while (count <= MOST_BRACKETS && bracket.test(text)) count++;
  return count > MOST_BRACKETS;
}

const Moment = v.pipe(
  v.string(),
  // `Date.parse` alone would guess at 01/02/2027, and each browser differently.
  v.transform((text) => (/^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN)),
  v.check((time) => time >= 0, 'It must be a date and time, such as 2027-01-04T19:30:00Z.'),
);

const Heading = v.looseObject({ format: v.literal(FILE_FORMAT) });

const Contents = v.object({
  made: Moment,
  characters: listUpTo('characters in one file', MOST_CHARACTERS, v.object({ changed: Moment, character: Character })),
  campaigns: v.optional(listUpTo('campaigns in one file', 50, Campaign)),
});

/** Text copied from a chat comes in a code fence, and from a mail with no-break spaces for its indents. */
function unwrapped(text: string): string {
  return text
    .trim()
    .replaceAll(/^```\w*|```$/g, '')
    .replaceAll(/\n *\u00A0[ \u00A0]*/g, '\n')
    .trim();
}

/** Reads what `writeFile` wrote. `source` is the word for where the text came from. */
export function parseFile(text: string, source: 'file' | 'link' | 'text'): CharacterFile | Refusal {
  const trimmed = unwrapped(text);
  if (trimmed === '') return refuse(`This ${source} is empty.`);
  if (hasTooManyBrackets(text))
    return refuse(`This ${source} holds over a million items, which is more than Brink reads.`);
  const json = parseJson(trimmed);
  if (json === undefined && (trimmed.startsWith('{') || trimmed.includes(FILE_FORMAT)))
    return refuse(`This ${source} is cut off or damaged: it isn’t valid JSON.`);
  if (!v.is(Heading, json)) return refuse(`This ${source} isn’t a Brink export. Brink’s own files end in .brink.json.`);
  const heading = validate(Versioned, json);
  if (!isRefusal(heading) && heading.version > FORMAT_VERSION) {
    return refuse(
      `This ${source} was made by a newer version of Brink (format ${heading.version}). Update Brink to open it.`,
    );
  }
  const contents = isRefusal(heading) ? heading : validate(Contents, migrate('file', json, heading.version));
  if (isRefusal(contents)) return refuse(`This ${source} has a bad field. ${contents.refused}`);
  if (contents.characters.length === 0 && (source === 'link' || !contents.campaigns?.length))
    return refuse(`This ${source} holds no characters.`);
  return contents;
}
