"""One sandbox cluster, "real" or "lite", with a CPU node and a tainted GPU node.

Prints its kubeconfig, and serves until its input ends.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from gpu_sandbox.apiserver import Etcd
from gpu_sandbox.clusters.manager import ClusterManager
from gpu_sandbox.clusters.nodes import NodeSpec

SHOOT = {"metadata": {"name": "test"}, "spec": {"kubernetes": {}}}
TAINTS = [{"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"},
          {"key": "dedicated", "value": "ml", "effect": "NoExecute"}]


def node(name, machine_type, gpus, taints):
    return NodeSpec(name, name, machine_type, "eu-central-1a", "4", "16Gi", gpus, "1877.13.0",
                    taints=taints)


async def serve(folder, lite):
    etcd = None if lite else await Etcd.start(folder)
    manager = ClusterManager(folder, etcd)
    try:
        cluster = await manager.create(SHOOT, lite)
        await cluster.add_node(node("cpu", "m6i.xlarge", 0, []))
        await cluster.add_node(node("gpu", "g6.xlarge", 1, TAINTS))
        print(json.dumps(cluster.kubeconfig("admin", ["system:masters"], 3600)), flush=True)
        await asyncio.to_thread(sys.stdin.read)
    finally:
        await manager.close()
        if etcd:
            await etcd.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="gpu-broker-cluster-") as workdir:
        asyncio.run(serve(Path(workdir), sys.argv[1] == "lite"))
