// A billing month: what stands in the way of closing it, closing it, and its checksum.

import { get, path, send } from '../lib/api.js';
import { h } from '../lib/dom.js';
import { NONE, counted, money, number, time } from '../lib/format.js';
import { dialog } from '../lib/forms.js';
import { table } from '../lib/table.js';
import { badge, button, card, codeBlock, copyButton, facts, notice, toast, twoLines } from '../lib/ui.js';

/** @typedef {Api<'Period'>} Month */

const monthFormat = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const GAP_KINDS = {
  vanished: 'It went while unobserved',
  unobserved: 'The cluster was not observed',
  mislabelled: 'It may be of another type than it is billed as',
  missing: 'A pool had fewer nodes than its minimum',
  unlisted: 'Its volumes could not be listed',
};

/** @param {string} period as 2026-03 */
export function monthName(period) {
  return monthFormat.format(new Date(`${period}-01`));
}

/** @param {Month} month */
function gapList({ gaps }) {
  return gaps.length > 0 && [
    twoLines(h('h3', {}, 'Gaps'), 'More may have run in these times than is billed.'),
    table('Gaps', [
      { title: 'Runtime', cell: (gap) => twoLines(gap.instanceId, gap.node ?? gap.volume ?? gap.pool) },
      { title: 'Cause', cell: (gap) => GAP_KINDS[gap.kind] },
      { title: 'Machine type', optional: true, cell: (gap) => gap.machineType ?? NONE },
      { title: 'From', cell: (gap) => time(gap.start) },
      { title: 'Until', cell: (gap) => time(gap.end) },
    ], gaps)];
}

/** @param {Month} month */
function unpricedList({ unpriced }) {
  return unpriced.length > 0 && [
    twoLines(h('h3', {}, 'Unpriced usage'), 'The price list of that time has no rate for these types.'),
    table('Unpriced usage', [
      { title: 'Machine type', cell: (line) => line.machineType ?? 'Not known' },
      { title: 'Region', cell: (line) => line.region },
      { title: 'Used in', optional: true, cell: (line) => monthName(line.usedIn) },
      { title: 'Node-hours', numeric: true, cell: (line) => number(line.nodeHours, 2) },
    ], unpriced)];
}

/** @param {Month} month */
function wholeMonth({ total, amounts }) {
  const costs = Object.entries(amounts).map(([currency, amount]) => money(amount, currency));
  return /** @type {[string, string][]} */ ([
    ['Cost, all accounts', costs.join(', ') || NONE], ['Records', number(total.records)]]);
}

/** Reads the month again, so that what is acknowledged is what is there now. @param {string} period */
async function askToClose(period) {
  /** @type {Month} */
  const month = await get(path`/periods/${period}`);
  /** @param {string} name @param {string} what */
  const consent = (name, what) => notice('warn', h('label', { class: 'check' },
    h('input', { type: 'checkbox', name, required: true }), `I accept that it closes with ${what}.`));
  return dialog({
    title: `Close ${monthName(period)}?`,
    confirm: 'Close for good',
    danger: true,
    submit: (data) => send('POST', path`/periods/${period}/close`, {
      body: { acknowledgeGaps: data.has('acknowledgeGaps'), acknowledgeUnpriced: data.has('acknowledgeUnpriced') },
    }),
  },
  h('p', {}, 'Its records are frozen for all accounts, and it cannot be reopened. '
    + 'What is learnt later is booked as a correction in a later month.'),
  facts(wholeMonth(month)),
  month.gaps.length > 0 && consent('acknowledgeGaps', counted(month.gaps.length, 'gap')),
  month.unpriced.length > 0 && consent('acknowledgeUnpriced', 'unpriced usage'));
}

/** @param {Month} month */
function standing(month) {
  const { checksum } = month;
  if (checksum) {
    return [
      facts([...wholeMonth(month), ['Closed', time(month.closedAt)], ['By', month.closedBy]]),
      h('div', { class: 'field' }, h('span', {}, 'Checksum of its records'), codeBlock(checksum)),
    ];
  }
  return facts([...wholeMonth(month),
    ['Not final yet', `${number(month.provisional.cu, 2)} CU`],
    ['Gaps or unpriced', month.gaps.length + month.unpriced.length ? 'See below' : 'None']]);
}

/** @param {Month} month @param {boolean} mayClose @param {() => unknown} onClosed */
function action({ period, checksum, end }, mayClose, onClosed) {
  if (checksum) return copyButton('Copy checksum', () => checksum);
  if (Date.parse(end) > Date.now()) return h('span', { class: 'muted' }, 'It can be closed once it is over.');
  return mayClose && button('Close month', async () => {
    if (!await askToClose(period)) return;
    toast(`${monthName(period)} is closed`);
    await onClosed();
  }, { class: 'primary' });
}

/** @param {Month} month @param {boolean} mayClose @param {() => unknown} onClosed */
export function monthCard(month, mayClose, onClosed) {
  return card({
    id: 'month',
    title: [monthName(month.period), ' ', badge(month.state, month.checksum ? 'good' : 'busy')],
    actions: action(month, mayClose, onClosed),
  }, standing(month), gapList(month), unpricedList(month));
}
