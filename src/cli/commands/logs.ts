import { existsSync, statSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { type Crawler, DEFAULT_CRAWLER, sameName } from '../../core/crawlers';
import {
  busierTwin,
  hasUnjudged,
  hostKey,
  type Log,
  LogFormat,
  type LogSummary,
  logExportChunks,
  logJsonOf,
  logSummaryOf,
  mayNeedFormat,
  type NeverFetched,
  neverFetched,
  RANGE_LIST_LIMIT,
  type RangeList,
  readLogs,
  readRanges,
} from '../../core/logs';
import { type Answer, hasFile } from '../../core/robots';
import { UNSEEN, WELL } from '../../core/state';
import { typedSite } from '../../core/typed-url';
import { type FetchedLists, fetchIpLists } from '../../net/ip-lists';
import { english as t } from '../../render/english';
import { logLines } from '../../render/text/log';
import { someNames } from '../../words/logs/amounts';
import { logFileProblems } from '../../words/logs/notes';
import { failedListWords, rangeRefusalWords } from '../../words/logs/verification';
import { keyed } from '../../words/translator';
import { checkDestination } from '../check-destination';
import { EXIT, exitWith, WrongCall, wrongCall } from '../exit';
import { chunksOf, fileName, readUpTo } from '../files';
import { agentOption, command } from '../options';
import { print, printAside, printJson } from '../output';
import { withProgress } from '../progress';
import { save } from '../save';
import { openSource, siteUrl } from '../sources';
import { nodeTransport } from '../transport';
import { examine } from '../urls/open-table';

interface RangeFile {
  owner: string;
  path: string;
}

interface Options {
  robots: string;
  draft?: string;
  host?: string;
  logFormat?: string;
  verify?: boolean;
  ranges?: RangeFile[];
  sitemaps?: string;
  agent: readonly Crawler[];
  csv?: string;
  json?: boolean;
}

function withRangeFile(text: string, earlier: RangeFile[] = []): RangeFile[] {
  const [, owner, path] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!owner || !path) throw new InvalidArgumentError(t('cli_rangesForm'));
  return [...earlier, { owner, path }];
}

function typedHost(text: string): string {
  const host = hostKey(typedSite(text)?.host ?? '');
  if (!host) throw new InvalidArgumentError(t('cli_hostForm'));
  return host;
}

async function rangeListIn({ owner, path }: RangeFile): Promise<RangeList> {
  const reading = readRanges(await readUpTo(path, RANGE_LIST_LIMIT));
  if (reading.kind === 'refused')
    throw new WrongCall(rangeRefusalWords(t, fileName(path), reading));
  return { owner, ranges: reading.ranges };
}

async function listsFor({ ranges = [], verify }: Options): Promise<FetchedLists> {
  const saved = await Promise.all(ranges.map(rangeListIn));
  if (!verify) return { lists: saved, failed: [] };
  const { lists, failed } = await withProgress((report) => {
    report(t('logs_fetchingLists'));
    return fetchIpLists(nodeTransport);
  });
  return { lists: [...saved, ...lists], failed };
}

async function draftIn(source: string): Promise<Answer> {
  const { name, site } = await openSource(source);
  if (!hasFile(site.answer)) throw wrongCall('cli_noDraft', name);
  return site.answer;
}

async function read(paths: string[], options: Options, rangeLists: RangeList[]): Promise<Log> {
  const { site, origin } = await openSource(options.robots);
  const draft = options.draft ? await draftIn(options.draft) : null;
  // Logs that lack the site's host are read a second time, which a pipe does not allow.
  const triesSite =
    !options.host &&
    origin !== null &&
    paths.every((path) => existsSync(path) && statSync(path).isFile());
  const host = triesSite ? typedHost(origin) : (options.host ?? null);
  const { logFormat } = options;
  const request = {
    live: site.answer,
    origin,
    draft,
    rangeLists,
    logFormat,
    host,
    orEveryHost: triesSite,
  };
  const files = paths.map((path) => ({ name: fileName(path), open: () => chunksOf(path) }));
  return withProgress((report) =>
    readLogs(files, request, (bytes) => {
      report(t('cli_readingLogs', Math.floor(bytes / 1e6)));
      return true;
    }),
  );
}

