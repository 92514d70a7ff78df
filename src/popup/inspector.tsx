import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { crawlersNamedIn } from '../core/analysis';
import type { TabReport, TabVerdict } from '../core/page/tab-report';
import { typedUrl } from '../core/typed-url';
import { choosing, type Settings, updateSettings } from '../platform/settings';
import { t } from '../platform/translate';
import { CrawlerPicker } from '../ui/crawler-picker';
import { useAction } from '../ui/hooks';
import { Notice } from '../ui/notice';
import { Details } from './details';
import { Footer } from './footer';
import { LoginBanner } from './login-banner';
import { TestField } from './test-field';
import { useInspection } from './use-inspection';
import { useInventory } from './use-inventory';
import { VerdictCard } from './verdict-card';
import { VerdictNotes } from './verdict-notes';
import { firstPlace, type Place, rememberPlace } from './view-props';
import { WatchAlerts } from './watch-alerts';

interface Props {
  report: TabReport;
  pageUrl: string;
  verdict: TabVerdict;
  settings: Settings | null;
}

/** The verdict shows at once from the report. All else follows when the file has come over. */
export function Inspector({ report, pageUrl, verdict, settings }: Props): VNode {
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(() => firstPlace(verdict.result));
  function show(next: Place): void {
    setPlace(next);
    if (!report.private) rememberPlace(next);
  }
  const [refreshes, setRefreshes] = useState(0);
  const { origin } = new URL(pageUrl);
  const tested = typedUrl(typed, origin);
  const inspecting = useInspection({
    report,
    pageUrl,
    fetchedAt: verdict.fetchedAt,
    tested,
    settings,
  });
  const { inspection, page, testedUrl, sites, login } = inspecting;
  const inventory = useInventory(report, place.view === 'resources', refreshes);
  const site = inspection?.site;
  const inFile = useMemo(() => (site ? crawlersNamedIn(site.robots) : []), [site]);
  const ownPage = testedUrl ? null : page;

  const picking = useAction();
  const pick = (token: string): Promise<void> => picking.run(() => updateSettings(choosing(token)));

  function refresh(): Promise<void> {
    setRefreshes(refreshes + 1);
    return inspecting.renew();
  }

  return (
    <div class="inspector">
      <header>
        <VerdictCard
          crawler={page.crawler}
          verdict={verdict}
          inspection={inspection}
          testedUrl={testedUrl}
        >
          {inspection && <VerdictNotes inspection={inspection} onShow={show} />}
        </VerdictCard>
        {inspection?.withLogin && (
          <LoginBanner origin={origin} login={login} isPrivate={report.private} />
        )}
        {settings && !report.private && (
          <WatchAlerts
            origin={origin}
            site={sites.known.get(origin)?.site ?? null}
            settings={settings}
          />
        )}
        {settings && (
          <div class="controls">
            <CrawlerPicker
              label={t('crawler')}
              value={report.crawler}
              settings={settings}
              inFile={inFile}
              onPick={pick}
            />
            <TestField typed={typed} tested={tested} sites={sites} onInput={setTyped} />
            {picking.error && <Notice tone="error">{picking.error}</Notice>}
          </div>
        )}
      </header>
      {inspection && (
        <>
          <Details
            place={place}
            onShow={show}
            inspection={inspection}
            page={page}
            isTested={testedUrl !== null}
            sites={sites}
            login={inspection.snapshot.origin === origin ? login : null}
            inventory={inventory}
            isPrivate={report.private}
            onPick={pick}
          />
          <Footer
            inspection={inspection}
            page={ownPage}
            inventory={inventory.value ?? null}
            isPrivate={report.private}
            onRefresh={refresh}
          />
        </>
      )}
    </div>
  );
}
