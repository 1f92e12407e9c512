import { useMemo } from 'react';
import { NO_SCENE, type ShownScene } from '../../journal/shownScene.ts';
import { Action } from '../../rules/action.ts';
import { Campaign } from '../../rules/campaign/campaign.ts';
import { COMBINED, RuleSet } from '../../rules/ruleSet.ts';
import { actAsGm, campaignIn, ownShownScene } from '../../store/campaign.ts';
import { partyOf } from '../../store/party.ts';
import { campaignOf } from '../../store/state.ts';
import { store, useCharacterStore } from '../../store/store.ts';
import { useTable } from '../../store/tableState.ts';
import { succeeded } from '../controls/overlay.ts';

/** Subscribes to one thing about the GM's campaign. */
export function useCampaign<Selected>(select: (campaign: Campaign) => Selected): Selected {
  return useCharacterStore((state) => select(campaignIn(state)));
}

export function gmAct(action: Action): boolean {
  return succeeded(actAsGm(store, action));
}

/** What the GM has shown, as this character's player may know it. */
export function useShownScene(id: string): ShownScene {
  const told = useTable(({ scene }) => scene);
  const isPlayers = useCharacterStore(() => store.authorFor(id)?.role === 'player');
  const own = useCharacterStore(campaignOf);
  const shown = useMemo(() => (own ? ownShownScene(store.state.getState()) : NO_SCENE), [own]);
  return isPlayers ? told : shown;
}

/** The table's rules, or else those of the party's first character. */
export function useGameRules(): RuleSet {
  const tables = useTable(({ view }) => view?.rules);
  return useCharacterStore((state) => tables ?? partyOf(state)[0]?.character.rules ?? COMBINED);
}

export const FOR_THE_GM = 'For the GM’s eyes only';

/** Whether other players or a TV could hear of this character's rolls. */
export function useHasAudience(id: string): boolean {
  return useCharacterStore(
    (state) => store.isSeated(id) || campaignOf(state) !== undefined || partyOf(state).length > 1,
  );
}
