import { diceOf, hasDifficulties } from './dice/dice.ts';
import { STRESS_PER_RESIST } from './hp.ts';
import { LIMITS } from './limits.ts';
import type { RuleSet } from './ruleSet.ts';
import { CRITICAL_FACES } from './settings.ts';
import { meaningInWords, stretchesOf } from './track.ts';
import { inAList } from './words.ts';

export interface HelpTopic {
  title: string;
  /** Enough to play from on paper. */
  brief: string;
  detail: string;
}

function join(...sentences: (string | false)[]): string {
  return sentences.filter(Boolean).join(' ');
}

function stressTopic(rules: RuleSet, boxes: number): HelpTopic {
  const bands = stretchesOf(rules, boxes)
    .filter(({ meaning }) => typeof meaning === 'number')
    .map(({ from, to, meaning }) => `${meaningInWords(meaning)} at ${from === to ? from : `${from}–${to}`}`);
  return {
    title: 'Stress',
    brief: join(
      `Mark your ${boxes === 1 ? 'one box' : `${boxes} boxes left to right`}.`,
      bands.length > 0 && `Rolls take ${bands.join(', ')}.`,
      rules.fullIsOut &&
        `At ${boxes} you are out: alive, but unable to roll${rules.cards ? ' or use cards' : ''} until a full ${rules.fullRest}.`,
      rules.traumas > 0 &&
        `Marking the last brings a trauma and clears the track. ${rules.traumas === 1 ? 'One trauma retires' : `${rules.traumas} traumas retire`} you.`,
      rules.overflow
        ? 'Each point that won’t fit costs 1 HP and brings a Stress Break.'
        : 'Points that won’t fit are dropped.',
    ),
    detail: join(
      bands.length > 1 && 'Only the highest band counts.',
      rules.overflow &&
        'A Stress Break is the GM’s to narrate. It changes no number, and ends when it is resolved or you rest.',
      'Tap an empty bubble to mark up to it, or a marked one to correct the track.',
    ),
  };
}

function hpTopic(rules: RuleSet): HelpTopic {
  return {
    title: 'HP',
    brief: join(
      'At 0 HP you are Down, not dead.',
      rules.resist && `Resist: trade each HP of a hit for ${STRESS_PER_RESIST} stress, if all of it fits.`,
    ),
    detail: join(
      'Against a Serious threshold, raw damage costs 1 HP below it, 2 from it and 3 from double it.',
      (rules.resist || rules.cards) && 'A hit can be softened until stress or HP next changes, or the turn ends.',
      rules.overflow && 'HP lost to a full track can’t be softened.',
    ),
  };
}

function recoveryTopic(rules: RuleSet): HelpTopic {
  const restored = inAList(['stress', rules.hp > 0 && 'HP', rules.tags && 'tags'].filter((word) => word !== false));
  return {
    title: 'Recovery',
    brief: join(
      rules.vice &&
        'Indulge your vice to roll your lowest attribute and clear that much stress. Rolling more than is marked is overindulging. Going without costs 1 stress for each trauma.',
      rules.fullRest !== 'None' &&
        `${rules.fullRest} (${rules.fullRest === 'Rest' ? '8–24 safe, calm hours' : 'a few days'}) recovers all ${restored}.`,
      rules.quickRest > 0 && `A Quick Rest recovers ${rules.quickRest} stress.`,
      rules.tags && 'One boon recovers 1 stress and two recover a tag, for you or an ally.',
    ),
    detail: join(
      !rules.vice && 'Stress also fades with time, by as much as the GM says.',
      rules.fullIsOut &&
        `While you are out, only a full ${rules.fullRest}${rules.deathRoll ? ' or a 20 on the death roll' : ''} recovers stress.`,
    ),
  };
}

