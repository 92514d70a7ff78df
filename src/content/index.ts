import { withoutFragment } from '../core/web-url';
import { type Handlers, serve } from '../platform/messages';
import type { ContentApi, IndicatorView } from '../platform/tab-messages';
import { onWake } from '../platform/wake';
import { markRead, noteChange, watchChanges } from './changes';
import { hideIndicator, removeLeftovers, showIndicator } from './indicator';
import { readInventory } from './inventory';
import { beginLife, isConnected, tellBackground } from './life';
import { watchLoads } from './loads';
import { nextTask } from './next-task';
import { outline } from './outline';
import { markFirstPage, navigationEntry } from './route';
import { watchServedTags } from './served-tags';
import { readSignals } from './signals';

let subject = '';

function show(view: IndicatorView): void {
  // Without an address, site access is gone, and so is the pill.
  if (view.pill && view.url !== withoutFragment(location.href)) return;
  // Outlines hold for one crawler on one page.
  if (subject !== `${view.crawler} ${view.url}`) void outline(null);
  subject = `${view.crawler} ${view.url}`;
  showIndicator(view);
}

function announce(reloaded = false): Promise<void> {
  return tellBackground('pageChanged', reloaded);
}

/** Answers the background, and tells it of changes, until this script's life ends. */
function attend(life: AbortSignal): void {
  const handlers: Handlers<ContentApi> = {
    readSignals(): ReturnType<typeof readSignals> {
      markRead();
      return readSignals();
    },
    readInventory,
    outline,
    show,
  };
  const stopServing = serve(() => handlers);
  life.addEventListener('abort', () => {
    hideIndicator();
    void outline(null);
    if (isConnected()) stopServing();
  });
  removeLeftovers();
  watchChanges(life);
  watchLoads(noteChange, life);
  addEventListener('pageshow', ({ persisted }) => persisted && announce(), { signal: life });
  document.addEventListener('prerenderingchange', () => announce(), { signal: life });
}

function run(life: AbortSignal): void {
  let isAttending = false;
  /** Comes after `load`, or when the background has tired of waiting for it. */
  function wake(): void {
    if (!isAttending && isConnected()) attend(life);
    isAttending = true;
  }

  async function onLoad(): Promise<void> {
    // The load event would otherwise wait for us.
    await nextTask();
    wake();
    await announce(navigationEntry()?.type === 'reload');
  }

  // Until then, only what would be gone afterwards is noted.
  onWake(wake);
  markFirstPage();
  watchServedTags((content) => tellBackground('pageRefreshes', content, document.baseURI));
  if (document.readyState === 'complete') void onLoad();
  else addEventListener('load', onLoad, { once: true, signal: life });
}

const life = beginLife();
if (life) run(life);
