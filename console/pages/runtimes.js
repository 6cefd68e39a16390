import { href } from '../lib/address.js';
import { h } from '../lib/dom.js';
import { field, input, select } from '../lib/forms.js';
import { NONE, number, time } from '../lib/format.js';
import { paged, table } from '../lib/table.js';
import { badge, card, empty, pageHeader, twoLines } from '../lib/ui.js';
import { gpuSummary, runtimeDetail } from './runtimes-detail.js';
import { stateBadge } from './runtimes-states.js';

const PAGE = 25;
const FILTERS = ['globalAccount', 'subaccount'];

/** @param {Api<'Instance'>[]} runtimes */
function runtimeTable(runtimes) {
  return table('Runtimes', [
    { title: 'Runtime', cell: ({ id, name }) => twoLines(h('a', { href: href(['runtimes', id]) }, name), id) },
    {
      title: 'State',
      cell: ({ state, hibernated, mode }) => h('div', { class: 'row' }, stateBadge(state),
        hibernated && badge('hibernated'), mode === 'observed' && badge(mode)),
    },
    { title: 'Region', optional: true, cell: ({ region, plan }) => twoLines(region, plan) },
    { title: 'Account', optional: true, cell: (runtime) => twoLines(runtime.globalAccount, runtime.subaccount) },
    { title: 'GPUs', cell: ({ pools }) => gpuSummary(pools) || NONE },
    {
      title: 'Nodes',
      numeric: true,
      optional: true,
      cell: ({ pools }) => number(pools.reduce((sum, { nodes }) => sum + nodes, 0)),
    },
    { title: 'Created', numeric: true, optional: true, cell: ({ createdAt }) => time(createdAt) },
  ], runtimes);
}

/** @param {string} by @param {string} text */
function finder(by, text) {
  const kind = select('by',
    [['globalAccount', 'Global account'], ['subaccount', 'Subaccount'], ['id', 'Instance id']], by);
  const value = input('text', text, undefined, { type: 'search' });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const wanted = value.value.trim();
    location.hash = kind.value === 'id' ? href(['runtimes', wanted]) : href(['runtimes'], { [kind.value]: wanted });
  };
  return h('form', { class: 'finder', role: 'search', onsubmit },
    field('Find by', kind), field('Exact value', value), h('button', {}, 'Find'));
}

/** @param {View} view */
export function render(view) {
  if (view.path.length) return runtimeDetail(view);
  const by = FILTERS.find((name) => view.query.has(name)) ?? FILTERS[0];
  const text = view.query.get(by) ?? '';
  const nothing = () => (text ? empty('No runtime matches', h('a', { href: href(['runtimes']) }, 'Show all'))
    : empty('No runtimes yet', 'They appear here as soon as they are ordered.'));
  return [
    pageHeader('Runtimes', view.may('viewer') ? 'Every runtime, oldest first.' : 'The runtimes that you approve.'),
    card({}, finder(by, text), paged(view.signal, '/instances', { [by]: text, limit: PAGE },
      (/** @type {Api<'Instance'>[]} */ items) => (items.length ? runtimeTable(items) : nothing())).element),
  ];
}
