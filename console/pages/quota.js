import { href, remember } from '../lib/address.js';
import { getAll } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { field, select } from '../lib/forms.js';
import { counted, number, time } from '../lib/format.js';
import { badge, bar, button, card, empty, pageHeader, region, stats } from '../lib/ui.js';
import { importPanel } from './quota-import.js';

const SOON_DAYS = 30;
const BATCH = 25;
const FORECASTS = { notGrowing: 'not growing', tooLittleHistory: 'no forecast yet', noLimit: 'limit unknown' };

/** @param {Api<'Quota'>} quota */
function runsOut({ forecast: { daysLeft } }) {
  return daysLeft !== null && daysLeft <= SOON_DAYS;
}

/** @param {Api<'Quota'>} quota */
function daysBadge(quota) {
  const { state, daysLeft } = quota.forecast;
  if (state === 'full') return badge('full', 'bad');
  if (state === 'growing') return badge(`${counted(daysLeft ?? 0, 'day')} left`, runsOut(quota) ? 'warn' : 'good');
  return badge(FORECASTS[state], state === 'noLimit' ? 'warn' : 'neutral');
}

/** The soonest to run out, then the fullest. @param {Api<'Quota'>} a @param {Api<'Quota'>} b */
function byUrgency(a, b) {
  /** @param {Api<'Quota'>} quota */
  const share = ({ reserved, refused, free }) => (reserved + refused.amount) / (reserved + (free ?? 0) || 1);
  /** @param {Api<'Quota'>} quota */
  const days = (quota) => (runsOut(quota) ? quota.forecast.daysLeft ?? 0 : SOON_DAYS + 1);
  return days(a) - days(b) || share(b) - share(a);
}

/** @param {Api<'Quota'>} quota */
function remarks({ unit, excess, refused, increase, idleHolders, updatedAt, externalAsOf }) {
  return [
    updatedAt && h('li', {}, `The limit dates from ${time(updatedAt)}. `, externalAsOf
      ? `The use by others dates from ${time(externalAsOf)}.` : 'Others may use some of what shows as free.'),
    excess > 0 && h('li', {}, `${number(excess)} ${unit} more is reserved than the limit allows.`),
    refused.orders > 0 && h('li', {}, `${counted(refused.orders, 'order')} refused in ${refused.windowDays} days.`),
    increase && h('li', {}, `Ask the provider for ${number(increase.to)} ${unit}, ${number(increase.by)} more.`),
    ...idleHolders.map(({ instanceId, idle }) => h('li', {},
      h('a', { href: href(['runtimes', instanceId]) }, instanceId),
      ` holds ${number(idle)} ${unit} beyond its nodes.`)),
  ].filter(Boolean);
}

/** @param {string} kind @param {string} label @param {number | null} value */
function key(kind, label, value) {
  return h('span', {}, h('i', { class: `fill-${kind}` }), `${label} `,
    h('strong', { 'data-figure': label }, value === null ? 'unknown' : number(value)));
}

/** @param {Api<'Quota'>} quota */
function bucket(quota) {
  const { running, reserved, free, external, limit, unit } = quota;
  const held = Math.max(running, reserved);
  const total = held + external + Math.max(free ?? 0, 0);
  const notes = remarks(quota);
  return h('div', { class: 'bucket', 'data-bucket': `${quota.account}/${quota.region}/${quota.bucket}` },
    h('div', {}, h('h3', {}, quota.quotaName),
      h('p', { class: 'muted small' }, `${quota.account} · ${quota.region} · ${quota.bucket}`)),
    h('div', { class: 'gauge' },
      limit !== null && bar(`${running} running, ${reserved} reserved, ${free} free`, total, [
        { value: running, kind: 'strong' },
        { value: held - running, kind: quota.excess > 0 ? 'bad' : 'soft' },
        { value: external, kind: 'other' },
      ]),
      h('div', { class: 'legend small' }, key('strong', 'Running', running),
        key(quota.excess > 0 ? 'bad' : 'soft', 'Reserved', reserved),
        key('other', 'Others', quota.externalAsOf || external ? external : null), key('none', 'Free', free),
        limit !== null && h('span', { class: 'limit' }, `Limit ${number(limit)} ${unit}`,
          quota.overcommit && `, overcommit ${Number(quota.overcommit)}`)),
      notes.length > 0 && h('ul', { class: 'muted small' }, notes)),
    daysBadge(quota));
}

/** @param {Api<'Quota'>[]} quotas @param {{account: string, region: string}} filter is kept up to date */
function bucketList(quotas, filter) {
  const list = h('div', { class: 'stack' });
  function draw(count = BATCH) {
    const fitting = quotas.filter((quota) => [quota.account, ''].includes(filter.account)
      && [quota.region, ''].includes(filter.region));
    fill(list, fitting.slice(0, count).map(bucket), !fitting.length && empty('No bucket matches'),
      fitting.length > count && h('div', { class: 'row end' },
        h('span', { class: 'muted' }, `${count} of ${number(fitting.length)}`),
        button('Show more', () => {
          draw(count + BATCH);
          const first = /** @type {HTMLElement} */ (list.children[count]);
          first.tabIndex = -1;
          first.focus();
        })));
  }
  /** @param {string} label @param {'account' | 'region'} name */
  const chooser = (label, name) => field(label, select(name,
    [['', 'All'], ...[...new Set(quotas.map((quota) => quota[name]))].sort()], filter[name], (value) => {
      filter[name] = value;
      remember(filter);
      draw();
    }));
  draw();
  return card({}, h('div', { class: 'finder' }, chooser('Account', 'account'), chooser('Region', 'region')), list);
}

/** @param {Api<'Quota'>[]} quotas */
function overview(quotas) {
  return card({}, stats([
    { label: 'Buckets in use', value: `${quotas.filter(({ reserved }) => reserved).length} of ${quotas.length}` },
    { label: `Full within ${SOON_DAYS} days`, value: quotas.filter(runsOut).length },
    { label: 'Limit unknown', value: quotas.filter(({ limit }) => limit === null).length },
    { label: 'With refused orders', value: quotas.filter(({ refused }) => refused.orders).length },
  ]));
}

/** @param {View} view */
export function render({ query, signal: pageSignal, may }) {
  const filter = { account: query.get('account') ?? '', region: query.get('region') ?? '' };
  const buckets = region(pageSignal, async (signal) => {
    /** @type {Api<'Quota'>[]} */
    const quotas = await getAll('/quotas', { signal, query: { limit: 1000 } });
    if (!quotas.length) return card({}, empty('No quota is known yet', 'An operator can import it from the cloud.'));
    return [overview(quotas), bucketList(quotas.sort(byUrgency), filter)];
  });
  const panel = h('div');
  return [
    pageHeader('Quota', 'What each cloud account allows, and what orders hold of it. The most urgent comes first.',
      may('operator') && button('Import an export', () => importPanel(panel, pageSignal, buckets.reload),
        { class: 'primary' })),
    panel,
    buckets.element,
  ];
}
