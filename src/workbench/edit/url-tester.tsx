import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { crawlersNamedIn } from '../../core/analysis';
import { crawlerNamed } from '../../core/crawlers';
import { judgePage } from '../../core/page/judge-page';
import type { Site } from '../../core/robots';
import { typedUrl } from '../../core/typed-url';
import { NO_ORIGIN } from '../../core/urls/address';
import type { Settings } from '../../platform/settings';
import { t } from '../../platform/translate';
import { CrawlerPicker } from '../../ui/crawler-picker';
import { VerdictWord } from '../../ui/icon';
import { richPhrase } from '../../ui/rich';
import { verdictReason } from '../../words/page-result';
import { shortReasonOf } from '../../words/verdict';

interface Props {
  origin: string | null;
  liveName: string;
  live: Site;
  draft: Site | null;
  settings: Settings;
}

export function UrlTester({ origin, liveName, live, draft, settings }: Props): VNode {
  const [typed, setTyped] = useState('/');
  const [name, setName] = useState(settings.crawler);
  const crawler = useMemo(
    () => crawlerNamed(name, settings.customCrawlers),
    [name, settings.customCrawlers],
  );
  const inFile = useMemo(() => crawlersNamedIn((draft ?? live).robots), [draft, live]);
  const url = typedUrl(typed || '/', origin ?? NO_ORIGIN);

  function row(label: string, site: Site, href: string): VNode {
    const judgement = site.judge(crawler, href);
    const result = judgePage({ url: href, crawler, now: Date.now(), siteFor: () => site });
    const isUnseen = result.state === 'unchecked';
    const reason = isUnseen ? verdictReason(result) : shortReasonOf(judgement);
    return (
      <div>
        <dt class="muted">{label}</dt>
        <dd>
          <VerdictWord mark={isUnseen ? 'unknown' : judgement.outcome} />
        </dd>
        <dd class="muted">{richPhrase(reason)}</dd>
      </div>
    );
  }

  return (
    <section class="card stack tester">
      <h2 class="visually-hidden">{t('tester')}</h2>
      <div class="pair">
        <CrawlerPicker
          label={t('crawler')}
          value={name}
          settings={settings}
          inFile={inFile}
          onPick={setName}
        />
        <label class="field">
          <span>{t('tester_path')}</span>
          <input
            type="text"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
      </div>
      <div aria-live="polite">
        {url && (!origin || url.origin === origin) ? (
          <dl>
            {row(liveName, live, url.href)}
            {draft && row(t('side_draft'), draft, url.href)}
          </dl>
        ) : (
          <p class="muted">{t(url ? 'tester_otherSite' : 'tester_invalid')}</p>
        )}
      </div>
    </section>
  );
}
