import { create } from 'zustand';
import { Scene } from '../../../rules/campaign/campaign.ts';
import { byId } from '../../../rules/items.ts';
import { useCampaign } from '../../pieces/campaign.ts';

/** The scene that the GM is looking at, where that isn't the one in play. */
export const usePreparing = create<{ scene?: string }>(() => ({}));

export function useSceneInView(): Scene {
  const preparing = usePreparing(({ scene }) => scene);
  // A campaign always holds the scene in play.
  return useCampaign(({ scenes, current }) => (byId(scenes, preparing) ?? byId(scenes, current)) as Scene);
}