/** An option that names nothing in the logs would otherwise pass for one that found nothing. */
function checkNames(
  { hosts, crawlers, unknownBots }: LogSummary,
  { host, ranges = [] }: Options,
): void {
  const names = hosts.map(({ name }) => name);
  if (host && names.length > 0 && !names.includes(host)) {
    throw wrongCall('cli_hostNotInLogs', host, someNames(t, names));
  }
  const senders = [...crawlers, ...unknownBots].flatMap(({ name, operator }) => [name, operator]);
  for (const { owner, path } of ranges) {
    if (senders.some((name) => sameName(name, owner))) continue;
    printAside(t('cli_rangesUnused', fileName(path), owner));
  }
}

async function compareWithSitemaps(
  log: Log,
  site: string,
  agent: readonly Crawler[],
): Promise<NeverFetched> {
  const { href, origin } = siteUrl(site);
  const { table, overview } = await examine(href, { agent, sendsUserAgent: false });
  const listing = { origin, urls: table.list.urls, isWhole: overview.audit?.isWhole ?? false };
  return neverFetched(log, agent[0]?.token ?? DEFAULT_CRAWLER, listing);
}

function* csvOf(log: Log, unfetched: NeverFetched | null): Generator<string> {
  for (const { text } of logExportChunks(log, unfetched, 'csv')) yield text;
}

async function logs(paths: string[], options: Options): Promise<void> {
  const { sitemaps, logFormat } = options;
  const fault = logFormat === undefined ? null : new LogFormat(logFormat).fault;
  if (fault) throw wrongCall(keyed('logs_formatFault', fault));
  if (options.agent.length > 1) throw wrongCall('cli_oneAgent');
  const lists = (options.ranges ?? []).map(({ path }) => path);
  const inputs = [...paths, options.robots, options.draft, ...lists];
  await checkDestination(options.csv, 'logExport', inputs);
  const { lists: rangeLists, failed } = await listsFor(options);
  const log = await read(paths, options, rangeLists);
  const summary = logSummaryOf(log);
  const hasFormat = logFormat !== undefined;
  const problems = logFileProblems(t, summary.files, hasFormat);
  const hint = !hasFormat && summary.files.some(mayNeedFormat) ? ` ${t('cli_logFormatHint')}` : '';
  const failures = failedListWords(t, summary, failed);
  const last = problems.length - 1;
  for (const [at, text] of [...problems, ...failures].entries()) {
    printAside(`robots-inspector: ${text}${at === last ? hint : ''}`);
  }
  if (summary.lines > 0) {
    checkNames(summary, options);
    const unfetched = sitemaps ? await compareWithSitemaps(log, sitemaps, options.agent) : null;
    const crawler = options.agent[0]?.token ?? DEFAULT_CRAWLER;
    const isVerifying = options.verify === true || lists.length > 0;
    if (options.csv) await save(options.csv, () => csvOf(log, unfetched));
    if (options.json) printJson(logJsonOf(log, unfetched));
    else print(logLines(log, summary, { crawler, hasFormat, isVerifying, unfetched }));
  }
  const isUnknown = hasUnjudged(summary) || busierTwin(summary) !== null || failures.length > 0;
  if (problems.length > 0) process.exitCode = EXIT.wrongCall;
  else exitWith([isUnknown ? UNSEEN : WELL]);
}

export function logsCommand(): Command {
  return command('logs', t('cli_help_logs'), [
    'access.log access.log.*.gz --robots https://example.com',
    'access.log --robots https://example.com --draft public/robots.txt',
    'access.log --robots robots.txt --verify --json',
  ])
    .argument('<file...>', t('cli_help_logFiles'))
    .requiredOption('--robots <source>', t('cli_help_logRobots'))
    .option('--host <name>', t('cli_help_logHost'), typedHost)
    .option('--draft <source>', t('cli_help_draft'))
    .option('--log-format <string>', t('cli_help_logFormat'))
    .option('--verify', t('cli_help_verify'))
    .option('--ranges <owner=file>', t('cli_help_ranges'), withRangeFile)
    .option('--sitemaps <site>', t('cli_help_sitemaps'))
    .addOption(Object.assign(agentOption(), { description: t('cli_help_logAgent') }))
    .option('--csv <file>', t('cli_help_csv'))
    .action(logs);
}
