// Uploads a cloud's export: first as a dry run, then exactly what was shown.

import { href } from '../lib/address.js';
import { getAll, send } from '../lib/api.js';
import { byId, fill, h } from '../lib/dom.js';
import { checkbox, field, input, select } from '../lib/forms.js';
import { NONE, number, time } from '../lib/format.js';
import { table } from '../lib/table.js';
import { button, card, disclosure, failure, notice, toast, twoLines } from '../lib/ui.js';

/** @param {string} before @param {string} after */
function change(before, after) {
  return before === after ? after : [h('span', { class: 'muted' }, `${before} → `), h('strong', {}, after)];
}

/** @param {Api<'ImportReport'>['quotas'][number]} row @param {'limit' | 'external'} key */
function limitChange({ before, after }, key) {
  /** @param {Api<'ImportedLimit'>} side */
  const text = (side) => (side[key === 'limit' ? key : 'externalAsOf'] === null ? 'unknown' : number(side[key]));
  return change(text(before), text(after));
}

/** @param {Api<'ImportedZones'>} offer */
function zoneText({ zones, assumed }) {
  return (zones.join(', ') || NONE) + (assumed ? ' (assumed)' : '');
}

/** As a datetime-local control wants it. @param {number} moment */
function localTime(moment) {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** @param {Api<'ImportReport'>} report */
function outcomeText({ taken, outdated, asOf }) {
  const newer = `The broker has newer data than that of ${time(asOf)}`;
  if (!taken) return `Nothing is stored. ${outdated ? newer : 'The file has nothing to take'}.`;
  return outdated ? `Imported in part. ${newer} for ${number(outdated)} of the entries.` : 'Imported';
}

/** @param {Api<'ImportReport'>} report */
function findings({ format, taken, outdated, removesZones, quotas, availability, affected, skipped, missing }) {
  const changes = quotas.length + availability.length;
  return [
    notice('busy', `Dry run: nothing is stored yet. Read as ${format}. Entries: ${taken}. Changes: ${changes}.`),
    taken > 0 && outdated > 0 && notice('warn', `Entries for which the broker keeps its newer data: ${outdated}.`),
    removesZones && notice('warn', 'Machine types would lose zones. Check that the listing was not filtered by zone.'),
    quotas.length > 0 && table('Quota changes', [
      { title: 'Bucket', cell: (row) => twoLines(row.bucket, `${row.account} · ${row.region} · ${row.unit}`) },
      { title: 'Reserved', numeric: true, cell: (row) => number(row.reserved) },
      { title: 'Others', numeric: true, cell: (row) => limitChange(row, 'external') },
      { title: 'Limit', numeric: true, cell: (row) => limitChange(row, 'limit') },
    ], quotas),
    availability.length > 0 && table('Availability changes', [
      { title: 'Machine', cell: (row) => twoLines(row.machineType, `${row.account} · ${row.region}`) },
      { title: 'Zones', cell: (row) => change(zoneText(row.before), zoneText(row.after)) },
    ], availability),
    affected.map(({ instanceId, reason }) => notice('warn',
      h('span', {}, h('a', { href: href(['runtimes', instanceId]) }, instanceId), `: ${reason}`))),
    missing.map((text) => notice('neutral', text)),
    skipped.length > 0 && disclosure(`Skipped: ${skipped.length}`,
      h('ul', {}, skipped.map((text) => h('li', {}, text)))),
  ];
}

/** @param {HTMLElement} panel to draw in @param {AbortSignal} signal @param {() => unknown} imported */
export async function importPanel(panel, signal, imported) {
  /** @type {Api<'Account'>[]} */
  const accounts = await getAll('/accounts', { signal });
  const asOf = input('asOf', '', undefined, { type: 'datetime-local', step: 1, required: true });
  const file = h('input', { type: 'file', name: 'file', required: true });
  let written = 0;
  file.addEventListener('change', () => {
    written = Math.min(file.files?.[0]?.lastModified ?? Infinity, Date.now());
    asOf.value = localTime(written);
  });
  const outcome = h('div');
  let edits = 0;
  const close = () => {
    fill(panel);
    byId('main').focus();
  };

  async function dryRun() {
    if (!form.reportValidity()) return;
    const seen = edits;
    const { file: chosen, ...query } = Object.fromEntries(new FormData(form));
    // A copy, so that a file that changes on disk meanwhile is not imported unseen.
    const body = new Blob([await /** @type {File} */ (chosen).arrayBuffer()]);
    // The control drops the file's milliseconds.
    const typed = new Date(asOf.value).getTime();
    query.asOf = new Date(localTime(typed) === localTime(written) ? written : typed).toISOString();
    /** @param {Record<string, boolean>} flags @returns {Promise<Api<'ImportReport'>>} */
    const upload = (flags) => send('POST', '/imports',
      { body, query: { ...query, newIdentity: 'newIdentity' in query, ...flags } });
    /** @param {Api<'ImportReport'>} shown */
    const offer = ({ removesZones }) => button(removesZones ? 'Import and remove zones' : 'Import', async () => {
      const report = await upload({ removeZones: removesZones });
      close();
      toast(outcomeText(report));
      await imported();
    }, { class: removesZones ? 'danger' : 'primary' });
    const content = await upload({ dryRun: true }).then((report) => [...findings(report),
      report.taken ? h('div', { class: 'row end' }, offer(report)) : notice('warn', outcomeText(report))].flat(),
    failure);
    if (seen === edits) fill(outcome, h('div', { class: 'stack', role: 'status' }, content));
  }

  const form = h('form', {
    class: 'stack',
    onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    oninput: () => {
      edits += 1;
      fill(outcome);
    },
  },
  h('div', { class: 'fields' }, field('File', file, "A cloud's export, or your table as CSV or .xlsx"),
    field('Account', select('account', [['', 'The only one that fits'], ...accounts.map(({ name }) => name)], '')),
    field('Region', input('region', ''), 'If the file names none, or several'),
    field('Exported at', asOf, 'In your time zone. Starts as the time of the file')),
  h('div', { class: 'row apart' }, checkbox('newIdentity', "The account's id in the cloud has changed", false),
    button('Dry run', dryRun)));
  fill(panel, card({ title: 'Import an export', actions: button('Close', close, { class: 'quiet' }) }, form, outcome));
  file.focus();
}