function rollsTopic(rules: RuleSet): HelpTopic {
  const { words, hasStars } = diceOf(rules);
  return {
    title: 'Rolls',
    brief: join(
      words.howToRoll,
      rules.tags && `One ready tag can add ${words.tagAdds} (one fewer if it doesn’t fit), which exhausts it.`,
      hasDifficulties(rules) && 'Meeting the difficulty passes.',
      rules.criticals > 0 && `Naturals of ${CRITICAL_FACES[rules.criticals]} are critical, whatever the total.`,
      rules.drive && `Up to ${LIMITS.drive} Drive each add a star, and a boon if you pass.`,
    ),
    detail: join(
      hasDifficulties(rules) && 'A Resistance Check has a stake: fail it, and you take that much stress.',
      rules.tags &&
        hasStars &&
        'A success better than plain brings boons, and a failure gives the GM banes: more of each, the harder the roll. Double down to throw once more. Two results of a kind add up, and otherwise the second stands.',
      rules.tags && 'Experience buys a tag for 1, and raises it for 3, 5, 7 and 9.',
    ),
  };
}

const FIGHTS: HelpTopic = {
  title: 'Fights',
  brief:
    'An attack is the pool plus the weapon’s die, less the target’s Evasion; what is left is raw damage. Each point of Load above 0 takes a die from a pool, and an action adds its Load afterwards.',
  detail: 'Resistance Checks ignore Load. It returns to its starting number when you end your turn.',
};

const EFFORT: HelpTopic = {
  title: 'Pushing and resisting',
  brief:
    'For 2 stress each, push for a die and for effect. A bargain gives that die instead. One teammate can pay 1 stress to add a die. To resist, roll an attribute and take 6 less the result in stress; a critical clears 1.',
  detail:
    'An attribute counts its actions that have a dot. In a group action the best result stands, and the leader takes 1 stress for each bad one.',
};

function harmTopic({ armour }: RuleSet): HelpTopic {
  return {
    title: 'Harm',
    brief: join(
      'Harm goes in its level’s row, or the next one up with room. Above level 3 it is catastrophic.',
      armour > 0 && 'A box of armour lowers it a level, and returns with a new job.',
      'Healing ticks a clock of four by 1, 2, 3 or 5, from a bad result to a critical. A full clock lowers all harm a level, and new harm empties it.',
    ),
    detail:
      'Level 1 lessens your effect, level 2 costs a die where you say that it applies, and at level 3 you need help or a push to act.',
  };
}

/** Its licence asks for these very words. */
const BLADES_NOTICE: HelpTopic = {
  title: 'Credit',
  brief:
    'This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).',
  detail: '',
};

const CARDS: HelpTopic = {
  title: 'Feature cards',
  brief: 'Mark a card’s cost, then take its effect. Any rest refreshes your cards.',
  detail:
    'Once-per-turn cards also return when you end your turn. A failed roll or a new condition can be answered until you next roll, rest or end a turn.',
};

function deathTopic(rules: RuleSet): HelpTopic {
  return {
    title: 'Death',
    brief: join(
      'You die by your own choice: name a last task, and it succeeds if the GM approves.',
      rules.deathRoll &&
        'On going out you may consent to one death roll: on a d20, 1 is death and 20 recovers 1 stress.',
    ),
    detail: 'A successor can start with the experience earned so far.',
  };
}

/** The rules in words, written from the same settings that the engine reads. */
export function helpFor(rules: RuleSet, boxes: number): HelpTopic[] {
  return [
    stressTopic(rules, boxes),
    rules.hp > 0 && hpTopic(rules),
    recoveryTopic(rules),
    rollsTopic(rules),
    diceOf(rules).hasEffort && EFFORT,
    rules.harm && harmTopic(rules),
    rules.attacks && FIGHTS,
    rules.cards && CARDS,
    deathTopic(rules),
    (diceOf(rules).hasEffort || rules.harm || rules.traumas > 0) && BLADES_NOTICE,
  ].filter((topic) => topic !== false);
}
