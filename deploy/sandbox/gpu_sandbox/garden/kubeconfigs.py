"""The subresources adminkubeconfig and viewerkubeconfig."""

import time

import yaml

from .. import pki
from ..apiserver import Json
from ..clusters.base import Cluster
from ..clusters.rbac import ADMIN_GROUP, VIEWER_GROUP
from ..clusters.status import timestamp
from . import api
from .registry import Write

_SHORTEST = 600
_DEFAULT = 3600
_LONGEST = 24 * 3600


def issue_kubeconfig(subresource: str, shoot: Json, cluster: Cluster | None, body: object,
                     write: Write) -> Json:
    role = subresource.removesuffix("kubeconfig")
    name, kind = shoot["metadata"]["name"], f"{role.title()}KubeconfigRequest"
    request = write.read(body, kind, "authentication.gardener.cloud/v1alpha1")
    seconds = min(request["spec"].get("expirationSeconds", _DEFAULT), _LONGEST)
    addresses = api.dig(shoot, "status.advertisedAddresses")
    causes = api.Causes()
    if seconds < _SHORTEST:
        causes.invalid("spec.expirationSeconds", seconds,
                       "may not specify a duration less than 10 minutes")
    if not cluster or not addresses:
        causes.invalid("status", None, "no kube-apiserver advertised addresses available in "
                       "Shoot .status.advertisedAddresses")
    causes.raise_invalid(name, kind)
    assert cluster
    group = ADMIN_GROUP if role == "admin" else VIEWER_GROUP
    single = cluster.kubeconfig(f"gardener.cloud:{role}:{write.user}", [group], seconds)
    config = _with_contexts(single, f"{api.NAMESPACE}--{name}", addresses)
    expiry = time.time() + seconds
    return request | {
        "metadata": {"name": name, "namespace": api.NAMESPACE},
        "spec": {"expirationSeconds": seconds},
        "status": {"kubeconfig": pki.encode(yaml.dump(config, Dumper=yaml.CSafeDumper)),
                   "expirationTimestamp": timestamp(expiry)}}


def _with_contexts(single: Json, prefix: str, addresses: list[Json]) -> Json:
    """One context for each address. The current one, external, does not come first."""
    cluster, user = single["clusters"][0]["cluster"], single["users"][0]["user"]
    servers = {f"{prefix}-{address['name']}": address["url"] for address in reversed(addresses)}
    return single | {
        "current-context": f"{prefix}-external",
        "clusters": [{"name": name, "cluster": cluster | {"server": url}}
                     for name, url in servers.items()],
        "contexts": [{"name": name, "context": {"cluster": name, "user": f"{prefix}-external"}}
                     for name in servers],
        "users": [{"name": f"{prefix}-external", "user": user}]}
