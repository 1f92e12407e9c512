import { diceOf } from './dice/dice.ts';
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
      `${rules.fullRest} (${rules.fullRest === 'Rest' ? '8–24 safe, calm hours' : 'a few days'}) recovers all ${restored}.`,
      rules.quickRest > 0 && `A Quick Rest recovers ${rules.quickRest} stress.`,
      rules.tags && 'One boon recovers 1 stress and two recover a tag, for you or an ally.',
    ),
    detail: join(
      'Stress also fades with time, by as much as the GM says.',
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
      'Meeting the difficulty passes.',
      rules.criticals > 0 && `Naturals of ${CRITICAL_FACES[rules.criticals]} are critical, whatever the total.`,
      rules.drive && `Up to ${LIMITS.drive} Drive each add a star, and a boon if you pass.`,
    ),
    detail: join(
      'A Resistance Check has a stake: fail it, and you take that much stress.',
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
    rules.attacks && FIGHTS,
    rules.cards && CARDS,
    deathTopic(rules),
  ].filter((topic) => topic !== false);
}
