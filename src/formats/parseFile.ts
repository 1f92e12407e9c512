import * as v from 'valibot';
import { Campaign } from '../rules/campaign/campaign.ts';
import { listUpTo } from '../rules/fields.ts';
import { OwnRules } from '../rules/ownRules.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { nameOf } from '../rules/words.ts';
import { parseJson, validate } from './validate.ts';
import { FILE_FORMAT, type CharacterFile, type ExportedCharacter } from './file.ts';
import { FORMAT_VERSION, migrate, Versioned } from './migrations/migrate.ts';
import { completed, either, has, WrittenCharacter } from './written.ts';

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

const Characters = listUpTo(
  'characters in one file',
  MOST_CHARACTERS,
  either(has('character'), v.object({ changed: v.optional(Moment), character: WrittenCharacter }), WrittenCharacter),
);

const RuleSets = listUpTo('rule sets in one file', 100, OwnRules);

const Contents = v.object({
  format: v.optional(v.literal(FILE_FORMAT)),
  version: v.optional(Versioned.entries.version),
  made: v.optional(Moment),
  characters: v.optional(Characters),
  campaigns: v.optional(listUpTo('campaigns in one file', 50, Campaign)),
  ruleSets: v.optional(RuleSets),
});

/** A file has characters, or rule sets, or both. */
const Wrapped = either(
  has('ruleSets'),
  v.object({ ...Contents.entries, ruleSets: RuleSets }),
  v.object({ ...Contents.entries, characters: Characters }),
);

/** All that a file can be: what Brink writes, or one character, or a list of them. `public/brink.schema.json` is made from it. */
export const AnyFile = either(Array.isArray, Characters, either(has('rules'), WrittenCharacter, Wrapped));

function isBrinks(json: unknown): boolean {
  if (Array.isArray(json)) return has('rules')(json[0]);
  return has('format')(json)
    ? (json as { format: unknown }).format === FILE_FORMAT
    : ['rules', 'characters', 'ruleSets'].some((field) => has(field)(json));
}

/** A file written by hand can leave out its format and version. This is the first version that allowed it. */
const UNSTATED_VERSION = 2;

function contentsOf(file: v.InferOutput<typeof AnyFile>, saved: OwnRules[]): CharacterFile | Refusal {
  const whole: v.InferOutput<typeof Contents> = Array.isArray(file)
    ? { characters: file }
    : 'rules' in file
      ? { characters: [file] }
      : file;
  const { format: _, version: __, made = 0, characters: written = [], ...rest } = whole;
  const characters: ExportedCharacter[] = [];
  for (const entry of written) {
    const { changed = made, character: one } = 'character' in entry ? entry : { character: entry };
    const character = completed(one, [...(rest.ruleSets ?? []), ...saved]);
    if (isRefusal(character)) return refuse(`For ${nameOf(one)}: ${character.refused}`);
    characters.push({ changed, character });
  }
  return { made, characters, ...rest };
}

/** Text copied from a chat comes in a code fence, and from a mail with no-break spaces for its indents. */
function unwrapped(text: string): string {
  return text
    .trim()
    .replaceAll(/^```\w*|```$/g, '')
    .replaceAll(/\n *\u00A0[ \u00A0]*/g, '\n')
    .trim();
}

/** `source` is the word for where the text came from. A character may name any of the `saved` rule sets. */
export function parseFile(
  text: string,
  source: 'file' | 'link' | 'text',
  saved: OwnRules[] = [],
): CharacterFile | Refusal {
  const trimmed = unwrapped(text);
  if (trimmed === '') return refuse(`This ${source} is empty.`);
  if (hasTooManyBrackets(text))
    return refuse(`This ${source} holds over a million items, which is more than Brink reads.`);
  let fault = '';
  const json = parseJson(trimmed, ({ message }) => (fault = message));
  if (json === undefined && (/^(\[\s*)?\{/.test(trimmed) || trimmed.includes('"rules"')))
    return refuse(`This ${source} is cut off or damaged: it isn’t valid JSON (${fault}).`);
  if (!isBrinks(json))
    return refuse(
      `This ${source} isn’t a Brink export. Those end in .brink.json, and a character written by hand needs "name" and "rules".`,
    );
  const heading =
    has('format')(json) || has('version')(json) ? validate(Versioned, json) : { version: UNSTATED_VERSION };
  if (!isRefusal(heading) && heading.version > FORMAT_VERSION) {
    return refuse(
      `This ${source} was made by a newer version of Brink (format ${heading.version}). Update Brink to open it.`,
    );
  }
  const file = isRefusal(heading) ? heading : validate(AnyFile, migrate('file', json, heading.version));
  const contents = isRefusal(file) ? file : contentsOf(file, saved);
  if (isRefusal(contents)) return refuse(`This ${source} has a bad field. ${contents.refused}`);
  const { characters, campaigns = [], ruleSets = [] } = contents;
  if (characters.length + ruleSets.length + (source === 'link' ? 0 : campaigns.length) === 0)
    return refuse(`This ${source} holds no characters.`);
  return contents;
}
