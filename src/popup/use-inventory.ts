import { onlyIf } from '../core/errors';
import type { Inventory } from '../core/page/inventory';
import type { TabReport } from '../core/page/tab-report';
import { isUnanswered } from '../platform/absence';
import { askTab } from '../platform/tab-messages';
import { type Loaded, useLoaded } from '../ui/hooks';

/**
 * What the page loaded, read each time its view opens and again on Refresh. Null where no script
 * of ours runs. A page that has only begun to load is asked again once its script is awake.
 */
export function useInventory(
  { tabId, visit }: TabReport,
  isShown: boolean,
  refreshes: number,
): Loaded<Inventory | null> {
  const loaded: Loaded<Inventory | null> = useLoaded(
    // Once read, it is in the report, and so is kept up to date.
    async () =>
      isShown || loaded.value
        ? askTab(tabId)('readInventory').catch(onlyIf(isUnanswered, null))
        : null,
    [tabId, Boolean(visit.document), isShown, refreshes],
  );
  return loaded;
}
