// One runtime.

import { href } from '../lib/address.js';
import { get, getAll, path } from '../lib/api.js';
import { sum } from '../lib/decimal.js';
import { h } from '../lib/dom.js';
import { counted, money, NONE, number, range, time } from '../lib/format.js';
import {
  badge, button, card, codeBlock, copyButton, disclosure, facts, notice, pageHeader, region, stats,
} from '../lib/ui.js';
import { gpuUse } from './runtimes-gpus.js';
import { operationList } from './runtimes-operations.js';
import { stateBadge } from './runtimes-states.js';

/** The GPUs on the nodes that exist, as "2 × L4, 1 × T4". @param {Api<'Pool'>[]} pools */
export function gpuSummary(pools) {
  const counts = new Map();
  for (const { gpu, nodes } of pools) {
    if (gpu) counts.set(gpu.model, (counts.get(gpu.model) ?? 0) + gpu.count * nodes);
  }
  return [...counts].map(([model, count]) => `${count} × ${model}`).join(', ');
}

/** @param {NonNullable<Api<'Pool'>['gpu']>} gpu */
function gpuText({ count, model, sharing, slicesPerGpu }) {
  return `${count} × ${model}${sharing.mode === 'none' ? '' : `, ${sharing.mode} × ${slicesPerGpu}`}`;
}

/** @param {Api<'Pool'>} pool */
function poolSection(pool) {
  const { gpu } = pool;
  const block = JSON.stringify(pool.scheduling, null, 2);
  return h('div', { class: 'pool stack', 'data-pool': pool.name },
    h('div', { class: 'row' }, h('h3', {}, pool.name), stateBadge(pool.state),
      pool.foreign && badge('added in Gardener', 'warn')),
    facts([
      ['Machine', [pool.machineType, gpu && ` · ${gpuText(gpu)}`]],
      ['Nodes', `${pool.readyNodes} of ${pool.nodes} ready`],
      ['Autoscaler', range(number(pool.autoScalerMin), number(pool.autoScalerMax))],
      ['Zones', pool.zones.map((zone) => h('div', {}, zone))],
    ]),
    pool.reason && h('p', {}, pool.reason),
    pool.warnings.map((warning) => notice('warn', warning)),
    pool.idleGpus.length > 0 && notice('warn',
      `${counted(pool.idleGpus.length, 'GPU')} idle and paid for, one since ${time(pool.idleGpus[0].idleSince)}.`),
    disclosure('Scheduling block',
      h('div', { class: 'row apart' },
        h('p', { class: 'muted' }, "Add this to a pod's spec",
          gpu && [', and request ', h('code', {}, gpu.resource)], '.'),
        copyButton('Copy', () => block)),
      codeBlock(block)));
}

/** @param {Api<'Instance'>} runtime @param {AbortSignal} signal */
async function costSoFar({ id, runtimeId, pools }, signal) {
  /** @type {Api<'UsageGroup'>[]} */
  const groups = await getAll('/usage', { signal, query: { instanceId: id, groupBy: 'instance' } });
  // An id can be ordered again, and what its earlier runtimes cost is not this one's.
  const own = groups.filter((group) => group.runtimeId === runtimeId);
  /** @param {'cu' | 'gpuHours' | 'nodeHours' | 'unpricedNodeHours'} key */
  const total = (key) => sum(own.map((group) => group[key] ?? '0'));
  const unpriced = total('unpricedNodeHours');
  const costs = own.flatMap(({ amount, currency }) => (amount === null ? [] : money(amount, currency)));
  return stats([
    {
      label: 'Cost so far',
      value: costs.join(' + ') || NONE,
      note: [`${number(total('cu'), 2)} CU`,
        Number(unpriced) > 0 && `, and ${number(unpriced, 2)} node-hours without a price`],
    },
    { label: 'GPU-hours', value: number(total('gpuHours'), 2) },
    { label: 'Node-hours', value: number(total('nodeHours'), 2) },
    { label: 'GPUs now', value: gpuSummary(pools) || NONE },
  ]);
}

/** @param {Api<'Instance'>} runtime */
function about(runtime) {
  return facts([
    ['Global account', runtime.globalAccount],
    ['Subaccount', runtime.subaccount],
    ['Cloud account', runtime.account],
    ['Gardener project', runtime.project],
    ['Shoot', runtime.shoot],
    ['Created', time(runtime.createdAt)],
    ['Nodes last seen', time(runtime.observedAt)],
  ]);
}

/** @param {View} view */
export function runtimeDetail({ path: [id], signal: pageSignal, may }) {
  const page = region(pageSignal, async (signal) => {
    /** @type {Api<'Instance'>} */
    const runtime = await get(path`/instances/${id}`, { signal });
    const isObserved = runtime.mode === 'observed';
    const hasManagedGpus = !isObserved && runtime.pools.some(({ gpu }) => gpu);
    return [
      pageHeader(
        h('span', { class: 'row' }, h('span', {}, runtime.name), stateBadge(runtime.state),
          runtime.hibernated && badge('hibernated')),
        `${runtime.plan} · ${runtime.region} · ${id}`,
        hasManagedGpus && h('a', { class: 'aside', href: href(['grants', id]) }, 'Grants'), button('Refresh', refresh)),
      isObserved && notice('warn', 'This cluster is only observed: the broker bills it and changes nothing.'),
      runtime.drift && notice('warn', runtime.drift),
      runtime.gpu?.guard === 'none' && notice('warn',
        'The GPU pools are unguarded: any pod may use them, and grants are not enforced.'),
      runtime.gpu?.stack === 'own' && notice('warn',
        'The GPU pools have their own driver, which the broker does not look after.'),
      runtime.excludedDaemonSets.map(({ namespace, name, fix }) => notice('warn',
        `The DaemonSet ${namespace}/${name} does not run on the GPU nodes. ${fix}`)),
      card({}, region(signal, (loading) => costSoFar(runtime, loading)).element),
      h('div', { class: 'split' },
        h('div', { class: 'stack' },
          card({ title: 'Pools' }, runtime.pools.map(poolSection)),
          hasManagedGpus && card({ title: 'GPU use' }, region(signal, (loading) => gpuUse(runtime, loading)).element),
          may('viewer') && card({ title: 'Operations' }, operationList(id, signal, may('support'), refresh))),
        card({ title: 'Details', id: 'details' }, about(runtime))),
    ];
  });
  function refresh() {
    page.reload();
  }
  return [h('a', { class: 'back', href: href(['runtimes']) }, '← Runtimes'), page.element];
}
